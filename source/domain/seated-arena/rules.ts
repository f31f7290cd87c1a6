import {arenaRules} from '../arena/rules.js';
import {arenaValidation, fitsBout} from '../arena/validation.js';
import type {Rules} from '../game.js';
import {openGame} from '../open-game.js';
import {seatedArena} from './game.js';
import {seatedArenaShapes, type SeatedArenaTypes} from './shapes.js';

export const seatedArenaRules: Rules<SeatedArenaTypes> = {
	title: 'Arena Versus',
	version: 1,
	defaults: {players: arenaRules.defaults.players, seats: ['person', 'best']},
	shapes: seatedArenaShapes,
	validation: {
		...arenaValidation,
		isSound: view => arenaValidation.isSound(view) && view.bout.round >= 1,
		fits: ({event}) => event.type !== 'swing' || fitsBout(event),
		canGoOn: view => view.step !== 'swing' || view.phase !== 'fighting',
	},
	...openGame(seatedArena),
};
