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

/** What this player types to start Crumbfall: a clone has no `crumbfall` command. */
export function commandIn(env: NodeJS.ProcessEnv): string {
	return env['npm_lifecycle_event'] === 'start' ? 'npm start --' : 'crumbfall';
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
	return [
		`${gameInWords({game, result})}.`,
		seedLine(setup),
		...(saved && !result.finished ? [resumeLine(command, game)] : []),
		...(daily && result.finished ? [shareLine(setup, result)] : []),
	];
}
