import type {Bot} from '../../source/analysis/bot.js';
import {SeededDice} from '../../source/domain/dice.js';
import type {Prompt} from '../../source/domain/game.js';
import {itemAt} from '../../source/domain/lists.js';
import {type Answer, questionOf} from '../../source/domain/uprising/choices.js';
import {uprisingRules} from '../../source/domain/uprising/rules.js';
import type {Fight, Offer, UprisingEvent, UprisingResult, UprisingView} from '../../source/domain/uprising/shapes.js';

export type Player = Bot<UprisingView>;

export type Played = UprisingResult & {
	readonly prompts: number;
	readonly fights: readonly Pick<Fight, 'kind' | 'turn' | 'outcome'>[];
	/** The trades and relics that were offered for nothing. */
	readonly offers: readonly {readonly id: string; readonly taken: boolean}[];
};

const {defaults} = uprisingRules;
const KNIGHTS = Object.keys(defaults.content.knights);

/** The knights take turns, and every trial uses the same seeds. */
export function playTrial(player: Player, difficulty: number, runs: number): Played[] {
	return Array.from({length: runs}, (_, seed) => playRun(player, difficulty, seed));
}

/** A player who may give only the answers that pass, unless none does. */
export function limited(player: Player, allows: (answer: Answer, view: UprisingView) => boolean): Player {
	return (prompt, view, dice) => {
		const choices = (questionOf(view)?.choices ?? []).filter(answer => allows(answer, view));
		return player(choices.length > 0 ? {...prompt, choices} : prompt, view, dice);
	};
}

/** A player who hands some questions to a stand-in. */
export function relieved(
	player: Player,
	standIn: Player,
	when: (prompt: Prompt, view: UprisingView) => boolean,
): Player {
	return (prompt, view, dice) => (when(prompt, view) ? standIn : player)(prompt, view, dice);
}

export function entryOffered(offer: Offer): string | undefined {
	return offer.kind === 'follower' ? offer.follower.trade : offer.kind === 'relic' ? offer.id : undefined;
}

/** The view after a choice may have moved on from the fight, so its end is found from the events. */
function fightEndedBy(events: readonly UprisingEvent[], before: UprisingView): Fight | null {
	const end = events.findIndex(({type}) => type === 'fightOver');
	if (end === -1) return null;
	return events.slice(0, end + 1).reduce((view, event) => uprisingRules.reduce(view, event), before).fight;
}

function playRun(player: Player, difficulty: number, seed: number): Played {
	const knight = itemAt(KNIGHTS, seed % KNIGHTS.length);
	const game = uprisingRules.create({...defaults, knight, difficulty}, new SeededDice(`trial ${seed}`));
	const dice = new SeededDice(`bot ${seed}`);
	const fights: Played['fights'][number][] = [];
	const offers: Played['offers'][number][] = [];
	let prompts = 0;
	game.start();
	for (let prompt = game.prompt(); prompt; prompt = game.prompt(), prompts++) {
		const view = game.view();
		const chosen = player(prompt, view, dice);
		for (const {id, means} of prompt.id === 'offer' ? (questionOf(view)?.choices ?? []) : []) {
			const entry = means.kind === 'take' ? entryOffered(means.offer) : undefined;
			if (entry !== undefined) offers.push({id: entry, taken: id === chosen});
		}
		const fight = fightEndedBy(game.choose(chosen), view);
		if (fight) fights.push(fight);
	}
	return {...game.result(), prompts, fights, offers};
}
