// What can be saved of a pack that has the wrong shape, so that its misspelt names are found in the same pass.

import * as z from 'zod';
import {type Pack, PACK_TABLES} from '../domain/uprising/packs/format.js';
import {idShape} from '../domain/uprising/rule-shapes.js';

function listOf(item: z.ZodType, standIn: unknown): z.ZodType {
	return z.array(item.catch(standIn)).catch([]);
}

/** Keeps the fields that hold a well-formed id, or are of these shapes. Items keep their places in their lists. */
function naming(ids: readonly string[], others: z.ZodRawShape = {}): z.ZodType {
	const id = idShape.optional().catch(undefined);
	return z
		.object({...Object.fromEntries(ids.map(field => [field, id])), ...others})
		.transform(fields => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
}

const amount = z.object({per: idShape}).optional().catch(undefined);
const effects = listOf(naming(['status', 'minion', 'trade', 'relic'], {amount, times: amount}), {});
const steps = listOf(z.object({if: naming(['status', 'count']).catch({}), do: effects}), {do: []});
const ids = z.array(idShape).catch([]);
const lists = {rules: steps, moves: steps, options: steps, whenFound: effects, guard: effects, clan: ids, relics: ids};
const entry = naming(['looks'], lists);

function section(table: z.ZodType): z.ZodRawShape {
	return Object.fromEntries(PACK_TABLES.map(name => [name, table.optional().catch(undefined)]));
}

const entries = section(
	z.record(
		z.string(),
		entry.catch(() => entry.parse({})),
	),
);
const outlineShape = z.object({
	...entries,
	change: z.object(entries).catch({}),
	withdraw: z.object(section(ids)).catch({}),
});

/** Fit only for looking up names: all else is missing. */
export function outlineOf(data: unknown): Pack {
	return outlineShape.parse(data) as Pack;
}
