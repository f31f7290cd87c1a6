import {beginFight} from '../../source/domain/campaign/fight.js';
import {foesBehind} from '../../source/domain/campaign/foes.js';
import {reduceCampaign} from '../../source/domain/campaign/reduce.js';
import {campaignRules} from '../../source/domain/campaign/rules.js';
import {SeededDice} from '../../source/domain/dice.js';
import {highestDice} from './dice.js';

export function newRun(seed = 'crumb', options = {}) {
	return campaignRules.create({...campaignRules.defaults, ...options}, new SeededDice(seed));
}

/** A run whose opening view is changed. The highest dice make a hit at level 3 a 9, and a smash a 15. */
export function runWith(changes, dice = highestDice, options = {}) {
	const state = newRun('crumb', options).state();
	return campaignRules.restore({...state, view: {...state.view, ...changes}}, dice);
}

/** A knight of 40 health in a raid, against a minion of level 3 with 30 health, for 10 gold. */
export function fightWith({kind = 'cupcake', health = 30, hit = 0, knight = {}, pouch = 0, depth = 1, ...rest} = {}) {
	const {id = 'duncan'} = knight;
	const run = {
		view: newRun('crumb', {knight: id}).view(),
		dice: highestDice,
		tell: event => (run.view = reduceCampaign(run.view, event)),
	};
	beginFight(run, depth, foesBehind({kind, level: 3, health}), {reward: {gold: 10, relic: null}, rally: 0});
	const {fight, raid} = run.view;
	return runWith({
		...run.view,
		knight: {...run.view.knight, health: 40, maxHealth: 40, ...knight},
		raid: {...raid, pouch},
		fight: {...fight, intent: {...fight.intent, amount: hit || fight.intent.amount}},
		...rest,
	});
}

/** Makes these choices, and returns the view that they leave. */
export function after(game, ...ids) {
	for (const id of ids) game.choose(id);
	return game.view();
}

/** Lets a bot play until the view is as wanted or the run is over, and returns the beats. */
export function playUntil(game, bot, isWanted = () => false, dice = new SeededDice('bot')) {
	const beats = [];
	for (let prompt = game.prompt(); prompt && !isWanted(game.view()); prompt = game.prompt()) {
		let view = game.view();
		for (const event of game.choose(bot(prompt, view, dice))) {
			beats.push({event, before: view, after: (view = reduceCampaign(view, event)), index: beats.length});
		}
	}
	return beats;
}

export const idsIn = game => game.prompt().choices.map(choice => choice.id);
