// What the player is told around a game: its seed, how it stands, and how to go on with it.

import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {seedFor, tidySeed} from '../domain/seed.js';
import {NARRATORS} from './narrators.js';
import {challengeOf, type Progress, progressOf} from './uprising/ending.js';

/** For a finished game. A daily one tells how the day went, and gives none of the road away. */
export function shareLine<Name extends GameName>(
	setup: Setup<Name>,
	result: ResultOf<Name>,
	{command, daily = false}: Leaving,
): string | undefined {
	const {game, seed} = setup;
	if (daily) return `Crumbfall ${game} ${seed.replace('daily-', '')}: ${NARRATORS[game].summary(result)}`;
	const run = builtInRun(setup, result);
	return run && challengeOf(run.setup, run.result, command);
}

/** What a finished game has brought into later ones. `runs` are asked for only by a game that has feats. */
export function progressAfter<Name extends GameName>(
	setup: Setup<Name>,
	result: ResultOf<Name>,
	runs: () => readonly ResultOf<'uprising'>[],
): Progress {
	const run = builtInRun(setup, result);
	return run ? progressOf(run.setup.options, run.result, runs()) : {};
}

/** A run of the Uprising, unless packs have changed it. */
function builtInRun(
	{seed, options}: Setup,
	result: ResultOf<GameName>,
): {readonly setup: Setup<'uprising'>; readonly result: ResultOf<'uprising'>} | undefined {
	const isOne = 'packs' in options && options.packs.length === 0 && 'edition' in result;
	return isOne ? {setup: {game: 'uprising', seed, options}, result} : undefined;
}

/** Which game it is, and how it stands. */
export function gameInWords<Name extends GameName>({game, result}: {game: Name; result: ResultOf<Name>}): string {
	return `${RULES[game].title}: ${NARRATORS[game].summary(result)}`;
}

export function seedLine({seed}: Pick<Setup, 'seed'>): string {
	return `Seed: ${seed}`;
}

/** Says so if a seed that was retyped gives another game than its usual spelling would. */
export function seedNotice({game, seed}: Setup): string | undefined {
	const usual = tidySeed(seed);
	if (seedFor(game, seed) === usual) return undefined;
	return `This game takes a seed exactly as it is typed, so "${seed}" gives another game than the usual spelling, "${usual}".`;
}

/** `flags` are those that bring the game back as it was being played. */
export function resumeLine(command: string, game: GameName, flags: readonly string[] = []): string {
	return `Your game is saved. Go on with: ${[command, 'resume', game, ...flags].join(' ')}`;
}

type Leaving = {readonly command: string; readonly saved?: boolean; readonly daily?: boolean};

/** What stays in the terminal after the full screen has closed. */
export function partingLines<Name extends GameName>(
	setup: Setup<Name>,
	result: ResultOf<Name>,
	{command, saved = false, daily = false}: Leaving,
): string[] {
	const {game} = setup;
	const share = result.finished ? shareLine(setup, result, {command, daily}) : undefined;
	return [
		`${gameInWords({game, result})}.`,
		seedLine(setup),
		...(saved && !result.finished ? [resumeLine(command, game)] : []),
		...(share === undefined ? [] : [share]),
	];
}
