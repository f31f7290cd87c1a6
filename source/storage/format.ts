// What every stored file has in common: a format version, a kind and, for some, a checksum.

import {createHash, type Hash} from 'node:crypto';
import type * as z from 'zod';
import {readText} from './files.js';
import {holdsMoreThan, isObject, parseJson} from './json.js';
import {causeOf, damaged, type Failure, type Reading} from './problems.js';

export type Kind = 'save' | 'replay' | 'history' | 'seen' | 'attempt' | 'lock' | 'settings';
export type Fields = Readonly<Record<string, unknown>>;

/** The first entry lifts format 1 to format 2, and so on. Adding one is what raises the format. */
const MIGRATIONS: readonly ((file: Fields, kind: Kind) => Fields)[] = [];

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

export function textOf(kind: Kind, fields: Fields): string {
	const text = leftOpen({format: FORMAT, kind, ...fields});
	return text + (SEALED.includes(kind) ? seal(newChecksum().update(text)) : '}\n');
}

/** Reads a stored file in today's format. `interpret` throws if the contents make no sense. */
export function readStored<Value>(path: string, kind: Kind, interpret: (file: Fields) => Value): Reading<Value> {
	const text = readText(path);
	if (!text.ok) return text;
	const json = parseJson(text.value);
	if (!json.ok) return json;
	const file = json.value;
	const stranger = damaged(`it is not a Crumbfall ${kind} file`);
	if (!isObject(file) || !('format' in file)) return stranger;
	const failure = formatFailure(file) ?? (file['kind'] === kind ? undefined : stranger);
	if (failure) return failure;
	if (SEALED.includes(kind) && !isIntact(text.value)) return damaged('it has been changed since it was written');
	try {
		return {ok: true, value: interpret(migrated(file, kind))};
	} catch (error) {
		return damaged(causeOf(error));
	}
}

export function formatFailure({format}: Fields): Failure | undefined {
	if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
		return damaged('its "format" is not a version number');
	}
	return format > FORMAT
		? {ok: false, fault: 'newer', reason: `it is from a newer Crumbfall (format ${format}; this one reads ${FORMAT})`}
		: undefined;
}

function isIntact(text: string): boolean {
	const end = text.lastIndexOf(',"checksum":');
	return text.slice(end).trimEnd() === seal(newChecksum().update(text.slice(0, end))).trimEnd();
}

export function migrated(file: Fields, kind: Kind): Fields {
	return MIGRATIONS.slice(Number(file['format']) - 1).reduce((older, migrate) => migrate(older, kind), file);
}

/** The value as a shape has it, or an error that names the first field at fault. `path` is where the value stands. */
export function checked<Value>(shape: z.ZodType<Value>, value: unknown, path?: string): Value {
	if (holdsMoreThan(MOST_VALUES_CHECKED, value)) throw new Error(`${path ?? 'it'} holds more than any game needs`);
	const parsed = shape.safeParse(value);
	if (parsed.success) return parsed.data;
	const [issue] = parsed.error.issues;
	const field = [path ?? [], issue?.path ?? []].flat().join('.');
	throw new Error(`${field} is wrong (${issue?.message.replace('Invalid input: ', '') ?? ''})`);
}

/** For a list that may be long, whose items are then checked one by one. */
export function listAt(value: unknown, path: string): readonly unknown[] {
	if (Array.isArray(value)) return value;
	throw new Error(`${path} is wrong (expected a list)`);
}
