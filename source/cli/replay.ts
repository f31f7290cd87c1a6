import {isDeepStrictEqual} from 'node:util';
import * as z from 'zod';
import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import type {Recording} from '../domain/recording.js';
import {Session} from '../domain/session.js';
import {type Verification, verify} from '../domain/verification.js';
import {retell} from '../plain/play.js';
import {checked, readStored} from '../storage/format.js';
import {cannotRead} from '../storage/problems.js';
import {GAME_ID} from '../storage/shapes.js';
import {type Replay, Store} from '../storage/store.js';
import {EXIT, type ExitCode} from './failures.js';
import {type Context, usesFullScreen} from './host.js';
import {modeOf} from './mode.js';
import type {Request} from './request.js';

type Found = {readonly recording: Recording; readonly result: ResultOf<GameName>};

export async function replay(request: Request<'replay'>, {host, dialogue}: Context): Promise<ExitCode> {
	const {manner, file} = request;
	const store = new Store(host.env);
	let found: Found;
	try {
		found = file === undefined || GAME_ID.test(file) ? fromHistory(store, file) : fromFile(store, file);
	} finally {
		dialogue.aside.lines(store.takeNotices());
	}
	const {recording, result} = found;
	if (request.verify) {
		const verification = verifyWithResult(found);
		if (manner.json) dialogue.out.json({type: 'verification', ...verification});
		else dialogue.out.lines([verification.message]);
		return verification.verdict === 'verified' ? EXIT.done : EXIT.failed;
	}
	if (usesFullScreen(manner, host)) await host.openFullScreen({kind: 'replay', recording, speed: manner.speed});
	else await retell(recording, result, dialogue, modeOf(manner));
	return EXIT.done;
}

function fromHistory(store: Store, id: string | undefined): Found {
	const past = store.history().find(game => id === undefined || game.id === id);
	if (past) return {recording: recordingOf(store.replayOf(past)), result: past.result};
	if (id !== undefined) throw new Error(`no finished game has the id ${id}; see crumbfall scores`);
	throw new Error('there is no replay yet; finish a game on a terminal, or name a file');
}

function fromFile(store: Store, path: string): Found {
	const recording = recordingOf(store.replayAt(path));
	const shape = z.object({result: RULES[recording.game].shapes.result});
	const ending = readStored(path, 'replay', file => checked(shape, file));
	if (!ending.ok) throw new Error(cannotRead(path, ending));
	return {recording, result: ending.value.result};
}

function recordingOf(read: Replay): Recording {
	if (!read.ok) throw new Error(read.problem);
	return read.recording;
}

/** The result is stored beside the recording, and is the first thing that anyone would improve. */
function verifyWithResult({recording, result}: Found): Verification {
	const verification = verify(recording);
	if (verification.verdict !== 'verified') return verification;
	const session = Session.begin(recording);
	for (const id of recording.choices) session.choose(id);
	if (isDeepStrictEqual(session.result(), result)) return verification;
	const message = `The replay differs in its result, which by the rules is ${JSON.stringify(session.result())}.`;
	return {verdict: 'differs', message};
}
