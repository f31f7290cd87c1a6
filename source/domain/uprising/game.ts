import type {Dice} from '../dice.js';
import {assertOffered, type Game, type Prompt} from '../game.js';
import {itemAt} from '../lists.js';
import {type Decision, type Meaning, questionOf} from './choices.js';
import {Draft} from './draft.js';
import {entryOf} from './entries.js';
import {dealChance} from './fight/chance.js';
import {play} from './fight/turn.js';
import {undoCalls} from './fight/undo.js';
import {OVEN_HEALING} from './numbers.js';
import {doorOf, healingOf} from './queries.js';
import {enter, moveOn, nextStage, setOut, settleFight} from './road/journey.js';
import {type Luck, newFollower} from './road/offers.js';
import {bringAbout, changeHealth, partWith, promote, queue, take} from './road/outcomes.js';
import type {Run, UprisingEvent, UprisingResult, UprisingState, UprisingTypes, UprisingView} from './shapes.js';
import {resultOf} from './story.js';

/** The view is the whole state: nothing is hidden but the dice. */
export class UprisingGame implements Game<UprisingTypes> {
	#view: UprisingView;
	readonly #luck: Luck;

	constructor(view: UprisingView, dice: Dice, withheld: readonly string[] = []) {
		this.#view = view;
		this.#luck = {dice, withheld};
	}

	start(): UprisingEvent[] {
		return this.change(draft => setOut(draft, this.#luck));
	}

	prompt(): Prompt | undefined {
		const question = questionOf(this.#view);
		if (!question) return undefined;
		const choices = question.choices.map(({id, label, words}) => (words ? {id, label, words} : {id, label}));
		return {...question, choices};
	}

	choose(id: string): UprisingEvent[] {
		const question = questionOf(this.#view);
		assertOffered(question, id);
		const place = question.choices.findIndex(choice => choice.id === id);
		return this.change(draft => answer(draft, itemAt(question.choices, place).means, this.#luck));
	}

	view(): UprisingView {
		return this.#view;
	}

	result(): UprisingResult {
		return resultOf(this.#view);
	}

	state(): UprisingState {
		const {run, fight} = this.#view;
		return {run, fight};
	}

	private change(apply: (draft: Draft) => void): UprisingEvent[] {
		const draft = new Draft(this.#view);
		apply(draft);
		this.#view = draft.view();
		return draft.events;
	}
}

export function ovenHealing(run: Run): number {
	return healingOf(run, OVEN_HEALING);
}

/** Carries out one of the answers that `questionOf` lists, as far as the next question. */
function answer(draft: Draft, meaning: Meaning, luck: Luck): void {
	if (meaning.kind === 'door') {
		enter(draft, meaning.lane, luck);
		return;
	}
	if (meaning.kind === 'leave') {
		nextStage(draft, luck);
		return;
	}
	if (meaning.kind === 'undo') {
		undoCalls(draft);
		return;
	}
	if (meaning.kind !== 'play') {
		decide(draft, meaning, luck);
		moveOn(draft, luck);
		return;
	}
	const {turn} = draft.battle;
	play(draft, meaning.play);
	dealChance(draft, luck.dice, turn);
	if (draft.battle.outcome) settleFight(draft, luck);
}

/** What an answer between fights does there and then. */
export function decide(draft: Draft, meaning: Decision, luck: Luck): void {
	const {run} = draft;
	switch (meaning.kind) {
		case 'take':
			if (run.phase === 'camp') run.stall = run.stall.filter(offer => offer !== meaning.offer);
			else run.picks = run.picks.slice(1);
			take(draft, meaning.offer, luck);
			return;
		case 'follower': {
			doDeed(draft, meaning, luck);
			return;
		}
		case 'service': {
			queue(draft, {kind: meaning.deed, price: meaning.price});
			return;
		}
		case 'option': {
			chooseOption(draft, meaning.option, luck);
			return;
		}
		case 'rest': {
			changeHealth(draft, ovenHealing(run));
			return;
		}
		case 'pass':
			run.picks = run.picks.slice(1);
			draft.emit({type: 'declined'});
			return;
		case 'onward':
			return;
	}
}

/** A service is paid for only when it is done. */
function doDeed(draft: Draft, {deed, follower}: Extract<Meaning, {kind: 'follower'}>, luck: Luck): void {
	const {run} = draft;
	const [pick, ...rest] = run.picks;
	const price = pick && 'price' in pick ? pick.price : 0;
	run.picks = rest;
	run.gold -= price;
	if (price > 0 && deed !== 'copy') run.served = [...run.served, deed];
	if (deed === 'promote') {
		promote(draft, [follower.id]);
		return;
	}
	if (deed === 'dismiss') {
		partWith(draft, follower, 'dismissed');
		return;
	}
	const {id, name} = newFollower(draft, follower.trade, luck.dice);
	take(draft, {kind: 'follower', follower: {...follower, id, name}, price: 0}, luck);
}

function chooseOption(draft: Draft, option: number, luck: Luck): void {
	const door = doorOf(draft.run);
	if (door?.kind !== 'event') return;
	draft.emit({type: 'choseOption', option});
	bringAbout(draft, itemAt(entryOf(draft.content.events, door.event).options, option).do, luck);
}
