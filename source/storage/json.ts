import {damaged, type Reading} from './problems.js';

export function parseJson(text: string): Reading<unknown> {
	if (text.trim() === '') return damaged('it is empty');
	try {
		return {ok: true, value: JSON.parse(text)};
	} catch {
		return damaged(mistakeIn(text));
	}
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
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

export function lineAt(text: string, offset: number): number {
	return text.slice(0, offset).split('\n').length;
}

function mistakeIn(text: string): string {
	if (couldGoOn(text)) return `it ends too early, at line ${lineAt(text, text.trimEnd().length)}`;
	const line = firstBadLine(text);
	const [before = '', bad = ''] = text.split('\n', line).slice(-2);
	const isSpareComma = before.trimEnd().endsWith(',') && /^\s*[}\]]/.test(bad);
	return isSpareComma ? `line ${line - 1} has a comma too many` : `line ${line} is not valid JSON`;
}

/** Node gives no position for some mistakes, so this looks for the shortest start that is already wrong. */
function firstBadLine(text: string): number {
	let [good, bad] = [0, text.length];
	while (bad - good > 1 && text.slice(good, bad).includes('\n')) {
		const middle = Math.floor((good + bad) / 2);
		if (couldGoOn(text.slice(0, middle))) good = middle;
		else bad = middle;
	}
	return lineAt(text, good);
}

function couldGoOn(start: string): boolean {
	try {
		JSON.parse(start);
		return true;
	} catch (error) {
		const message = String(error);
		const position = /at position (\d+)( \(.*\))?$/.exec(message)?.[1];
		return position === undefined ? message.endsWith('end of JSON input') : Number(position) >= start.length;
	}
}
