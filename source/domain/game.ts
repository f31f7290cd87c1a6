import type * as z from 'zod';
import type {Dice} from './dice.js';
import {quoted} from './text.js';

export type Choice = {
	/** Short, lower case, and unique in its prompt. */
	readonly id: string;
	readonly label: string;
	/** Other answers that mean this choice. */
	readonly words?: readonly string[];
};

export type Prompt = {
	readonly id: string;
	readonly text: string;
	readonly choices: readonly Choice[];
	/** Set on a prompt that only paces the show: the id of the choice to take when nobody is asked. */
	readonly default?: string;
	/** In a seated game, whose turn it is: a place in its seats, from 0. */
	readonly seat?: number;
};

export type GameTypes = {
	readonly options: unknown;
	readonly view: unknown;
	readonly event: {readonly type: string};
	readonly result: {readonly finished: boolean};
	readonly state: unknown;
};

/** One game in progress. It is synchronous, and knows no clock, terminal or file. */
export interface Game<Types extends GameTypes> {
	/** Called once on a new game, and never on a restored one. */
	start(): Types['event'][];
	/** What is asked now; nothing once the game is over. */
	prompt(): Prompt | undefined;
	/** Throws, and changes nothing, unless the prompt offers this id. */
	choose(id: string): Types['event'][];
	/** What the player may know. */
	view(): Types['view'];
	/** The outcome so far. */
	result(): Types['result'];
	/** Everything but the dice, which belong to whoever passed them in. */
	state(): Types['state'];
}

/**
 * What tells a stored game from a file that only has the right shape. These checks hold under any version of the
 * rules, and keep an edited file from costing more than its size, or from failing halfway through a replay.
 */
export type Validation<Types extends GameTypes> = {
	/** Several times what the longest real game holds. */
	readonly mostEvents: number;
	/** Whether a view can be shown, and its odds worked out. */
	isSound(view: Types['view']): boolean;
	/** Whether an event can follow the view before it. */
	fits(beat: Beat<Types>): boolean;
	/** As much of the result as the latest view shows. A stored result must agree with it. */
	resultAt(view: Types['view']): Partial<Types['result']>;
	/** For a game whose state holds more than its view shows. */
	canGoOn?(state: Types['state']): boolean;
};

/** The options as lists of games keep them: whole, unless the game's types name a shorter form. */
export type SummaryOptions<Types extends GameTypes> = Types extends {readonly summaryOptions: infer Short}
	? Short
	: Types['options'];

export type Rules<Types extends GameTypes> = {
	readonly title: string;
	/** Goes up whenever the same seed and choices would give other events. */
	readonly version: number;
	readonly defaults: Types['options'];
	readonly shapes: {readonly [Part in keyof GameTypes]: z.ZodType<Types[Part]>};
	readonly validation: Validation<Types>;
	/** For a game whose options are too large to copy into the history's index. */
	readonly summaryOptions?: {
		readonly shape: z.ZodType<SummaryOptions<Types>>;
		of(options: Types['options']): SummaryOptions<Types>;
	};
	create(options: Types['options'], dice: Dice): Game<Types>;
	restore(state: Types['state'], dice: Dice, options: Types['options']): Game<Types>;
	/** Copies what an event left behind into a view. It knows no rules, so old replays outlive them. */
	reduce(view: Types['view'], event: Types['event']): Types['view'];
};

/** An event between the views on either side of it: all that is needed to tell or to draw it. */
export type Beat<Types extends GameTypes> = {
	readonly event: Types['event'];
	readonly before: Types['view'];
	readonly after: Types['view'];
	/** Its place in the whole game, from 0. Flavour varies with this instead of with the game's dice. */
	readonly index: number;
};

/** The choice that simply goes on with the show. */
export function onward(label: string): Choice {
	return {id: 'next', label, words: ['y', 'yes']};
}

export function pacingPrompt(id: string, label: string): Prompt {
	const choice = onward(label);
	return {id, text: `${label}? (Enter): `, choices: [choice], default: choice.id};
}

export function assertOffered(prompt: Prompt | undefined, id: string): asserts prompt is Prompt {
	if (!prompt) throw new Error('The game is over, so there is nothing to choose.');
	if (!prompt.choices.some(choice => choice.id === id)) throw new Error(`${quoted(id)} is not one of the choices.`);
}
