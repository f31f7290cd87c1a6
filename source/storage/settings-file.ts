import * as z from 'zod';
import {quoted} from '../domain/text.js';
import {readText, writeText} from './files.js';
import {type Fields, FORMAT, formatFailure, migrated} from './format.js';
import {isObject, lineAt, parseJson} from './json.js';
import {cannotWrite, causeOf, damaged, type Reading} from './problems.js';
import {ACTIONS, COLOURS, DEFAULT_SETTINGS, keysProblem, type Settings, SPEEDS} from './settings.js';

const MAX_LENGTH = 20_000;
const NAMES = ['format', ...Object.keys(DEFAULT_SETTINGS)];
const STRING_OR_NAME = /("(?:[^"\\]|\\.)*")(\s*:)?/g;

/** Quotes are forgiven, present or missing: `256` and `"true"` both work. */
const asWord = (value: string | number | boolean | object | null): string =>
	typeof value === 'object' ? '' : String(value).trim();
const oneOf = <Word extends string>(words: readonly Word[]): z.ZodType<Word> =>
	z.preprocess(asWord, z.enum(words, `must be one of ${words.join(', ')}`));
const flag = z.preprocess(asWord, z.stringbool('must be true or false'));
const key = z.string('must be one character in double quotes').toLowerCase().optional();

const settingsShape = z.strictObject(
	{
		format: z.number(),
		speed: oneOf(SPEEDS).default(DEFAULT_SETTINGS.speed),
		reducedMotion: flag.default(DEFAULT_SETTINGS.reducedMotion),
		colours: oneOf(COLOURS).default(DEFAULT_SETTINGS.colours),
		colourBlind: flag.default(DEFAULT_SETTINGS.colourBlind),
		ascii: flag.default(DEFAULT_SETTINGS.ascii),
		odds: flag.default(DEFAULT_SETTINGS.odds),
		mouse: flag.default(DEFAULT_SETTINGS.mouse),
		keys: z
			.strictObject(Object.fromEntries(ACTIONS.map(action => [action, key])), {
				error: issue =>
					issue.code === 'unrecognized_keys'
						? `is not an action; use ${ACTIONS.join(', ')}`
						: 'must be like {"up": "w"}',
			})
			.default({}),
	},
	`is not a setting; use ${Object.keys(DEFAULT_SETTINGS).join(', ')}`,
);

/** Whatever the file leaves out has its default, and so has everything when there is no file. */
export function readSettings(path: string): Reading<Settings> {
	const text = readText(path);
	if (!text.ok) return text.fault === 'missing' ? {ok: true, value: DEFAULT_SETTINGS} : text;
	if (text.value.length > MAX_LENGTH) return damaged('it is far too long to be settings');
	return parseSettings(text.value.normalize().toLowerCase().replaceAll(/\r\n?/g, '\n').trimEnd() || '{}');
}

/** Returns the problem, if there is one. A file with a mistake in it is someone's work, and stays. */
export function writeSettings(path: string, settings: Settings): string | undefined {
	const there = readSettings(path);
	if (!there.ok) return `${cannotWrite(path, there.reason)} Mend or remove the file to keep changes.`;
	const problem = keysProblem(settings.keys);
	if (problem !== undefined) return cannotWrite(path, problem);
	// Version 1.0 may share the file, and takes a name that it does not know for a mistake.
	const mouse = settings.mouse ? undefined : false;
	try {
		writeText(path, `${JSON.stringify({format: FORMAT, ...settings, mouse}, undefined, '\t')}\n`);
		return undefined;
	} catch (error) {
		return cannotWrite(path, causeOf(error));
	}
}

function parseSettings(text: string): Reading<Settings> {
	const json = parseJson(text);
	if (!json.ok) return json;
	if (!isObject(json.value)) return damaged('it must be like {"speed": "fast"}');
	const file = {format: 1, ...withProperNames(json.value)};
	const failure = formatFailure(file);
	if (failure) return failure;

	const names = [...text.matchAll(STRING_OR_NAME)].filter(match => match[2] !== undefined);
	const mistake = (name: string, problem: string): Reading<Settings> => {
		const place = names.findLast(match => match[1] === JSON.stringify(name.toLowerCase()));
		return damaged(`${quoted(name)}${place ? ` on line ${lineAt(text, place.index)}` : ''} ${problem}`);
	};

	const parsed = settingsShape.safeParse(migrated(file, 'settings'));
	if (!parsed.success) {
		const [issue] = parsed.error.issues;
		const name = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path.at(-1);
		return mistake(String(name), issue?.message ?? 'is wrong');
	}
	const repeated = names.find((name, index) => names.findIndex(other => other[1] === name[1]) < index)?.[1];
	if (repeated !== undefined) return mistake(properName(repeated.slice(1, -1)), 'is given twice');

	const {speed, reducedMotion, colours, colourBlind, ascii, odds, mouse} = parsed.data;
	const keys = {...DEFAULT_SETTINGS.keys, ...parsed.data.keys};
	const problem = keysProblem(keys);
	return problem === undefined
		? {ok: true, value: {speed, reducedMotion, colours, colourBlind, ascii, odds, mouse, keys}}
		: damaged(problem);
}

function withProperNames(fields: Fields): Fields {
	return Object.fromEntries(Object.entries(fields).map(([name, value]) => [properName(name), value]));
}

function properName(name: string): string {
	return NAMES.find(proper => proper.toLowerCase() === name) ?? name;
}
