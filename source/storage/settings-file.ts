// The settings live in two files. `settings.json` is the player's to edit, and any setting may stand in it. Crumbfall
// 1.0 drops the whole file for a name that it does not know, so saving moves such names to a second file beside it.

import JSON5 from 'json5';
import * as z from 'zod';
import {quoted} from '../domain/text.js';
import {readText, writeText} from './files.js';
import {splitSettings, withFreeKeys} from './first-release.js';
import {FORMAT, formatFailure, readStored, textOf} from './format.js';
import {type Fields, isObject} from './json.js';
import {laterSettingsPath} from './places.js';
import {cannotWrite, causeOf, damaged, type Reading} from './problems.js';
import {ACTIONS, COLOURS, DEFAULT_SETTINGS, keysProblem, type Settings, SPEEDS} from './settings.js';

const MAX_LENGTH = 20_000;
const TOKEN = /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<word>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+)(?<colon>\s*:)?/g;

/** Quotes and letter case are forgiven: `256` and `"True"` both work. */
const asWord = (value: string | number | boolean | object | null): string =>
	typeof value === 'object' ? '' : String(value).trim().toLowerCase();
const oneOf = <Word extends string>(words: readonly Word[]): z.ZodType<Word> =>
	z.preprocess(asWord, z.enum(words, `must be one of ${words.join(', ')}`));
const flag = z.preprocess(asWord, z.stringbool('must be true or false'));
const key = z.string('must be one character in double quotes').toLowerCase().optional();

/** What a file says, which need not be everything. */
type Given = Partial<Omit<Settings, 'keys'>> & {readonly keys?: Partial<Settings['keys']>};

const SHAPES: {readonly [Name in keyof Settings]: z.ZodType<Given[Name]>} = {
	speed: oneOf(SPEEDS),
	reducedMotion: flag,
	colours: oneOf(COLOURS),
	colourBlind: flag,
	ascii: flag,
	odds: flag,
	mouse: flag,
	keys: z.strictObject(Object.fromEntries(ACTIONS.map(action => [action, key])), {
		error: issue =>
			issue.code === 'unrecognized_keys' ? `is not an action; use ${ACTIONS.join(', ')}` : 'must be like {"up": "w"}',
	}),
};

const givenShape = z.strictObject(SHAPES, `is not a setting; use ${Object.keys(SHAPES).join(', ')}`).partial();
const NAMES = ['format', ...Object.keys(SHAPES), ...ACTIONS];

/** Whatever the files leave out has its default, and so has everything when there is no file. */
export function readSettings(path: string): Reading<Settings> {
	const typed = readTyped(path);
	if (!typed.ok) return typed;
	const later = readLaterSettings(path);
	const settings = settingsFrom(typed.value.given, understood(later.ok ? later.value : {}));
	const problem = keysProblem(settings.keys);
	return problem === undefined ? {ok: true, value: settings} : damaged(problem);
}

/** Returns the problem, if there is one. A file with a mistake or a comment in it is someone's work, and stays. */
export function writeSettings(path: string, settings: Settings): string | undefined {
	const there = readSettings(path);
	if (!there.ok) return `${cannotWrite(path, there.reason)} Correct or remove the file to keep changes.`;
	const typed = readTyped(path);
	if (typed.ok && typed.value.hasComments) return cannotWrite(path, 'its comments would be lost; edit it by hand');
	const problem = keysProblem(settings.keys);
	if (problem !== undefined) return cannotWrite(path, problem);
	const [first, later] = splitSettings(settings);
	return writeLater(path, later) ?? write(path, `${JSON.stringify({format: 1, ...first}, undefined, '\t')}\n`);
}

function settingsFrom(typed: Given, later: Given): Settings {
	const keys = withFreeKeys({...DEFAULT_SETTINGS.keys, ...later.keys, ...typed.keys}, typed.keys ?? {});
	return {...DEFAULT_SETTINGS, ...later, ...typed, keys};
}

function write(path: string, text: string): string | undefined {
	try {
		writeText(path, text);
		return undefined;
	} catch (error) {
		return cannotWrite(path, causeOf(error));
	}
}

export function readLaterSettings(path: string): Reading<Fields> {
	const file = readStored(laterSettingsPath(path), 'settings', fields => fields);
	return !file.ok && file.fault === 'missing' ? {ok: true, value: {}} : file;
}

/** A newer version may have stored settings, values and actions of its own. */
function understood({keys, ...file}: Fields): Given {
	const actions = Object.entries(isObject(keys) ? keys : {}).filter(([name]) => name in DEFAULT_SETTINGS.keys);
	// Most starts have nothing here, and so are spared compiling the shape.
	const parts = Object.entries(actions.length > 0 ? {...file, keys: Object.fromEntries(actions)} : file);
	return Object.assign({}, ...parts.map(([name, value]) => givenShape.safeParse({[name]: value}).data)) as Given;
}

/** Writes only what has changed, so that whatever a newer version stored there stays. */
function writeLater(path: string, {keys, ...settings}: Fields): string | undefined {
	const there = readLaterSettings(path);
	const file = there.ok ? there.value : {};
	const before = settingsFrom({}, understood(file));
	const [changed, changedKeys] = [changesTo(before, settings), changesTo(before.keys, keys as Fields)];
	if (Object.keys({...changed, ...changedKeys}).length === 0) return undefined;
	if (!there.ok) return cannotWrite(laterSettingsPath(path), there.reason);
	const allKeys = {...(isObject(file['keys']) ? file['keys'] : {}), ...changedKeys};
	return write(laterSettingsPath(path), textOf('settings', {...file, format: FORMAT, ...changed, keys: allKeys}));
}

function changesTo(before: Fields, after: Fields): Fields {
	return Object.fromEntries(
		Object.entries(after).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
	);
}

function readTyped(path: string): Reading<{readonly given: Given; readonly hasComments: boolean}> {
	const file = readText(path);
	if (!file.ok) return file.fault === 'missing' ? {ok: true, value: {given: {}, hasComments: false}} : file;
	if (file.value.length > MAX_LENGTH) return damaged('it is far too long to be settings');
	const text = file.value.normalize().replaceAll(/\r\n?/g, '\n').trimEnd() || '{}';
	const given = parseTyped(text);
	const hasComments = [...text.matchAll(TOKEN)].some(token => token.groups?.['comment'] !== undefined);
	return given.ok ? {ok: true, value: {given: given.value, hasComments}} : given;
}

function parseTyped(text: string): Reading<Given> {
	const json = parseLeniently(
		text.replaceAll(TOKEN, token => (/^(true|false)$/i.test(token) ? token.toLowerCase() : token)),
	);
	if (!json.ok) return json;
	if (!isObject(json.value)) return damaged('it must be like {"speed": "fast"}');
	const {format = 1, ...file} = withProperNames(json.value);
	const failure = formatFailure({format});
	if (failure) return failure;

	const names = [...text.matchAll(TOKEN)]
		.filter(token => token.groups?.['colon'] !== undefined)
		.map(token => ({name: properName(token.groups?.['word']?.replaceAll(/^["']|["']$/g, '') ?? ''), at: token.index}));
	const mistake = (name: string, problem: string): Reading<Given> => {
		const place = names.findLast(each => each.name === name);
		return damaged(
			`${quoted(name)}${place ? ` on line ${text.slice(0, place.at).split('\n').length}` : ''} ${problem}`,
		);
	};

	const parsed = givenShape.safeParse(file);
	if (!parsed.success) {
		const [issue] = parsed.error.issues;
		const name =
			issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path.findLast(part => typeof part === 'string');
		return mistake(String(name), issue?.message ?? 'is wrong');
	}
	const repeated = names.find(({name}, index) => names.findIndex(other => other.name === name) < index);
	return repeated ? mistake(repeated.name, 'is given twice') : {ok: true, value: parsed.data};
}

/** JSON5 forgives a spare comma, a comment or single quotes, and gives the line of any other mistake. */
function parseLeniently(text: string): Reading<unknown> {
	try {
		return {ok: true, value: JSON5.parse(text)};
	} catch (error) {
		const {lineNumber, columnNumber} = error as {lineNumber: number; columnNumber: number};
		// A line break that ends a string too early is counted as column 0 of the next line.
		return damaged(`line ${columnNumber === 0 ? lineNumber - 1 : lineNumber} is not valid JSON`);
	}
}

function withProperNames(fields: Fields): Fields {
	return Object.fromEntries(
		Object.entries(fields).map(([name, value]) => [
			properName(name),
			properName(name) === 'keys' && isObject(value) ? withProperNames(value) : value,
		]),
	);
}

function properName(name: string): string {
	return NAMES.find(proper => proper.toLowerCase() === name.toLowerCase()) ?? name;
}
