import type {GameName} from '../../domain/catalogue.js';
import type {Summary} from '../../storage/store.js';
import type {Launch} from '../launch.js';
import type {Desk, NewGame} from './desk.js';
import type {Route} from './navigation.js';

/** A new game that waits for leave to take the place of a save. */
export type Replacement = {readonly game: NewGame; readonly save: Summary};

/** Where a request leads: a screen, and perhaps something to ask or to say on top of it. */
export type Place = {readonly route: Route; readonly replacement?: Replacement; readonly notice?: string};

export function firstPlace(launch: Launch, desk: Desk): Place {
	switch (launch.kind) {
		case 'title':
			return {route: {screen: 'title'}};
		case 'play':
			return starting(desk, launch, {screen: 'title'});
		case 'resume':
			return resuming(desk, launch.game, launch.record);
		case 'replay':
			return {route: {screen: 'replay', recording: launch.recording}};
	}
}

export function starting(desk: Desk, game: NewGame, from: Route): Place {
	const save = game.bot === undefined ? desk.store.saveOf(game.setup.game) : undefined;
	return save ? {route: from, replacement: {game, save}} : replacing(desk, game);
}

export function replacing(desk: Desk, game: NewGame): Place {
	return {route: {screen: 'game', match: desk.begin(game)}};
}

export function resuming(desk: Desk, game?: GameName, record?: string): Place {
	const match = desk.resume(game, record);
	if (match) return {route: {screen: 'game', match}};
	return {route: {screen: 'title'}, notice: 'There is no saved game to go on with.'};
}
