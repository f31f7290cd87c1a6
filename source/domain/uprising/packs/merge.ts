// Packs and head starts are merged into a run's content before it begins. The run then needs no file.

import {folded, quoted} from '../../text.js';
import {listed} from '../../words.js';
import {type Content, MOST_ENTRIES, MOST_FOLLOWERS, NOUNS, type Table} from '../entries.js';
import {contentProblems} from '../references.js';
import type {UprisingOptions} from '../shapes.js';
import {type Edit, editsOf, type Pack, PACK_TABLES, type PackTable} from './format.js';

export const MOST_PACKS = 20;
export const MOST_GIFTS = 12;
const HEAD_START = 'Head start';

/** The field by which an entry is dealt. One that loses it stays in its table, since others may name it. */
export const DEALT_BY: Partial<Record<PackTable, string>> = {
	trades: 'rarity',
	relics: 'rarity',
	minions: 'act',
	elites: 'act',
};

/** An entry that is added under a built-in id replaces it, so that a pack outlives a release that takes the id. */
export function edited(content: Content, edits: readonly Edit[]): Content {
	const tables = new Map(PACK_TABLES.map(table => [table, new Map<string, object>(Object.entries(content[table]))]));
	for (const {deed, table, id, fields} of edits) {
		const entries = tables.get(table);
		const entry = entries?.get(id);
		const dealtBy = DEALT_BY[table];
		if (deed === 'add') entries?.set(id, fields);
		else if (!entry) continue;
		else if (deed === 'change') entries?.set(id, {...entry, ...fields});
		else if (!dealtBy) entries?.delete(id);
		else entries?.set(id, Object.fromEntries(Object.entries(entry).filter(([field]) => field !== dealtBy)));
	}
	return {
		...content,
		...Object.fromEntries([...tables].map(([table, entries]) => [table, Object.fromEntries(entries)])),
	};
}

/** The packs must each be sound, and have no `clashOf`. The order in which they are given does not matter. */
export function withPacks(options: UprisingOptions, packs: readonly Pack[]): UprisingOptions {
	const sorted = packs.toSorted((one, other) => (one.name < other.name ? -1 : 1));
	const content = edited(options.content, sorted.flatMap(editsOf));
	return {...options, content, packs: [...options.packs, ...sorted.map(({name}) => name)]};
}

/** Why packs that are each sound cannot be played together. `labelOf` names a pack to its user. */
export function clashOf(content: Content, packs: readonly Pack[], labelOf: (pack: Pack) => string): string | undefined {
	if (packs.length > MOST_PACKS) return `a run takes at most ${MOST_PACKS} packs, not ${packs.length}`;
	const clash = (among: readonly Pack[], why: string): string => `${listed(among.map(labelOf))} clash: ${why}`;
	for (const [place, later] of packs.entries()) {
		for (const earlier of packs.slice(0, place)) {
			const why = disagreement(earlier, later) ?? jointProblem(content, [earlier, later]);
			if (why !== undefined) return clash([earlier, later], why);
		}
	}
	const why = packs.length > 2 ? jointProblem(content, packs) : undefined;
	return why === undefined ? undefined : clash(packs, why);
}

function disagreement(one: Pack, other: Pack): string | undefined {
	if (folded(one.name) === folded(other.name)) return 'they have the same name';
	const others = editsOf(other);
	for (const {deed, table, id} of editsOf(one)) {
		const rival = others.find(edit => edit.table === table && edit.id === id);
		if (!rival || (deed === 'withdraw' && rival.deed === deed)) continue;
		const deeds = rival.deed === deed ? `both ${deed}` : `one ${deed}s and the other ${rival.deed}s`;
		return `${deeds} the ${NOUNS[table]} ${quoted(id)}`;
	}
	return undefined;
}

function jointProblem(content: Content, packs: readonly Pack[]): string | undefined {
	const merged = edited(content, packs.flatMap(editsOf));
	const crowded = PACK_TABLES.find(table => Object.keys(merged[table]).length > MOST_ENTRIES);
	const [problem] = contentProblems(merged);
	return crowded ? `a run holds at most ${MOST_ENTRIES} ${crowded}` : problem?.message;
}

export type Gift = {readonly table: 'trades' | 'relics'; readonly id: string; readonly name: string};

/** Whatever a run can start with. */
export function giftsIn(content: Content): Gift[] {
	return (['trades', 'relics'] as const).flatMap(table =>
		Object.entries<{name: string}>(content[table]).map(([id, {name}]) => ({table, id, name})),
	);
}

/** Every knight gets the gifts, last in the clan or the bag; what was first makes way if there is no room. */
export function withHeadStart(options: UprisingOptions, gifts: readonly Gift[]): UprisingOptions {
	if (gifts.length === 0) return options;
	const plus = (table: Gift['table'], ids: readonly string[] = []): string[] =>
		[...ids, ...gifts.flatMap(gift => (gift.table === table ? gift.id : []))].slice(-MOST_FOLLOWERS);
	const knights: Table<Content['knights'][string]> = Object.fromEntries(
		Object.entries(options.content.knights).map(([id, knight]) => [
			id,
			{...knight, clan: plus('trades', knight.clan), relics: plus('relics', knight.relics)},
		]),
	);
	return {...options, content: {...options.content, knights}, packs: [...options.packs, HEAD_START]};
}
