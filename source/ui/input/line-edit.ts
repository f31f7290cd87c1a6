import {printable} from '../../domain/text.js';
import {charactersOf} from '../../terminal/glyphs.js';
import {MAX_PASTE_LENGTH} from '../../terminal/input-splitter.js';
import type {Key} from '../../terminal/keys.js';

/** A line of text, on either side of its cursor. */
export type EditedLine = {readonly before: string; readonly after: string};

/** How far a key reaches from the cursor: back if it is negative. */
type Reach = (line: EditedLine) => number;

const lastCharacter: Reach = ({before}) => -(charactersOf(before).at(-1)?.length ?? 0);
const nextCharacter: Reach = ({after}) => charactersOf(after)[0]?.length ?? 0;
const lastWord: Reach = ({before}) => -wordLength(Array.from(before).reverse().join(''));
const nextWord: Reach = ({after}) => wordLength(after);
const lastSpace: Reach = ({before}) => before.trimEnd().lastIndexOf(' ') + 1 - before.length;
const start: Reach = ({before}) => -before.length;
const end: Reach = ({after}) => after.length;

/** The keys are those of a shell. */
const MOVES: Readonly<Record<string, Reach>> = {
	left: lastCharacter,
	'ctrl-b': lastCharacter,
	right: nextCharacter,
	'ctrl-f': nextCharacter,
	'alt-left': lastWord,
	'alt-b': lastWord,
	'alt-right': nextWord,
	'alt-f': nextWord,
	home: start,
	'ctrl-a': start,
	end,
	'ctrl-e': end,
};
const DELETIONS: Readonly<Record<string, Reach>> = {
	backspace: lastCharacter,
	delete: nextCharacter,
	'ctrl-d': nextCharacter,
	'alt-backspace': lastWord,
	'alt-delete': nextWord,
	'alt-d': nextWord,
	'ctrl-w': lastSpace,
	'ctrl-u': start,
	'ctrl-k': end,
};

/** The line after a key; nothing if the key does not edit. */
export function edited(line: EditedLine, key: Key): EditedLine | undefined {
	const {before, after} = line;
	if (key.text !== undefined) {
		const room = MAX_PASTE_LENGTH - before.length - after.length;
		return {before: before + (key.name === 'paste' ? oneLine(key.text) : key.text).slice(0, Math.max(0, room)), after};
	}
	const name = key.byWord ? `alt-${key.name}` : key.name;
	const reach = (MOVES[name] ?? DELETIONS[name])?.(line);
	if (reach === undefined) return undefined;
	const [text, to] = [before + after, before.length + reach];
	if (name in MOVES) return {before: text.slice(0, to), after: text.slice(to)};
	return reach < 0 ? {before: text.slice(0, to), after} : {before, after: text.slice(to)};
}

/** Up to the end of the first run of letters and digits. */
function wordLength(text: string): number {
	return /^[^\p{L}\p{N}]*[\p{L}\p{N}\p{M}]*/u.exec(text)?.[0].length ?? 0;
}

function oneLine(pasted: string): string {
	return printable(pasted.replace(/[\r\n]+$/, '').replaceAll(/[\t\r\n]+/g, ' '));
}
