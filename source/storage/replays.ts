import {statSync, writeFileSync} from 'node:fs';
import {beatsOf} from '../domain/recording.js';
import type {Session} from '../domain/session.js';
import {writeText} from './files.js';
import {readStored, textOf} from './format.js';
import {type Recorded, recordedIn} from './game-file.js';
import {cannotWrite, causeOf, type Reading} from './problems.js';
import type {Ticket} from './shapes.js';

/** Only a replay in the history has a ticket. */
export function replayText(session: Session, time: string, ticket?: Ticket): string {
	return textOf('replay', {ticket, time, result: session.result(), recording: session.recording()});
}

export function readReplay(path: string): Reading<Recorded> {
	return readStored(path, 'replay', file => {
		const recorded = recordedIn(file);
		// Throws now, and not halfway through the show, if an event does not fit its view.
		beatsOf(recorded.recording);
		return recorded;
	});
}

/** Writes a replay where the player asks, over nothing but an earlier replay. Returns the problem, if there is one. */
export function recordTo(path: string, session: Session, time: string): string | undefined {
	try {
		const there = statSync(path, {throwIfNoEntry: false});
		if (there?.isFile() && there.size > 0 && !readReplay(path).ok) {
			return cannotWrite(path, 'it holds something other than a replay that this version reads; choose another name');
		}
		// A device or a pipe is written into, where a file is replaced.
		(there && !there.isFile() ? writeFileSync : writeText)(path, replayText(session, time));
		return undefined;
	} catch (error) {
		return cannotWrite(path, causeOf(error));
	}
}
