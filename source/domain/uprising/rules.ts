import type {Rules} from '../game.js';
import {BUILT_IN} from './content/built-in.js';
import {reduceUprising} from './draft.js';
import {UprisingGame} from './game.js';
import {openingView} from './road/opening.js';
import {uprisingShapes, type UprisingTypes} from './shapes.js';
import {uprisingValidation} from './validation.js';

export const uprisingRules: Rules<UprisingTypes> = {
	title: 'The Uprising',
	version: 1,
	defaults: {knight: 'duncan', difficulty: 1, withheld: [], packs: [], content: BUILT_IN},
	shapes: uprisingShapes,
	validation: uprisingValidation,
	summaryOptions: {
		// A getter, so that a start need not build the shapes.
		get shape() {
			return uprisingShapes.summaryOptions;
		},
		of: ({knight, difficulty, withheld, packs}) => ({knight, difficulty, withheld, packs}),
	},
	create(options, dice) {
		const {withheld} = options;
		return new UprisingGame(openingView(options, {dice, withheld}), dice, withheld);
	},
	restore: (state, dice, {content, withheld}) => new UprisingGame({content, ...state}, dice, withheld),
	reduce: reduceUprising,
};
