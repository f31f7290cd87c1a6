// What the schema found, in an author's words: what was expected, what stood there, and what may have been meant.

import leven from 'leven';
import type * as z from 'zod';
import {folded, quoted} from '../domain/text.js';
import type {PackTable} from '../domain/uprising/packs/format.js';
import {SMALLER_SPRITES} from '../domain/uprising/packs/problems.js';
import type {ContentProblem, Path} from '../domain/uprising/references.js';
import {counted, listed} from '../domain/words.js';
import {isObject} from '../storage/json.js';

/** More names than this are no help in a message. */
const MOST_LISTED = 28;

const NO_SPACE = 'expected a space after the colon';

const KINDS: Readonly<Record<string, string>> = {
	array: 'a list, in [brackets] or with a dash before each item',
	boolean: 'true or false',
	int: 'a whole number',
	number: 'a number',
	object: 'fields, each as "field: value"',
	record: 'entries, each as "id:" with its fields indented below',
	string: 'text',
};

/** The closest of the known names, if it is close enough to be a slip. */
function nearest(name: string, known: readonly string[]): string | undefined {
	const typed = folded(name.slice(0, 100));
	const [best] = known
		.map(each => ({each, distance: leven(typed, folded(each))}))
		.sort((one, other) => one.distance - other.distance);
	return best && best.distance <= Math.max(typed.length > 3 ? 2 : 1, typed.length / 3) ? best.each : undefined;
}

/** What follows a message about a name that does not exist. */
export function adviceOn(name: string, known: readonly string[]): string {
	const meant = nearest(name, known);
	if (meant !== undefined) return `did you mean ${quoted(meant)}?`;
	const some = known.length > MOST_LISTED ? [...known.slice(0, 4), `one of ${known.length - 4} others`] : known;
	return `expected ${listed(some, 'or')}`;
}

export type Checked<Value> = {readonly value: Value} | {readonly problems: readonly ContentProblem[]};

export function checkShape<Value>(shape: z.ZodType<Value>, data: unknown): Checked<Value> {
	// Only while an issue is being worded does zod tell which fields would have done.
	const fields = new Map<readonly string[], string[]>();
	const result = shape.safeParse(data, {
		reportInput: true,
		error(issue) {
			if (issue.code === 'unrecognized_keys') fields.set(issue.keys, Object.keys((issue.inst as z.ZodObject).shape));
			return undefined;
		},
	});
	if (result.success) return {value: result.data};
	const problems = result.error.issues.flatMap(issue => problemsOf(issue, [], fields));
	// A field that is misspelt is one mistake, and not also a missing field.
	const isMissing = ({message}: ContentProblem): boolean => message.startsWith('missing');
	const meant = new Set(
		problems
			.filter(problem => !isMissing(problem))
			.map(({path, unknown}) => (unknown ? path.with(-1, nearest(unknown.name, unknown.known) ?? '') : path).join()),
	);
	return {problems: problems.filter(problem => !(isMissing(problem) && meant.has(problem.path.join())))};
}

function problemsOf(issue: z.core.$ZodIssue, parent: Path, fields: Map<readonly string[], string[]>): ContentProblem[] {
	const path = [...parent, ...(issue.path as Path)];
	const {input} = issue;
	const expected = (what: string, found = input): ContentProblem[] => [
		{path, message: found === undefined ? `missing; expected ${what}` : `expected ${what}, not ${shown(found)}`},
	];
	const oneOf = (values: readonly unknown[], found: unknown): ContentProblem[] => {
		const known = values.map(String);
		if (typeof found !== 'string' || known.includes(found)) return expected(listed(known, 'or'), found);
		return [{path, message: `there is no ${quoted(found)} here`, unknown: {name: found, known}}];
	};
	switch (issue.code) {
		case 'unrecognized_keys':
			return issue.keys.map(name => {
				if (name.includes(':')) return {path: [...path, name.split(':', 1).join('')], message: NO_SPACE};
				const known = fields.get(issue.keys) ?? [];
				return {path: [...path, name], message: `there is no field ${quoted(name)} here`, unknown: {name, known}};
			});
		case 'invalid_value':
			return oneOf(issue.values, input);
		case 'invalid_union': {
			if ('options' in issue && issue.options) {
				const verb = isObject(input) ? input[String(issue.discriminator)] : undefined;
				if (verb !== undefined) return oneOf(issue.options, verb);
				const isCramped = isObject(input) && Object.keys(input).some(name => name.startsWith('verb:'));
				return [{path, message: isCramped ? NO_SPACE : 'missing; write an effect as {verb: heal, amount: 3}'}];
			}
			// The only other union is an amount: a number, or else fields.
			const tried = typeof input === 'number' ? issue.errors[0] : isObject(input) ? issue.errors[1] : undefined;
			return (
				tried?.flatMap(each => problemsOf(each, path, fields)) ??
				expected('a whole number, or a count such as {per: archers}')
			);
		}
		case 'invalid_type':
			if (path.at(-1) === 'sprite') return expected('a "|", and then rows of letters indented below');
			return expected(
				issue.expected === 'string' && typeof input === 'number'
					? 'text in quotes'
					: (KINDS[issue.expected] ?? issue.expected),
			);
		case 'too_big':
			return [{path, message: outOfRange('at most', spriteLimitAt(path) ?? Number(issue.maximum), input)}];
		case 'too_small':
			return [{path, message: outOfRange('at least', Number(issue.minimum), input)}];
		case 'invalid_key':
			return issue.issues.slice(0, 1).map(({message}) => ({path, message}));
		case 'invalid_format':
			return [{path, message: `${issue.message}, unlike ${shown(input)}`}];
		default:
			return [{path, message: issue.message}];
	}
}

/** The schema knows only the largest sprite of all, and an author who cut a relic down to that would be refused again. */
function spriteLimitAt(path: Path): number | undefined {
	const [table, , field, row] = path[0] === 'change' ? path.slice(1) : path;
	const most = field === 'sprite' ? SMALLER_SPRITES[table as PackTable] : undefined;
	return row === undefined ? most?.height : most?.width;
}

function outOfRange(bound: string, limit: number, input: unknown): string {
	if (typeof input === 'number') return `expected ${bound} ${limit}, not ${input}`;
	const {length} = input as {length: number};
	return `expected ${bound} ${counted(limit, typeof input === 'string' ? 'character' : 'item')}, not ${length}`;
}

function shown(value: unknown): string {
	if (typeof value === 'string') return quoted(value);
	if (typeof value === 'number' || typeof value === 'boolean') return String(value);
	return value === null ? 'nothing' : Array.isArray(value) ? 'a list' : 'fields';
}
