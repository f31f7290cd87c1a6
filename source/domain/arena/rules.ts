import type {Rules} from '../game.js';
import {ArenaGame} from './game.js';
import {reduceArena} from './reduce.js';
import {arenaShapes, type ArenaTypes} from './shapes.js';
import {arenaValidation} from './validation.js';

export const arenaRules: Rules<ArenaTypes> = {
	title: 'The Arena',
	version: 1,
	defaults: {players: ['Ysolde', 'Tancred'], even: false},
	shapes: arenaShapes,
	validation: arenaValidation,
	create: (options, dice) => ArenaGame.create(options, dice),
	restore: (state, dice) => ArenaGame.restore(state, dice),
	reduce: reduceArena,
};
