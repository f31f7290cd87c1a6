import {causeOf, damaged, type Reading} from './problems.js';

export type Fields = Readonly<Record<string, unknown>>;

export function parseJson(text: string): Reading<unknown> {
	if (text.trim() === '') return damaged('it is empty');
	try {
		return {ok: true, value: JSON.parse(text)};
	} catch (error) {
		return damaged(`it is cut short or is not JSON (${causeOf(error).replaceAll(/\s+/g, ' ')})`);
	}
}

export function isObject(value: unknown): value is Fields {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Counts the values at every depth, and stops at the limit. */
export function holdsMoreThan(limit: number, value: unknown): boolean {
	const values = [value];
	for (const each of values) {
		if (typeof each !== 'object' || each === null) continue;
		const parts: readonly unknown[] = Array.isArray(each) ? each : Object.values(each);
		if (values.length + parts.length > limit) return true;
		for (const part of parts) values.push(part);
	}
	return false;
}

/** The path of the first field of `part`, at any depth, that `whole` lacks or has another value for. */
export function firstDifference(part: unknown, whole: unknown, path: string): string | undefined {
	if (typeof part !== 'object' || part === null) return part === whole ? undefined : path;
	if (typeof whole !== 'object' || whole === null) return path;
	if (Array.isArray(part) && part.length !== (whole as Fields)['length']) return path;
	for (const [key, value] of Object.entries(part)) {
		const difference = firstDifference(value, (whole as Fields)[key], `${path}.${key}`);
		if (difference !== undefined) return difference;
	}
	return undefined;
}
