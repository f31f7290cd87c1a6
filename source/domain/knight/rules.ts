import type {Rules} from '../game.js';
import {Knight} from './combatants.js';
import {KnightGame} from './game.js';
import {reduceKnight} from './reduce.js';
import {knightShapes, type KnightTypes} from './shapes.js';
import {knightValidation} from './validation.js';

export const knightRules: Rules<KnightTypes> = {
	title: 'The Cupcake Singularity',
	version: 1,
	defaults: {name: 'Sir Duncan Frostingcrusher'},
	shapes: knightShapes,
	validation: knightValidation,
	create: ({name}, dice) => new KnightGame(new Knight(name, dice), dice),
	restore: (state, dice) => KnightGame.restore(state, dice),
	reduce: reduceKnight,
};
