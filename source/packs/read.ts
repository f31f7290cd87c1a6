// A pack's file into a sound pack, or into every mistake that it has.

import {printable} from '../domain/text.js';
import {BUILT_IN} from '../domain/uprising/content/built-in.js';
import {editsOf, type Pack, PACK_FORMAT, packShape, spriteOf} from '../domain/uprising/packs/format.js';
import {packProblems} from '../domain/uprising/packs/problems.js';
import type {ContentProblem} from '../domain/uprising/references.js';
import {counted, formatNumber} from '../domain/words.js';
import {CLEAR} from '../stage/kit/sprite.js';
import {paintedLetters} from '../stage/uprising/art/pictures.js';
import {readText} from '../storage/files.js';
import {isObject} from '../storage/json.js';
import {outlineOf} from './outline.js';
import {adviceOn, checkShape} from './wording.js';
import {type Mistake, parseYaml} from './yaml.js';

export const MOST_CHARACTERS = 200_000;
/** A file with more is hardly a pack, and finding each one's line would take long. */
const MOST_MISTAKES = 200;

export type PackReading = {readonly pack: Pack} | {readonly mistakes: readonly Mistake[]};

export function readPack(file: string): PackReading {
	const text = readText(file);
	return text.ok ? parsePack(text.value) : {mistakes: [{message: `cannot be read: ${text.reason}`}]};
}

export function parsePack(text: string): PackReading {
	if (text.length > MOST_CHARACTERS) {
		return {mistakes: [{message: `a pack has at most ${formatNumber(MOST_CHARACTERS)} characters; split it in two`}]};
	}
	const {tree, mistakes: slips} = parseYaml(text);
	if (!tree) return told(slips, slips.length);
	const {pack, problems} = examine(tree.data);
	const found = slips.length + problems.length;
	if (pack && found === 0) return {pack};
	const mistakes = problems.slice(0, MOST_MISTAKES).map(({path, message, unknown}) => ({
		line: tree.lineOf(path),
		path,
		message: unknown ? `${message}; ${adviceOn(unknown.name, unknown.known)}` : message,
	}));
	return told([...slips, ...mistakes], found);
}

function told(mistakes: readonly Mistake[], found: number): PackReading {
	const first = mistakes.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0)).slice(0, MOST_MISTAKES);
	const rest = found > first.length ? [{message: `and ${counted(found - first.length, 'more mistake')}`}] : [];
	return {mistakes: [...first, ...rest]};
}

/** In the form that compilers use, which editors can jump to. */
export function mistakeInWords(file: string, {line, path = [], message}: Mistake): string {
	const field = path.findLast(step => typeof step === 'string');
	const isNamed = field === undefined || message.includes(`"${field}"`);
	return printable(`${file}${line ? `:${line}` : ''}: ${isNamed ? '' : `${field.slice(0, 40)}: `}${message}`);
}

function examine(data: unknown): {pack?: Pack; problems: readonly ContentProblem[]} {
	if (!isObject(data)) {
		return {problems: [{path: [], message: `expected a pack, which starts with "format: ${PACK_FORMAT}" and a name`}]};
	}
	if (typeof data['format'] === 'number' && data['format'] > PACK_FORMAT) {
		return {problems: [{path: ['format'], message: 'this pack is for a newer Crumbfall; update the game'}]};
	}
	const checked = checkShape(packShape, data);
	if ('value' in checked) {
		const pack = checked.value;
		return {pack, problems: [...packProblems(BUILT_IN, pack), ...unpainted(pack)]};
	}
	const names = [...packProblems(BUILT_IN, outlineOf(data))].filter(problem => problem.unknown);
	return {problems: [...checked.problems, ...names]};
}

function unpainted(pack: Pack): ContentProblem[] {
	return editsOf(pack).flatMap(edit => {
		const letters = paintedLetters(edit.table);
		return spriteOf(edit).flatMap((row, place) => {
			const stray = Array.from(row).find(letter => letter !== CLEAR && !letters.includes(letter));
			const message = `"${stray ?? ''}" is no colour; expected a dot or one of ${letters}`;
			return stray === undefined ? [] : {path: [...edit.path, 'sprite', place], message};
		});
	});
}
