import {SeededDice} from '../../source/domain/dice.js';
import {idOfFollower} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {Draft} from '../../source/domain/uprising/draft.js';
import type {Content} from '../../source/domain/uprising/entries.js';
import {beginFight, bossFight, doorFight, duelFight, warFight} from '../../source/domain/uprising/fight/line-up.js';
import {UprisingGame} from '../../source/domain/uprising/game.js';
import {uprisingRules} from '../../source/domain/uprising/rules.js';
import type {Run, UprisingEvent, UprisingView} from '../../source/domain/uprising/shapes.js';
import {lowestDice} from './dice.js';

/**
 * A knight with no rule, a foe that only hits for 10, and followers who do nothing, so that an entry acts alone.
 * The barbarians are always six, so that tuning the rivals does not change a test of the rules.
 */
export const PLAIN: Content = {
	...BUILT_IN,
	knights: {
		...BUILT_IN.knights,
		plain: {
			name: 'Sir Plain',
			style: '',
			health: 100,
			strike: 5,
			guard: [{verb: 'give', status: 'shield', amount: 4}],
			rules: [],
			clan: ['idler'],
		},
	},
	trades: {
		...BUILT_IN.trades,
		idler: {name: 'Idler', family: 'civilian', rules: [{on: 'call', do: [{verb: 'deal', amount: 0}]}]},
	},
	minions: {
		...BUILT_IN.minions,
		dummy: {name: 'Dummy', health: 200, moves: [{name: 'Hit', do: [{verb: 'attack', amount: 10}]}]},
	},
	clans: {
		...BUILT_IN.clans,
		barbarians: {...BUILT_IN.clans.barbarians, armies: Array(3).fill({archers: 0, barbarians: 6})},
	},
};

type Statuses = Record<string, number>;

export type Setting = {
	/** Trades, with a `+` for each promotion. They step forward in this order; idlers fill the clan up to six. */
	clan?: string[];
	relics?: string[];
	knight?: string;
	/** Minions; or one elite, boss, champion or clan. */
	foes?: string[];
	us?: Statuses;
	foe?: Statuses;
	foeHealth?: number;
	run?: Partial<Run>;
	content?: Partial<Content>;
};

export function standing({
	clan = [],
	relics = [],
	knight = 'plain',
	run,
	content: changes,
}: Setting = {}): UprisingView {
	const content = {...PLAIN, ...changes};
	const opening = uprisingRules.create({...uprisingRules.defaults, knight, content}, new SeededDice('scene')).view();
	const trades = [...clan, ...Array(Math.max(0, 6 - clan.length)).fill('idler')];
	const followers = trades.map((trade, id) => ({
		id,
		name: content.names[id],
		trade: trade.replaceAll('+', ''),
		rank: trade.split('+').length - 1,
		eager: 0,
		growth: 0,
	}));
	const owned = relics.map(id => ({id, growth: 0}));
	return {
		...opening,
		run: {...opening.run, clan: followers, nextFollower: 100, relics: owned, gold: 100, path: [0], ...run},
	};
}

/** A fight in which every die shows its lowest face. */
export function scene(setting: Setting = {}) {
	const {foes = ['dummy'], us, foe, foeHealth} = setting;
	const draft = new Draft(standing(setting));
	const {content, run} = draft;
	const [first] = foes;
	const stage =
		first in content.champions ? 'duel' : first in content.clans ? 'war' : first in content.bosses ? 'boss' : 'raid';
	const route = run.route.map(leg => ({
		...leg,
		...(stage === 'duel' && {champion: first}),
		...(stage === 'war' && {clan: first}),
	}));
	Object.assign(run, {stage, route, boss: stage === 'boss' ? first : run.boss});
	const kind = first in content.elites ? 'elite' : 'minions';
	const fight =
		stage === 'raid'
			? doorFight(draft, {kind, foes, power: 100, gold: 0})
			: {duel: duelFight, war: warFight, boss: bossFight}[stage](draft);
	beginFight(draft, fight, lowestDice);
	draft.changeUnit(0, {statuses: {...draft.battle.us.statuses, ...us}});
	draft.changeUnit(1, {statuses: {...draft.battle.foes[0].statuses, ...foe}, ...(foeHealth && {health: foeHealth})});
	return playing(draft.view());
}

export function playing(start: UprisingView) {
	const game = new UprisingGame(start, lowestDice);
	const events: UprisingEvent[] = [];
	let {fight} = start;
	const played = {
		game,
		events,
		/** A number calls the follower at that place in the hand; anything else is a choice's id. */
		play(...choices: (number | string)[]) {
			for (const choice of choices) {
				let view = game.view();
				const follower =
					typeof choice === 'number' && view.run.clan.find(({id}) => id === view.fight!.hand[choice - 1])!;
				for (const event of game.choose(follower ? idOfFollower(follower) : String(choice))) {
					events.push(event);
					view = uprisingRules.reduce(view, event);
					if (view.run.phase === 'fight' && view.run.stage === start.run.stage) fight = view.fight ?? fight;
				}
			}
			return played;
		},
		/** How things stand, as of the end of the fight if it is over. */
		get facts() {
			const {run} = game.view();
			const lost = (place: number) => (start.fight?.foes[place]?.health ?? 0) - (fight?.foes[place]?.health ?? 0);
			return {
				dealt: lost(0),
				dealtBehind: lost(1),
				taken: (start.fight?.us.health ?? 0) - (fight?.us.health ?? 0),
				us: fight?.us.statuses,
				foe: fight?.foes[0].statuses,
				foes: fight?.foes.flatMap(({kind, health}) => (health > 0 ? kind : [])),
				hand: fight?.hand.length,
				calls: fight?.callsLeft,
				spent: fight?.spent.length,
				outcome: fight?.outcome,
				gold: run.gold,
				health: run.health,
				maxHealth: run.maxHealth,
				candles: run.candles,
				champion: Object.values(run.champion.basic).join(' '),
				growth: [...run.relics, ...run.clan][0].growth,
				clan: run.clan.map(({trade, rank}) => trade + '+'.repeat(rank)).filter(trade => trade !== 'idler'),
				picks: run.picks.map(pick =>
					pick.kind === 'offers' ? `${pick.offers.length} ${pick.offers[0].kind}s` : pick.kind,
				),
				choices: game.prompt()?.choices.map(({id}) => id),
			};
		},
	};
	return played;
}

export type Facts = ReturnType<typeof playing>['facts'];

/** Only the facts that a scenario speaks of, so that each of those can be compared exactly. */
export function only(facts: Facts, expected: Partial<Facts>) {
	return Object.fromEntries(Object.keys(expected).map(key => [key, facts[key as keyof Facts]]));
}
