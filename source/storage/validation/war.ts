import {fightersOf, stands} from '../../domain/clans/roster.js';
import type {ClanEvent, ClanView} from '../../domain/clans/shapes.js';

/** Far above any real fighter, and low enough that a trial war soon ends. */
const MOST_HEALTH = 10_000;

export function isWarSound({clans}: ClanView): boolean {
	return clans.every(({citizens}) =>
		citizens.every(citizen => citizen.kind === 'civilian' || citizen.health <= MOST_HEALTH),
	);
}

export function fitsWar(event: ClanEvent, {clans}: ClanView): boolean {
	const standsAt = (place: number): boolean => clans[place] !== undefined && stands(clans[place]);
	switch (event.type) {
		case 'muster':
			return clans.every((_, place) => standsAt(place));
		case 'attack': {
			const isMustered = [event.attacker, event.defender].every((place, side) => {
				const [clan, muster] = [clans[place], event.after[side]];
				return clan && [muster?.health, muster?.attack].every(list => list?.length === fightersOf(clan).length);
			});
			return isMustered && event.attacker !== event.defender;
		}
		case 'wipedOut':
			return !standsAt(event.clan);
		case 'warOver':
			return [...clans.keys()].filter(standsAt).join() === String(event.winner ?? '');
	}
}
