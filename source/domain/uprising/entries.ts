// The content's limits, and how its entries are looked up. The rules are handed a `Content`, and import no table.

import type {Content, Foe} from './content-shape.js';

export type {
	Act,
	Boss,
	Content,
	Difficulty,
	Foe,
	KnightKind,
	Minion,
	Relic,
	RivalChampion,
	RivalClan,
	RoadEvent,
	RaidRow,
	Status,
	Trade,
	Ware,
} from './content-shape.js';

export const LANES = 3;
export const LARGEST_SPRITE = {width: 24, height: 20} as const;
export const MOST_ENTRIES = 500;
export const MOST_FOLLOWERS = 24;

/** What one entry is called, in each table that a pack can change. */
export const NOUNS = {
	trades: 'trade',
	relics: 'relic',
	statuses: 'status',
	minions: 'minion',
	elites: 'elite',
	bosses: 'boss',
	events: 'event',
	knights: 'knight',
} as const;

export type Table<Entry> = Readonly<Record<string, Entry>>;

/** The entry under an id that must be there. */
export function entryOf<Entry>(entries: Table<Entry>, id: string): Entry {
	const entry = entries[id];
	if (entry === undefined) throw new RangeError(`The content has no entry "${id}".`);
	return entry;
}

export function findFoe(content: Content, id: string): Foe | undefined {
	return content.minions[id] ?? content.elites[id] ?? content.bosses[id] ?? content.champions[id] ?? content.clans[id];
}

export function foeOf(content: Content, id: string): Foe {
	return findFoe(content, id) ?? entryOf(content.minions, id);
}
