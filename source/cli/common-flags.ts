// The flags that several commands share, and the reading of their values.

import {BOTS} from '../analysis/bots.js';
import {GAME_NAMES, type GameName, isSeated, MAIN_GAMES} from '../domain/catalogue.js';
import {dailySeed, freshSeed, seedFor} from '../domain/seed.js';
import {folded, isPrintable, quoted, seedProblem} from '../domain/text.js';
import {listed} from '../domain/words.js';
import {SPEEDS} from '../storage/settings.js';
import {refuse, UsageError} from './failures.js';
import type {Flag, ParsedFlags} from './flags.js';
import type {DisplayOptions, Request} from './request.js';

export const SEED: Flag = {name: 'seed', value: 'text', help: 'any text; the same seed and choices give the same game'};
export const DAILY: Flag = {name: 'daily', help: 'the seed that everyone shares today (UTC)'};
export const SPEED: Flag = {name: 'speed', value: 'speed', help: `of the full screen: ${listed(SPEEDS, 'or')}`};
export const PLAIN: Flag = {name: 'plain', help: 'line mode: plain text that suits screen readers'};
export const JSON_LINES: Flag = {name: 'json', help: 'JSON mode: one object a line, for programs'};
export const STEP: Flag = {name: 'step', help: 'in line and JSON mode, stop before each swing or attack too'};
export const RECORD: Flag = {name: 'record', value: 'file', help: 'write the replay to this file'};

export function botFlag(game: GameName): Flag {
	return {name: 'bot', value: 'name', help: `watch a bot play: ${listed(Object.keys(BOTS[game]), 'or')}`};
}

export function readDisplayOptions(parsed: ParsedFlags): DisplayOptions {
	refuseBoth(parsed, 'plain', 'json');
	const speed = oneOf(SPEEDS, parsed.last('speed'), 'speed');
	return {plain: parsed.has('plain'), json: parsed.has('json'), step: parsed.has('step'), ...(speed && {speed})};
}

export function readSeed(game: GameName, parsed: ParsedFlags): {seed: string; origin: Request<'play'>['origin']} {
	refuseBoth(parsed, 'seed', 'daily');
	if (parsed.has('daily')) return {seed: dailySeed(new Date().toISOString()), origin: 'daily'};
	const typed = parsed.last('seed');
	if (typed === undefined) return {seed: freshSeed(), origin: 'fresh'};
	const seed = seedFor(game, typed);
	refuse(seedProblem(seed));
	return {seed, origin: 'given'};
}

/** A seated game goes by its main game's name too, so an error does not list it. */
export function readGame(text: string | undefined): GameName | undefined {
	return GAME_NAMES.find(game => isSeated(game) && game === folded(text ?? '')) ?? oneOf(MAIN_GAMES, text, 'game');
}

export function readBot(game: GameName, parsed: ParsedFlags): string | undefined {
	return oneOf(Object.keys(BOTS[game]), parsed.last('bot'), 'bot');
}

export function readPath(text: string | undefined): string | undefined {
	if (text === '') throw new UsageError("a file's name cannot be empty; give one such as game.json");
	if (text === undefined || isPrintable(text)) return text;
	throw new UsageError(`the file name ${quoted(text)} holds a control character; use printable text`);
}

/** Takes `10000`, `10,000` and `10_000`. A full stop could be a decimal point, so it is refused. */
export function readWholeNumber(parsed: ParsedFlags, flag: string, most: number): number | undefined {
	const text = parsed.last(flag);
	if (text === undefined) return undefined;
	const digits = folded(text);
	const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(digits) ? Number(digits.replaceAll(/\D/g, '')) : 0;
	if (value >= 1 && value <= most) return value;
	throw new UsageError(`--${flag} cannot be ${quoted(text)}; use a whole number from 1 to ${most}`);
}

export function oneOf<Name extends string>(
	names: readonly Name[],
	text: string | undefined,
	noun: string,
): Name | undefined {
	if (text === undefined) return undefined;
	const name = names.find(each => each === folded(text));
	if (name === undefined) throw new UsageError(`there is no ${noun} ${quoted(text)}; use ${listed(names, 'or')}`);
	return name;
}

function refuseBoth(parsed: ParsedFlags, one: string, other: string): void {
	if (parsed.has(one) && parsed.has(other))
		throw new UsageError(`--${one} and --${other} do not go together; drop one`);
}
