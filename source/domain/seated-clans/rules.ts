import {clanRules} from '../clans/rules.js';
import type {Rules} from '../game.js';
import {openGame} from '../open-game.js';
import {againstComputer} from '../seats.js';
import {seatedClans} from './game.js';
import {seatedClanShapes, type SeatedClanTypes} from './shapes.js';
import {seatedClanValidation} from './validation.js';

const clans = clanRules.defaults.clans.map(({name}) => name);

export const seatedClanRules: Rules<SeatedClanTypes> = {
	title: 'Clan War Versus',
	version: 1,
	defaults: {clans, seats: againstComputer(clans.length)},
	shapes: seatedClanShapes,
	validation: seatedClanValidation,
	...openGame(seatedClans),
};
