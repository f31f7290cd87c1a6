// What is left for the player when a game is put away.

import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {NARRATORS} from './narrators.js';

/** For a finished daily game. It tells how the day went and gives none of the road away. */
export function shareLine<Name extends GameName>({game, seed}: Setup<Name>, result: ResultOf<Name>): string {
	return `Crumbfall ${game} ${seed.replace('daily-', '')}: ${NARRATORS[game].summary(result)}`;
}

/** Which game it is, and how it stands. */
export function gameInWords<Name extends GameName>({game, result}: {game: Name; result: ResultOf<Name>}): string {
	return `${RULES[game].title}: ${NARRATORS[game].summary(result)}`;
}

export function seedLine({seed}: Pick<Setup, 'seed'>): string {
	return `Seed: ${seed}`;
}

/** `flags` are those that bring the game back as it was being played. */
export function resumeLine(game: GameName, flags: readonly string[] = []): string {
	return `Your game is saved. Go on with: ${['crumbfall resume', game, ...flags].join(' ')}`;
}

/** What stays in the terminal after the full screen has closed. */
export function partingLines<Name extends GameName>(
	setup: Setup<Name>,
	result: ResultOf<Name>,
	{saved = false, daily = false}: {readonly saved?: boolean; readonly daily?: boolean} = {},
): string[] {
	const {game} = setup;
	return [
		`${gameInWords({game, result})}.`,
		seedLine(setup),
		...(saved && !result.finished ? [resumeLine(game)] : []),
		...(daily && result.finished ? [shareLine(setup, result)] : []),
	];
}
