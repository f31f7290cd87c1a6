// What every stored file has in common: a format version, a kind and, for some, a checksum.

import {createHash, type Hash} from 'node:crypto';
import type * as z from 'zod';
import {quoted} from '../domain/text.js';
import {readText} from './files.js';
import {type Fields, holdsMoreThan, isObject, parseJson} from './json.js';
import {causeOf, damaged, type Failure, NotUnderstood, notUnderstood, type Reading} from './problems.js';

export type Kind = 'save' | 'replay' | 'history' | 'seen' | 'attempt' | 'lock' | 'settings';

/** The first entry lifts format 1 to format 2, and so on. Adding one is what raises the format. */
const MIGRATIONS: readonly ((file: Fields) => Fields)[] = [
	({ticket, ...file}) => {
		if (!isObject(ticket)) return file;
		const {bar, ...record} = ticket;
		return {...file, record: {...record, unranked: bar}};
	},
];

export const FORMAT = MIGRATIONS.length + 1;

/** A shape reports every fault that it finds, and millions of them would fill the memory. */
const MOST_VALUES_CHECKED = 100_000;

const SEALED: readonly Kind[] = ['save', 'history'];

export function newChecksum(): Hash {
	return createHash('sha256');
}

/** What closes a sealed file, given the checksum of all that comes before it. */
export function seal(checksum: Hash): string {
	return `,"checksum":"${checksum.digest('hex')}"}\n`;
}

/** An object's JSON without its closing brace, so that more fields can follow. */
export function leftOpen(fields: Fields): string {
	return JSON.stringify(fields).slice(0, -1);
}

/** A file has the lowest format that can hold it, so that earlier releases can read it: 1, unless `fields` says. */
export function textOf(kind: Kind, fields: Fields): string {
	const text = leftOpen({format: 1, kind, ...fields});
	return text + (SEALED.includes(kind) ? seal(newChecksum().update(text)) : '}\n');
}

/**
 * Reads a stored file in today's format. `interpret` throws if the contents make no sense. `assertKnown` throws
 * `NotUnderstood` for a file that a later version wrote, which is left alone whatever its checksum.
 */
export function readStored<Value>(
	path: string,
	kind: Kind,
	interpret: (file: Fields) => Value,
	assertKnown?: (file: Fields) => void,
): Reading<Value> {
	const text = readText(path);
	if (!text.ok) return text;
	const json = parseJson(text.value);
	if (!json.ok) return json;
	const file = json.value;
	const stranger = damaged(`it is not a Crumbfall ${kind} file`);
	if (!isObject(file) || !('format' in file)) return stranger;
	const failure = formatFailure(file) ?? (file['kind'] === kind ? undefined : stranger);
	if (failure) return failure;
	try {
		assertKnown?.(file);
		if (SEALED.includes(kind) && !isIntact(text.value)) return damaged('it has been changed since it was written');
		return {ok: true, value: interpret(migrated(file))};
	} catch (error) {
		return error instanceof NotUnderstood ? notUnderstood(error.message) : damaged(causeOf(error));
	}
}

export function formatFailure({format}: Fields): Failure | undefined {
	if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
		return damaged('its "format" is not a version number');
	}
	return format > FORMAT
		? notUnderstood(`it is from a newer Crumbfall (format ${format}; this one reads ${FORMAT})`)
		: undefined;
}

function isIntact(text: string): boolean {
	const end = text.lastIndexOf(',"checksum":');
	return text.slice(end).trimEnd() === seal(newChecksum().update(text.slice(0, end))).trimEnd();
}

function migrated(file: Fields): Fields {
	return MIGRATIONS.slice(Number(file['format']) - 1).reduce((older, migrate) => migrate(older), file);
}

/** The value as a shape has it, or an error that names the first field at fault. `path` is where the value stands. */
export function checked<Value>(
	shape: z.ZodType<Value>,
	value: unknown,
	path?: string,
	mostValues = MOST_VALUES_CHECKED,
): Value {
	if (holdsMoreThan(mostValues, value)) throw new Error(`${path ?? 'it'} holds more than any game needs`);
	const parsed = shape.safeParse(value);
	if (parsed.success) return parsed.data;
	const [issue] = parsed.error.issues;
	const field = [path ?? [], issue?.path ?? []].flat().join('.');
	const name = issue && unknownName(issue, value);
	if (name !== undefined) throw new NotUnderstood(`this version does not know ${quoted(name)} in ${field}`);
	throw new Error(`${field} is wrong (${issue?.message.replace('Invalid input: ', '') ?? ''})`);
}

/** The id of a game, an event, a relic or the like, which another version of Crumbfall may have. */
function unknownName(issue: z.core.$ZodIssue, whole: unknown): string | undefined {
	if (issue.code === 'unrecognized_keys') return issue.keys[0];
	if (issue.code !== 'invalid_value' && issue.code !== 'invalid_union') return undefined;
	const value = issue.path.reduce((part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key], whole);
	return typeof value === 'string' ? value : undefined;
}

/** For a list that may be long, whose items are then checked one by one. */
export function listAt(value: unknown, path: string): readonly unknown[] {
	if (Array.isArray(value)) return value;
	throw new Error(`${path} is wrong (expected a list)`);
}
