import * as z from 'zod';
import {GAME_NAMES, type GameName, type Games, type OptionsOf, type ResultOf, RULES} from '../domain/catalogue.js';
import type {SummaryOptions} from '../domain/game.js';

export const gameShape = z.enum(GAME_NAMES);

/** Where a seed came from: made up for this game, given by the player, or the day's. */
const originShape = z.enum(['fresh', 'given', 'daily']);
export type Origin = z.infer<typeof originShape>;

/** What keeps a game out of the hall of fame, however it ends. */
const unrankedReasonShape = z.enum(['givenSeed', 'laterAttempt', 'secondCopy', 'finishedBefore', 'packs']);
export type UnrankedReason = z.infer<typeof unrankedReasonShape>;

/** An id is also a file's name. */
export const GAME_ID = /^\d{8}-\d{6}-[a-z][a-zA-Z\d-]*-[\da-f]{8}$/;
const idShape = z.string().regex(GAME_ID);

/** What a game carries from its start, through its saves, into the history. */
export type GameRecord = {readonly id: string; readonly origin: Origin; readonly unranked: UnrankedReason | null};

/** A game in a few facts, saved or finished. */
export type Summary<Name extends GameName = GameName> = GameRecord & {
	readonly game: Name;
	readonly seed: string;
	/** These may be too short to start the game from; its replay or save has them whole. */
	readonly options: SummaryOptions<Games[Name]>;
	/** When it was last played, in ISO form and UTC. */
	readonly time: string;
	readonly result: ResultOf<Name>;
};

export function summaryOptionsOf<Name extends GameName>(
	game: Name,
	options: OptionsOf<Name>,
): Summary<Name>['options'] {
	return RULES[game].summaryOptions?.of(options) ?? (options as Summary<Name>['options']);
}

export function summaryOptionsShape<Name extends GameName>(game: Name): z.ZodType<Summary<Name>['options']> {
	return RULES[game].summaryOptions?.shape ?? (RULES[game].shapes.options as z.ZodType<Summary<Name>['options']>);
}

export function latestFirst(one: Summary, other: Summary): number {
	return Number(one.time < other.time) - Number(one.time > other.time);
}

export const gameRecordShape = z
	.object({id: idShape, origin: originShape, unranked: unrankedReasonShape.nullable()})
	.refine(({origin, unranked}) => origin !== 'given' || unranked !== null, 'a chosen seed cannot rank');
export const timeShape = z.iso.datetime();
