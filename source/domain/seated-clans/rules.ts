import {civiliansOf, fightersOf, stands} from '../clans/roster.js';
import {clanRules} from '../clans/rules.js';
import {clanValidation, fitsWar, isWarSound} from '../clans/validation.js';
import type {Beat, Rules, Validation} from '../game.js';
import {itemAt} from '../lists.js';
import {openGame} from '../open-game.js';
import {againstComputer} from '../seats.js';
import {seatedClans} from './game.js';
import {MOST_CITIZENS} from './numbers.js';
import {promptFor} from './prompts.js';
import {seatedClanShapes, type SeatedClanTypes, type SeatedClanView} from './shapes.js';

const seatedClanValidation: Validation<SeatedClanTypes> = {
	mostEvents: 2000,
	isSound,
	fits,
	resultAt: view => clanValidation.resultAt(view),
	canGoOn: view =>
		promptFor(view) === undefined ||
		(view.target === null && view.step !== 'done' && promptFor(view)?.choices.length !== 0),
};

function isSound(view: SeatedClanView): boolean {
	const {clans, seats, purses, turn, opener, target} = view;
	return (
		isWarSound(view) &&
		clans.every(clan => clan.citizens.length <= MOST_CITIZENS && fightersOf(clan).length > 0) &&
		[seats, purses].every(list => list.length === clans.length) &&
		[turn, opener, target ?? 0].every(place => place < clans.length) &&
		target !== turn &&
		(target !== null || canAct(view))
	);
}

function canAct({clans, turn, step, round}: SeatedClanView): boolean {
	const clan = itemAt(clans, turn);
	return stands(clan) && (step !== 'work' || civiliansOf(clan) > 0) && (step !== 'hire' || round === 0);
}

function fits({event, before, index}: Beat<SeatedClanTypes>): boolean {
	if ((event.type === 'muster') !== (index === 0)) return false;
	switch (event.type) {
		case 'market':
		case 'turn':
			return true;
		case 'hire':
		case 'work':
			return event.clan === before.turn;
		case 'capture':
			return event.clan !== event.from && event.civilians === civiliansOf(itemAt(before.clans, event.from));
		default:
			return fitsWar(event, before);
	}
}

const clans = clanRules.defaults.clans.map(({name}) => name);

export const seatedClanRules: Rules<SeatedClanTypes> = {
	title: 'Clan War Versus',
	version: 1,
	defaults: {clans, seats: againstComputer(clans.length)},
	shapes: seatedClanShapes,
	validation: seatedClanValidation,
	...openGame(seatedClans),
};
