import {randomBytes} from 'node:crypto';
import {existsSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import type {GameName} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {makeFolder} from './files.js';
import {textOf} from './format.js';
import {quietly} from './problems.js';
import type {GameRecord, Origin, UnrankedReason} from './shapes.js';

const DAILY_SEED = /^daily-\d{4}-\d\d-\d\d$/;

export function newId(game: GameName, time: string): string {
	const stamp = time.replaceAll(/[-:]|\..*/g, '').replace('T', '-');
	return `${stamp}-${game}-${randomBytes(4).toString('hex')}`;
}

/** Whether a game may rank is settled as it starts, so a daily attempt counts even if it is abandoned. */
export function newGameRecord(home: string, setup: Setup, origin: Origin, time: string): GameRecord {
	// Giving the day's seed by hand is an attempt too.
	const isFirst = markAttempt(home, setup);
	const reasons: Record<Origin, UnrankedReason | null> = {
		fresh: null,
		given: 'givenSeed',
		daily: isFirst ? null : 'laterAttempt',
	};
	const hasPacks = 'packs' in setup.options && setup.options.packs.length > 0;
	return {id: newId(setup.game, time), origin, unranked: hasPacks ? 'packs' : reasons[origin]};
}

export function wasAttempted(home: string, setup: Pick<Setup, 'game' | 'seed'>): boolean {
	return DAILY_SEED.test(setup.seed) && existsSync(attemptPath(home, setup));
}

/** Tells whether it is the first: only one copy can create the file, and a disk that refuses it proves nothing. */
export function markAttempt(home: string, setup: Setup): boolean {
	if (!DAILY_SEED.test(setup.seed) || wasAttempted(home, setup)) return false;
	const path = attemptPath(home, setup);
	const claimed = quietly(() => {
		makeFolder(dirname(path));
		writeFileSync(path, textOf('attempt', {game: setup.game, seed: setup.seed}), {flag: 'wx'});
		return true;
	});
	return claimed ?? !existsSync(path);
}

function attemptPath(home: string, {game, seed}: Pick<Setup, 'game' | 'seed'>): string {
	return join(home, 'attempts', `${game}-${seed}.json`);
}
