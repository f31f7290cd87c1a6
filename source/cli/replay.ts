import {verify} from '../domain/verification.js';
import {retell} from '../plain/play.js';
import type {Purpose} from '../storage/replays.js';
import {GAME_ID} from '../storage/shapes.js';
import {type Replay, Store} from '../storage/store.js';
import {EXIT, type ExitCode} from './failures.js';
import type {Request} from './request.js';
import {type Context, usesFullScreen} from './runtime.js';

export async function replay(request: Request<'replay'>, {runtime, dialogue}: Context): Promise<ExitCode> {
	const {display, file} = request;
	const store = new Store(runtime.env);
	const purpose = request.verify ? 'verify' : 'watch';
	const found =
		file === undefined || GAME_ID.test(file)
			? fromHistory(store, file, purpose, runtime.command)
			: store.replayAt(file, purpose);
	dialogue.aside.lines(store.takeNotices());
	if (!found.ok) throw new Error(found.problem);
	const {recording, result} = found;
	if (request.verify) {
		const verification = verify(recording, result);
		if (display.json) dialogue.out.json({type: 'verification', ...verification});
		else dialogue.out.lines([verification.message]);
		return verification.verdict === 'verified' ? EXIT.done : EXIT.failed;
	}
	if (usesFullScreen(display, runtime)) await runtime.openFullScreen({kind: 'replay', recording, speed: display.speed});
	else await retell(recording, result, dialogue, display.json);
	return EXIT.done;
}

function fromHistory(store: Store, id: string | undefined, purpose: Purpose, command: string): Replay {
	const past = store.history().find(game => id === undefined || game.id === id);
	if (past) return store.replayOf(past, purpose);
	if (id !== undefined) return {ok: false, problem: `no finished game has the id ${id}; see ${command} scores`};
	return {ok: false, problem: 'there is no replay yet; finish a game on a terminal, or name a file'};
}
