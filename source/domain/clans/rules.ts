import type {Rules} from '../game.js';
import {Clan, raiseClan} from './clan.js';
import {ClanGame} from './game.js';
import {reduceClans} from './reduce.js';
import {clanShapes, type ClanTypes} from './shapes.js';
import {clanValidation} from './validation.js';

export const clanRules: Rules<ClanTypes> = {
	title: 'Clan War',
	version: 1,
	defaults: {
		clans: [
			{name: 'Settlers', citizens: 6},
			{name: 'Raiders', citizens: 5},
			{name: 'Hordes', citizens: 7},
		],
	},
	shapes: clanShapes,
	validation: clanValidation,
	create(options, dice) {
		const clans = options.clans.map(plan => raiseClan(plan, dice));
		return new ClanGame(clans, dice);
	},
	restore(state, dice) {
		const clans = state.clans.map(clan => Clan.restore(clan, dice));
		return new ClanGame(clans, dice, state.attacks);
	},
	reduce: reduceClans,
};
