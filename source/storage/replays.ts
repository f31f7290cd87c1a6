import {accessSync, constants, statSync, writeFileSync} from 'node:fs';
import {RULES} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {rehearseWriting, writeText} from './files.js';
import {openingFields} from './first-release.js';
import {readStored, textOf} from './format.js';
import {
	assertRulesKnown,
	choicesIn,
	type Recorded,
	recordedIn,
	rulesVersionIn,
	setupIn,
	summaryIn,
} from './game-file.js';
import type {Fields} from './json.js';
import {cannotWrite, causeOf, type Reading} from './problems.js';
import type {GameRecord, Summary} from './shapes.js';
import {assertEarned, assertResultFits} from './validation.js';

/** Verifying reads a replay whose result is wrong, so as to say where the game first differs. */
export type Purpose = 'watch' | 'verify';

/** Only a replay in the history has a record. */
export function replayText(session: Session, time: string, record?: GameRecord): string {
	const recording = session.recording();
	return textOf('replay', {...openingFields('replay', recording, record), time, result: session.result(), recording});
}

/** One of newer rules can be watched too, if all its events make sense. */
export function readReplay(path: string, purpose: Purpose): Reading<Recorded> {
	return readStored(path, 'replay', file => {
		try {
			return replayIn(file, purpose);
		} catch (error) {
			assertRulesKnown(file);
			throw error;
		}
	});
}

function replayIn(file: Fields, purpose: Purpose): Recorded {
	const {recording, result, lastView} = recordedIn(file);
	if (purpose === 'watch') assertResultFits(recording.game, result, lastView);
	return {recording, result};
}

/** Sums up a replay for the history. Scores rest on its result, so that is checked by playing the game again. */
export function readFinishedGame(path: string): Reading<Summary> {
	return readStored(path, 'replay', file => {
		assertRulesKnown(file);
		const setup = setupIn(file);
		const summary = summaryIn(file, setup);
		const version = rulesVersionIn(file);
		// Earlier rules are gone, so their games are held only to their own events.
		if (version >= 1 && version < RULES[setup.game].version) replayIn(file, 'watch');
		else assertEarned(setup, choicesIn(file), summary.result);
		if (!summary.result.finished) throw new Error('its game is not finished');
		return summary;
	});
}

/** Writes a replay where the player asks, over nothing but an earlier replay. Returns the problem, if there is one. */
export function recordTo(path: string, session: Session, time: string): string | undefined {
	return atRecordPath(path, isFile => (isFile ? writeText : writeFileSync)(path, replayText(session, time)));
}

export function recordingProblem(path: string): string | undefined {
	return atRecordPath(path, isFile => (isFile ? rehearseWriting(path) : accessSync(path, constants.W_OK)));
}

/** A file is replaced, where a device or a pipe is written into. */
function atRecordPath(path: string, act: (isFile: boolean) => void): string | undefined {
	try {
		const there = statSync(path, {throwIfNoEntry: false});
		if (there?.isDirectory() ?? /[/\\]$/.test(path)) return cannotWrite(path, 'it is a folder');
		if (there?.isFile() && there.size > 0 && !readReplay(path, 'verify').ok) {
			return cannotWrite(path, 'it holds something other than a replay that this version reads; choose another name');
		}
		act(there?.isFile() ?? true);
		return undefined;
	} catch (error) {
		return cannotWrite(path, causeOf(error));
	}
}
