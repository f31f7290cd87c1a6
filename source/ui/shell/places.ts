import {contestSeed} from '../../analysis/contest.js';
import type {GameName} from '../../domain/catalogue.js';
import type {Summary} from '../../storage/store.js';
import type {Launch} from '../launch.js';
import type {ActiveGame, NewGame} from './active-game.js';
import type {Route} from './navigation.js';

/** A new game that waits for leave to take the place of a save. */
export type Replacement = {readonly game: NewGame; readonly save: Summary};

/** Where a request leads: a screen, and perhaps something to ask or to say on top of it. */
export type Destination = {readonly route: Route; readonly replacement?: Replacement; readonly notice?: string};

export function firstPlace(launch: Launch, activeGame: ActiveGame): Destination {
	switch (launch.kind) {
		case 'title':
			return {route: {screen: 'title'}};
		case 'play':
			return starting(activeGame, asContest(launch), {screen: 'title'});
		case 'resume':
			return resuming(activeGame, launch.game, launch.record);
		case 'replay':
			return {route: {screen: 'replay', recording: launch.recording}};
	}
}

/** A person who names no seed gets one that opens a close game. */
export function asContest(game: NewGame): NewGame {
	if (game.origin !== 'fresh' || game.bot !== undefined) return game;
	return {...game, setup: {...game.setup, seed: contestSeed(game.setup)}};
}

export function starting(activeGame: ActiveGame, game: NewGame, from: Route): Destination {
	const save = game.bot === undefined ? activeGame.store.saveOf(game.setup.game) : undefined;
	return save ? {route: from, replacement: {game, save}} : replacing(activeGame, game);
}

export function replacing(activeGame: ActiveGame, game: NewGame): Destination {
	return {route: {screen: 'game', match: activeGame.begin(game)}};
}

export function resuming(activeGame: ActiveGame, game?: GameName, record?: string): Destination {
	const match = activeGame.resume(game, record);
	if (match) return {route: {screen: 'game', match}};
	// The store has a notice of its own for a save that it cannot read.
	if (activeGame.store.hasSaveFile(game)) return {route: {screen: 'title'}};
	return {route: {screen: 'title'}, notice: 'There is no saved game to go on with.'};
}
