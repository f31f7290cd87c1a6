// Which figures stand for a clan's citizens.

import {fightersOf} from '../../domain/clans/roster.js';
import type {CitizenState, ClanState} from '../../domain/clans/shapes.js';
import {sumOf} from '../../domain/lists.js';

/** One figure: a citizen, or in a large clan a share of all those of one kind. */
export type Troop = {
	readonly kind: CitizenState['kind'];
	readonly standing: boolean;
	/** Only for telling whether it has been hurt. */
	readonly health: number;
	/** Its citizen's place in the clan, or the first of those it stands for. */
	readonly citizen: number;
};

const SMALL_CLAN = 7;

const FRONT_TO_BACK = ['barbarian', 'archer', 'civilian'] as const;
/** No stage shows more than this from near, so larger clans need not be counted. */
const HUGE = 100;
/** The part of a large clan's room that its civilians may take. */
const CIVILIAN_SHARE = 0.15;

/** Room for all of a small clan. A larger one needs it for every fighter, and for one civilian to stand for the rest. */
export function roomNeededBy(clan: ClanState): number {
	const size = clan.citizens.length;
	return size > HUGE ? size : Math.min(size, Math.max(SMALL_CLAN, fightersOf(clan).length + 1));
}

/** From front to back. The number of each kind does not change as they die, so a figure keeps its slot. */
export function troopsOf({citizens}: ClanState, room: number): Troop[] {
	const troops = citizens.map((citizen, index): Troop => {
		const health = citizen.kind === 'civilian' ? 1 : citizen.health;
		return {kind: citizen.kind, standing: health > 0, health, citizen: index};
	});
	const [barbarians = [], archers = [], civilians = []] = FRONT_TO_BACK.map(kind =>
		troops.filter(troop => troop.kind === kind),
	);
	const fighters = barbarians.length + archers.length;
	const spare = room > 2 ? Math.ceil(CIVILIAN_SHARE * room) : 0;
	const shown = fighters < room ? fighters : room - Math.min(civilians.length, spare);
	const share = (kind: readonly Troop[]): number => Math.max(1, Math.round((shown * kind.length) / fighters));
	const axes = Math.min(share(barbarians), shown - Math.min(1, archers.length), barbarians.length);
	return [...thinned(barbarians, axes), ...thinned(archers, shown - axes), ...civilians.slice(0, room - shown)];
}

/** Figures fall as the share of the living does, scattered through the ranks, and the last falls with the last. */
function thinned(kind: readonly Troop[], figures: number): readonly Troop[] {
	if (kind.length <= figures) return kind;
	const standing = Math.ceil((figures * kind.filter(troop => troop.standing).length) / kind.length);
	const health = sumOf(kind, troop => troop.health);
	const scatter = (index: number): number => (index * 0.618) % 1;
	const toughest = Array.from({length: figures}, (_, index) => index).sort(
		(one, other) => scatter(one) - scatter(other),
	);
	return toughest.flatMap((_, index) => {
		const troop = kind[Math.floor((index * kind.length) / figures)];
		return troop ? [{...troop, health, standing: toughest.indexOf(index) < standing}] : [];
	});
}
