// In an open game nothing is hidden, so its view is its whole state, and only its events change it.

import type {Dice} from './dice.js';
import {assertOffered, type Game, type GameTypes, type Prompt, type Rules} from './game.js';

type OpenTypes = Omit<GameTypes, 'state'>;

export type OpenRules<Types extends OpenTypes> = {
	opening(options: Types['options']): Types['view'];
	start(play: Play<Types>): void;
	prompt(view: Types['view']): Prompt | undefined;
	/** The id is one that the prompt offers. */
	choose(play: Play<Types>, id: string): void;
	/** Plays out a turn whose choice is made, from any view between its events; otherwise it does nothing. */
	finishTurn(play: Play<Types>): void;
	result(view: Types['view']): Types['result'];
	reduce(view: Types['view'], event: Types['event']): Types['view'];
};

/** A stretch of play: the events so far, and the view that they have led to. */
export class Play<Types extends OpenTypes> {
	readonly events: Types['event'][] = [];
	readonly dice: Dice;
	readonly #rules: OpenRules<Types>;
	#view: Types['view'];

	constructor(rules: OpenRules<Types>, view: Types['view'], dice: Dice) {
		this.#rules = rules;
		this.#view = view;
		this.dice = dice;
	}

	get view(): Types['view'] {
		return this.#view;
	}

	emit(event: Types['event']): void {
		this.events.push(event);
		this.#view = this.#rules.reduce(this.#view, event);
	}
}

type WithState<Types extends OpenTypes> = {readonly [Part in keyof OpenTypes]: Types[Part]} & {
	readonly state: Types['view'];
};

/** The parts of a game's `Rules` that follow from its being open. */
export function openGame<Types extends OpenTypes>(
	rules: OpenRules<Types>,
): Pick<Rules<WithState<Types>>, 'create' | 'restore' | 'reduce'> {
	function gameAt(first: Types['view'], dice: Dice): Game<WithState<Types>> {
		let view = first;
		function eventsOf(act: (play: Play<Types>) => void): Types['event'][] {
			const play = new Play(rules, view, dice);
			act(play);
			view = play.view;
			return play.events;
		}
		return {
			start: () => eventsOf(play => rules.start(play)),
			prompt: () => rules.prompt(view),
			choose(id) {
				assertOffered(rules.prompt(view), id);
				return eventsOf(play => {
					rules.choose(play, id);
					rules.finishTurn(play);
				});
			},
			view: () => view,
			result: () => rules.result(view),
			state: () => view,
		};
	}
	return {
		create: (options, dice) => gameAt(rules.opening(options), dice),
		restore: gameAt,
		reduce: (view, event) => rules.reduce(view, event),
	};
}
