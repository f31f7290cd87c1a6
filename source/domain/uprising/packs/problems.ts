// What a pack's shape cannot say of it. Paths here lead into the pack, not into the content that it makes.

import {type Content, NOUNS, type Table} from '../entries.js';
import {type ContentProblem, contentProblems, named} from '../references.js';
import {type Edit, editsOf, MOST_PACK_ENTRIES, type Pack, type PackTable, spriteOf} from './format.js';
import {DEALT_BY, edited} from './merge.js';

/** A larger follower would hide those beside it, and a larger relic its neighbours on a stall. */
export const SMALLER_SPRITES: Partial<Record<PackTable, {readonly width: number; readonly height: number}>> = {
	trades: {width: 14, height: 16},
	relics: {width: 12, height: 12},
};

const FOES: readonly PackTable[] = ['minions', 'elites', 'bosses'];

export function* packProblems(builtIn: Content, pack: Pack): Generator<ContentProblem, void, undefined> {
	const edits = editsOf(pack);
	if (edits.length > MOST_PACK_ENTRIES) {
		yield {
			path: [],
			message: `a pack holds at most ${MOST_PACK_ENTRIES} entries, not ${edits.length}; split it in two`,
		};
		return;
	}
	for (const edit of edits) {
		const {deed, table, id, fields, path} = edit;
		const first = edits.find(other => other.table === table && other.id === id);
		if (first !== edit) yield {path, message: `this pack already ${first?.deed ?? deed}s "${id}"`};
		else if (deed !== 'add') yield* named(id, builtIn[table], `built-in ${NOUNS[table]}`, path);
		if (deed === 'withdraw' && isNeverDealt(builtIn, edit)) {
			yield {path, message: `"${id}" is never dealt by chance, so it cannot be withdrawn; change whatever names it`};
		}
		yield* oversized(edit);
		if ('looks' in fields && typeof fields.looks === 'string') {
			yield* named(fields.looks, picturesFor(builtIn, table), `built-in ${NOUNS[table]} picture`, [...path, 'looks']);
		}
	}
	for (const problem of contentProblems(edited(builtIn, edits))) yield {...problem, path: pathInPack(problem, edits)};
}

function oversized(edit: Edit): ContentProblem[] {
	const [rows, most] = [spriteOf(edit), SMALLER_SPRITES[edit.table]];
	const width = Math.max(0, ...rows.map(row => row.length));
	if (!most || (width <= most.width && rows.length <= most.height)) return [];
	const message = `expected at most ${most.width} by ${most.height} for a ${NOUNS[edit.table]}, not ${width} by ${rows.length}`;
	return [{path: [...edit.path, 'sprite'], message}];
}

function isNeverDealt(builtIn: Content, {table, id}: Edit): boolean {
	const [entry, field] = [builtIn[table][id], DEALT_BY[table]];
	return entry !== undefined && field !== undefined && !(field in entry);
}

/** One foe may look like any other. */
function picturesFor(builtIn: Content, table: PackTable): Table<object> {
	const entries = (FOES.includes(table) ? FOES : [table]).flatMap(each => Object.entries<object>(builtIn[each]));
	return Object.fromEntries(entries.filter(([, entry]) => !('looks' in entry)));
}

/** A fault that shows elsewhere, such as an id that is shared or a table left empty, is laid at the edit behind it. */
function pathInPack({path: [table, id, ...rest]}: ContentProblem, edits: readonly Edit[]): ContentProblem['path'] {
	const own = edits.find(edit => edit.table === table && edit.id === id);
	if (own) return [...own.path, ...rest];
	const cause =
		typeof id === 'string'
			? edits.find(edit => edit.id.toLowerCase() === id.toLowerCase())
			: edits.findLast(edit => edit.table === table);
	return cause?.path ?? [];
}
