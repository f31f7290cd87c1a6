import {itemAt} from '../lists.js';
import {withMuster} from './roster.js';
import type {ClanEvent, ClanView} from './shapes.js';

export function reduceClans(view: ClanView, event: ClanEvent): ClanView {
	switch (event.type) {
		case 'attack': {
			const clans = view.clans
				.with(event.attacker, withMuster(itemAt(view.clans, event.attacker), event.after[0]))
				.with(event.defender, withMuster(itemAt(view.clans, event.defender), event.after[1]));
			return {attacks: event.number, clans};
		}
		case 'wipedOut':
			return {...view, clans: view.clans.with(event.clan, {...itemAt(view.clans, event.clan), wipedOut: true})};
		case 'muster':
		case 'warOver':
			return view;
	}
}
