// How the entries of packs fared in a simulation.

import {BUILT_IN} from '../../domain/uprising/content/built-in.js';
import {type Content, NOUNS} from '../../domain/uprising/entries.js';
import {doorOf} from '../../domain/uprising/queries.js';
import type {Offer, UprisingView} from '../../domain/uprising/shapes.js';
import {endingsWith, type RunCounts, totalOf} from '../simulation/tally.js';

/** Counts of runs. `taken` is of those that held or met the entry, and `won` of the wins among them. */
export type EntryFigures = {
	readonly kind: string;
	readonly id: string;
	readonly name: string;
	/** Nothing for a foe or an event. */
	readonly offered: number | null;
	readonly taken: number;
	readonly won: number;
};

/** What each table's entries are marked as. No two foes share an id. */
const MARKED_AS = {
	trades: 'trade',
	relics: 'relic',
	minions: 'foe',
	elites: 'foe',
	bosses: 'foe',
	events: 'event',
} as const;

/** What is on offer, held or met at this moment. */
export function marksIn({run, fight}: UprisingView): string[] {
	const [pick] = run.picks;
	const door = doorOf(run);
	const offers: readonly Offer[] = [...run.stall, ...(pick?.kind === 'offers' ? pick.offers : [])];
	return [
		...offers.flatMap(offer => (offer.kind === 'follower' ? `offered trade ${offer.follower.trade}` : [])),
		...offers.flatMap(offer => (offer.kind === 'relic' ? `offered relic ${offer.id}` : [])),
		...run.clan.map(({trade}) => `trade ${trade}`),
		...run.relics.map(({id}) => `relic ${id}`),
		...(fight?.foes ?? []).map(({kind}) => `foe ${kind}`),
		...(door?.kind === 'event' ? [`event ${door.event}`] : []),
	];
}

export function entryFigures(tally: RunCounts, content: Content, winning: number): EntryFigures[] {
	return (Object.keys(MARKED_AS) as (keyof typeof MARKED_AS)[]).flatMap(table =>
		Object.entries<{name: string}>(content[table]).flatMap(([id, entry]) => {
			if (!hasNewField(entry, BUILT_IN[table][id])) return [];
			const mark = `${MARKED_AS[table]} ${id}`;
			const endings = endingsWith(tally, mark);
			const offered = table === 'trades' || table === 'relics' ? totalOf(endingsWith(tally, `offered ${mark}`)) : null;
			return {
				kind: NOUNS[table],
				id,
				name: entry.name,
				offered,
				taken: totalOf(endings),
				won: endings.get(winning) ?? 0,
			};
		}),
	);
}

/** An entry that was withdrawn has only lost one. */
function hasNewField(entry: object, builtIn: Readonly<Record<string, unknown>> = {}): boolean {
	return Object.entries(entry).some(([field, value]) => JSON.stringify(value) !== JSON.stringify(builtIn[field]));
}
