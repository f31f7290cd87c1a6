// What would spoil a game is found out before it is played, so that the error stays on the player's screen.

import {type GameName, mainGameOf} from '../domain/catalogue.js';
import {Store} from '../storage/store.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

/** A save that is there but cannot be read has been explained by a notice. */
export function cannotResume(game: GameName | undefined, store: Store, command: string): Error {
	const save = `saved game${game ? ` of ${game}` : ''}`;
	if (store.hasSaveFile(game)) return new Error(`the ${save} cannot be resumed`);
	const call = game ? `${command} ${mainGameOf(game)}` : command;
	return new Error(`there is no ${save}; start one on a terminal with: ${call}`);
}

export function checkRecordPath({record}: Request<'play' | 'resume'>, store: Store): void {
	const problem = record === undefined ? undefined : store.recordingProblem(record);
	if (problem !== undefined) throw new Error(problem);
}

/** For the full screen, which would hide an error, or show it only when the game is over. */
export function preflight(request: Request<'play' | 'resume'>, {runtime, dialogue}: Context): void {
	const store = new Store(runtime.env);
	checkRecordPath(request, store);
	if (request.kind === 'play') return;
	const save = store.saveMeant(request.game);
	dialogue.aside.lines(store.takeNotices());
	if (!save) throw cannotResume(request.game, store, runtime.command);
}
