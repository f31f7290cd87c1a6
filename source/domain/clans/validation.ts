import type {Validation} from '../game.js';
import {fightersOf, stands} from './roster.js';
import type {ClanEvent, ClanTypes, ClanView} from './shapes.js';

// Both are far above any real fighter, and low enough that a trial war can be rolled and soon ends.
const MOST_HEALTH = 10_000;
const MOST_ATTACK = 100_000;

export const clanValidation: Validation<ClanTypes> = {
	mostEvents: 500,
	isSound: isWarSound,
	fits: ({event, before, index}) => (event.type === 'muster') === (index === 0) && fitsWar(event, before),
	resultAt({attacks, clans}) {
		const standing = clans.filter(stands);
		const finished = standing.length <= 1;
		return {finished, attacks, winner: finished ? (standing[0]?.name ?? null) : null};
	},
};

export function isWarSound({clans}: ClanView): boolean {
	return clans.every(clan =>
		fightersOf(clan).every(({health, attack}) => health <= MOST_HEALTH && attack <= MOST_ATTACK),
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
