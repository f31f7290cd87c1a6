import {arenaRules} from '../arena/rules.js';
import type {Rules} from '../game.js';
import {openGame} from '../open-game.js';
import {seatedArena} from './game.js';
import {seatedArenaShapes, type SeatedArenaTypes} from './shapes.js';
import {seatedArenaValidation} from './validation.js';

export const seatedArenaRules: Rules<SeatedArenaTypes> = {
	title: 'Arena Versus',
	version: 1,
	defaults: {players: arenaRules.defaults.players, seats: ['person', 'best']},
	shapes: seatedArenaShapes,
	validation: seatedArenaValidation,
	...openGame(seatedArena),
};
