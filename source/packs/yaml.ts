// YAML text into plain data, with the line of each value.

import {
	type Document,
	type ErrorCode,
	isAlias,
	isMap,
	isNode,
	isPair,
	isScalar,
	isSeq,
	LineCounter,
	type Pair,
	parseDocument,
	type Scalar,
	visit,
} from 'yaml';
import {quoted} from '../domain/text.js';
import type {Path} from '../domain/uprising/references.js';
import {formatNumber} from '../domain/words.js';
import {holdsMoreThan} from '../storage/json.js';

export const MOST_ALIASES = 500;
/** With every alias written out. */
export const MOST_VALUES = 50_000;

/** `message` is a clause. A mistake of the whole file has no line. */
export type Mistake = {readonly line?: number; readonly path?: Path; readonly message: string};

export type Parsed = {
	readonly mistakes: readonly Mistake[];
	/** Absent if the text could not be made sense of. */
	readonly tree?: {readonly data: unknown; readonly lineOf: (path: Path) => number};
};

const QUOTE_IT = 'check the indentation, and put quotes around text that holds a colon';

/** For the library's errors whose own words would leave an author guessing. */
const PLAINER: Partial<Record<ErrorCode, string>> = {
	BLOCK_AS_IMPLICIT_KEY: `this line or the next is out of place; ${QUOTE_IT}`,
	MULTILINE_IMPLICIT_KEY: 'expected a field, a colon and a space, as in "name: Baker"',
	MULTIPLE_DOCS: 'a file holds one pack; remove this line of dashes',
	RESOURCE_EXHAUSTION: 'the values are nested too deeply',
	TAB_AS_INDENT: 'expected spaces to indent, not a tab',
	TAG_RESOLVE_FAILED: 'a pack holds no tags; put quotes around text that starts with "!"',
};

export function parseYaml(text: string): Parsed {
	const lines = new LineCounter();
	const document = parseDocument(withPlainSpaces(text), {
		lineCounter: lines,
		schema: 'core',
		merge: false,
		prettyErrors: false,
		resolveKnownTags: false,
		stringKeys: true,
		// The library's own check takes quadratic time.
		uniqueKeys: false,
	});
	const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
	const errors = [...document.errors, ...document.warnings];
	if (errors.length > 0) {
		// Either of these throws out all that follows it.
		const fence = text.split('\n').findIndex(line => line.startsWith('```'));
		const tabs = errors.filter(({code}) => code === 'TAB_AS_INDENT');
		if (fence !== -1)
			return {mistakes: [{line: fence + 1, message: 'backticks are no part of a pack; remove each such line'}]};
		const mistakes = (tabs.length > 0 ? tabs : errors).map(({code, message, pos}) => ({
			line: lineAt(pos[0]),
			message: PLAINER[code] ?? `this is not YAML (${message.slice(0, 200)}); check the indentation and brackets`,
		}));
		// One slip often sets off several errors on its line.
		return {mistakes: [...new Map(mistakes.reverse().map(mistake => [mistake.line, mistake])).values()].reverse()};
	}
	const {slips, badAliases} = tidy(document, lineAt);
	if (badAliases.length > 0) return {mistakes: [...slips, ...badAliases]};
	// An alias is only a reference until the values are counted, which also stops one that holds itself.
	const data: unknown = document.toJS({maxAliasCount: -1});
	if (holdsMoreThan(MOST_VALUES, data)) {
		return {
			mistakes: [{message: `a pack holds at most ${formatNumber(MOST_VALUES)} values, with its aliases written out`}],
		};
	}
	return {mistakes: slips, tree: {data, lineOf: path => lineOf(document, path, lineAt)}};
}

/** Text pasted from a web page is indented with no-break spaces, and YAML minds a tab even on a blank line. */
function withPlainSpaces(text: string): string {
	const lines = text.replaceAll('\u00A0', ' ').split(/\r\n?|\n/);
	return lines.map(line => line.trimEnd()).join('\n');
}

/** Puts every text but a sprite on one line and in one Unicode form, and finds what `toJS` would pass over or throw at. */
function tidy(document: Document, lineAt: (offset?: number) => number): {slips: Mistake[]; badAliases: Mistake[]} {
	const slips: Mistake[] = [];
	const badAliases: Mistake[] = [];
	const anchors = new Set<string>();
	let aliases = 0;
	visit(document, (_, node, ancestors) => {
		if (!isNode(node)) return;
		const line = lineAt(node.range?.[0]);
		if (isAlias(node)) {
			if (++aliases === MOST_ALIASES + 1)
				badAliases.push({line, message: `a pack has at most ${MOST_ALIASES} aliases`});
			if (anchors.has(node.source)) return;
			const message = `there is no anchor ${quoted(node.source)} above; put quotes around text that starts with "*"`;
			return void badAliases.push({line, message});
		}
		if (node.anchor !== undefined) anchors.add(node.anchor);
		if (isScalar(node) && typeof node.value === 'string') {
			const pair = ancestors.at(-1);
			if (!isSprite(pair)) node.value = node.value.replaceAll(/\n+/g, ' ').trim().normalize('NFC');
			else if (isRunTogether(node, lineAt)) {
				slips.push({line: lineAt(pair.key.range?.[0]), message: 'expected "sprite: |", which keeps the rows apart'});
				// As it was meant, so that the one slip is one mistake.
				node.value = node.value.replaceAll(' ', '\n');
			}
		}
		const keys = new Set<string>();
		for (const {key} of isMap(node) ? node.items : []) {
			if (!isScalar(key)) continue;
			const name = String(key.value).trim();
			// The schema passes over `__proto__` in silence.
			const fault = keys.has(name) ? 'is given twice here' : name === '__proto__' && 'cannot be a field or an id';
			if (fault) slips.push({line: lineAt(key.range?.[0]), message: `${quoted(name)} ${fault}`});
			keys.add(name);
		}
	});
	return {slips, badAliases};
}

function isSprite(pair: unknown): pair is Pair<Scalar> {
	return isPair(pair) && isScalar(pair.key) && pair.key.value === 'sprite';
}

/** Without a "|", YAML joins the lines of a text with spaces. */
function isRunTogether({type, range, value}: Scalar, lineAt: (offset?: number) => number): boolean {
	return type !== 'BLOCK_LITERAL' && lineAt(range?.[0]) !== lineAt(range?.[1]) && String(value).includes(' ');
}

/** The line of the last key of the path that is in the text. A number after a block of text counts its rows. */
function lineOf(document: Document, path: Path, lineAt: (offset?: number) => number): number {
	let node: unknown = document.contents;
	let line = lineAt(document.contents?.range?.[0]);
	for (const step of path) {
		if (isAlias(node)) node = node.resolve(document);
		if (isScalar(node) && node.type === 'BLOCK_LITERAL' && typeof step === 'number') {
			const rows = [...String(node.value).split('\n').entries()].filter(([, row]) => row.trim() !== '');
			return lineAt(node.range?.[0]) + 1 + (rows[step]?.[0] ?? 0);
		}
		const pair = isMap(node) ? node.items.findLast(({key}) => isScalar(key) && key.value === step) : undefined;
		const start: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
		if (!isNode(start)) break;
		line = lineAt(start.range?.[0]);
		node = pair ? pair.value : start;
	}
	return line;
}
