import {reduceClans} from '../clans/reduce.js';
import {fightersOf} from '../clans/roster.js';
import type {CitizenState} from '../clans/shapes.js';
import {itemAt} from '../lists.js';
import type {SeatedClanEvent, SeatedClanView} from './shapes.js';

export function reduceSeatedClans(view: SeatedClanView, event: SeatedClanEvent): SeatedClanView {
	switch (event.type) {
		case 'market':
			return {...view, prices: event.prices, opener: event.opener, turn: event.opener};
		case 'turn':
			return {...view, round: event.round, step: event.step, turn: event.seat, target: null};
		case 'hire':
			return {
				...joined(view, event.clan, [event.citizen]),
				step: 'done',
				purses: view.purses.with(event.clan, event.purse),
			};
		case 'work':
			return {...withCitizens(view, event.clan, event.citizens), step: 'done'};
		case 'attack':
			return {...view, ...reduceClans(view, event), target: event.defender};
		case 'capture': {
			const captives = Array.from({length: event.civilians}, () => ({kind: 'civilian'}) as const);
			return joined(withCitizens(view, event.from, fightersOf(itemAt(view.clans, event.from))), event.clan, captives);
		}
		default:
			return {...view, ...reduceClans(view, event)};
	}
}

function withCitizens(view: SeatedClanView, place: number, citizens: readonly CitizenState[]): SeatedClanView {
	return {...view, clans: view.clans.with(place, {...itemAt(view.clans, place), citizens})};
}

function joined(view: SeatedClanView, place: number, newcomers: readonly CitizenState[]): SeatedClanView {
	return withCitizens(view, place, [...itemAt(view.clans, place).citizens, ...newcomers]);
}
