import {accessSync, constants, statSync, writeFileSync} from 'node:fs';
import type {Session} from '../domain/session.js';
import {rehearseWriting, writeText} from './files.js';
import {readStored, textOf} from './format.js';
import {type Recorded, recordedIn} from './game-file.js';
import {cannotWrite, causeOf, type Reading} from './problems.js';
import type {GameRecord} from './shapes.js';

/** Only a replay in the history has a ticket. */
export function replayText(session: Session, time: string, ticket?: GameRecord): string {
	return textOf('replay', {ticket, time, result: session.result(), recording: session.recording()});
}

export function readReplay(path: string): Reading<Recorded> {
	return readStored(path, 'replay', recordedIn);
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
		if (there?.isFile() && there.size > 0 && !readReplay(path).ok) {
			return cannotWrite(path, 'it holds something other than a replay that this version reads; choose another name');
		}
		act(there?.isFile() ?? true);
		return undefined;
	} catch (error) {
		return cannotWrite(path, causeOf(error));
	}
}
