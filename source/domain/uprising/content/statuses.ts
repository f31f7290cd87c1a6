import type {Status, Table} from '../entries.js';
import {add, clear, deal, fade, multiply, on, per, subtract} from './shorthand.js';

const STACKS = per('stacks');

export const STATUSES: Table<Status> = {
	shield: {name: 'Shield', rules: [on('taking', {verb: 'absorb'}), on('turnStart', fade(STACKS))]},
	stored: {
		name: 'Stored',
		command: 'Store',
		rules: [on('attacking', add(STACKS), clear('stored')), on('turnStart', fade(per('stacks', 0.25)))],
	},
	fury: {name: 'Fury', rules: [on('attacking', add(STACKS))]},
	thorns: {name: 'Thorns', rules: [on('struck', deal(STACKS))]},
	armour: {name: 'Armour', rules: [on('taking', subtract(STACKS))]},
	burn: {
		name: 'Burn',
		harmful: true,
		rules: [on('turnStart', {verb: 'lose', amount: STACKS}, fade(per('stacks', 0.25)))],
	},
	chill: {
		name: 'Chill',
		harmful: true,
		rules: [on('attacking', subtract(STACKS)), on('turnEnd', fade(per('stacks', 0.5)))],
	},
	crack: {name: 'Crack', harmful: true, rules: [on('taking', add(STACKS))]},
	daze: {name: 'Daze', harmful: true, timed: true, rules: [on('attacking', multiply(0)), on('turnEnd', fade(1))]},
};
