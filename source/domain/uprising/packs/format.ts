// A pack, as its author writes it. Packs are stored files: this shape is only ever widened.

import * as z from 'zod';
import {nameShape, type Shaped, textShape} from '../../shapes.js';
import {contentShape, eventShape} from '../content-shape.js';
import {NOUNS} from '../entries.js';
import {idShape} from '../rule-shapes.js';

export const PACK_FORMAT = 1;
export const MOST_PACK_ENTRIES = 200;

export type PackTable = keyof typeof NOUNS;
export const PACK_TABLES = Object.keys(NOUNS) as readonly PackTable[];

/** One block of text is easier to draw in than a list of rows. */
const sprite = z
	.string()
	.transform(block => block.split('\n').flatMap(row => row.trimEnd() || []))
	.pipe(eventShape.shape.sprite.unwrap())
	.optional();

const {shape: tables} = contentShape;
const trade = tables.trades.valueType.extend({sprite});
const relic = tables.relics.valueType.extend({sprite});
const status = tables.statuses.valueType;
const minion = tables.minions.valueType.extend({sprite});
/** Nothing summons an elite, so one with no act would never be met. */
const elite = minion.required({act: true});
const boss = tables.bosses.valueType.extend({sprite});
const event = tables.events.valueType.extend({sprite});

/** A heading with nothing under it is null in YAML. */
function table<Entry extends z.ZodType>(
	entry: Entry,
): z.ZodOptional<z.ZodNullable<z.ZodRecord<typeof idShape, Entry>>> {
	return z.record(idShape, entry).nullish();
}

const ids = z.array(idShape).nullish();

export const packShape = z.strictObject({
	format: z.literal(PACK_FORMAT),
	name: nameShape,
	about: textShape.optional(),
	trades: table(trade),
	relics: table(relic),
	statuses: table(status),
	minions: table(minion),
	elites: table(elite),
	bosses: table(boss),
	events: table(event),
	/** New values for some fields of built-in entries. */
	change: z
		.strictObject({
			trades: table(trade.partial()),
			relics: table(relic.partial()),
			statuses: table(status.partial()),
			minions: table(minion.partial()),
			elites: table(elite.partial()),
			bosses: table(boss.partial()),
			events: table(event.partial()),
			knights: table(tables.knights.valueType.partial()),
		})
		.nullish(),
	/** Built-in entries that are no longer dealt. */
	withdraw: z.strictObject({trades: ids, relics: ids, minions: ids, elites: ids, bosses: ids, events: ids}).nullish(),
});

export type Pack = Shaped<typeof packShape>;

/** One thing that a pack does. `path` is where the pack says so. */
export type Edit = {
	readonly deed: 'add' | 'change' | 'withdraw';
	readonly table: PackTable;
	readonly id: string;
	readonly fields: object;
	readonly path: readonly (string | number)[];
};

export function spriteOf({fields}: Edit): readonly string[] {
	return (fields as {readonly sprite?: readonly string[]}).sprite ?? [];
}

type Section<Value> = Partial<Record<PackTable, Value | null>> | null | undefined;

export function editsOf(pack: Pack): Edit[] {
	const written = (deed: Edit['deed'], section: Section<Record<string, object>>, ...heading: string[]): Edit[] =>
		PACK_TABLES.flatMap(table =>
			Object.entries(section?.[table] ?? {}).map(([id, fields]) => ({
				deed,
				table,
				id,
				fields,
				path: [...heading, table, id],
			})),
		);
	const withdrawn: Section<readonly string[]> = pack.withdraw;
	return [
		...written('add', pack),
		...written('change', pack.change, 'change'),
		...PACK_TABLES.flatMap(table =>
			(withdrawn?.[table] ?? []).map((id, place): Edit => ({
				deed: 'withdraw',
				table,
				id,
				fields: {},
				path: ['withdraw', table, place],
			})),
		),
	];
}
