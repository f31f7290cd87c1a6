// What each character or escape sequence from the terminal means.

import type {Cell} from './layer.js';

export type Key = {
	/** `enter`, `up`, `ctrl-c`, `paste` and the like, or a character in lower case. */
	readonly name: string;
	/** What a text field would take. */
	readonly text?: string;
	/** Set on an arrow with Ctrl or Alt, which in a text field moves by words. */
	readonly byWord?: true;
};

export type Mouse = {readonly name: 'click' | 'point' | 'wheel-up' | 'wheel-down'; readonly cell: Cell};

/** The terminal's answer to a question: that all is well, or where its cursor is. */
export type Reply = {readonly reply: 'status'} | {readonly reply: 'cursor'; readonly cell: Cell};

export type Input = Key | Mouse | Reply;

const CONTROLS: Readonly<Record<string, string>> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\b': 'backspace',
	'\u007F': 'backspace',
	'\u001B': 'escape',
};

/** By a sequence's last letter, or by its number if it ends in a tilde. */
const NAMES: Readonly<Record<string, string>> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	1: 'home',
	7: 'home',
	4: 'end',
	8: 'end',
	3: 'delete',
	5: 'page-up',
	6: 'page-down',
};

/** The keys with Alt that edit text. All others are dropped. */
const WITH_ALT: Readonly<Record<string, string>> = {
	b: 'alt-b',
	d: 'alt-d',
	f: 'alt-f',
	'\b': 'alt-backspace',
	'\u007F': 'alt-backspace',
};

/** In application mode a key of the keypad sends the letter so far above its own character. */
const KEYPAD_OFFSET = 64;
/** The oldest kind of mouse report sends each number as the character so far above it. */
const MOUSE_OFFSET = 32;
const MODIFIERS = {shift: 1, alt: 2, ctrl: 4, locks: 64 | 128};
const BUTTONS = {left: 0, modifiers: 4 | 8 | 16, moving: 32, wheelUp: 64, wheelDown: 65};
const RELEASED = '3';
const FULL_WIDTH = /[\u3000\uFF01-\uFF5E]/;

export function keyOfCharacter(character: string): Key | undefined {
	const name = CONTROLS[character];
	if (name !== undefined) return {name};
	if (character < ' ') return {name: `ctrl-${String.fromCharCode(character.charCodeAt(0) + 64).toLowerCase()}`};
	if (/\p{Cc}/u.test(character)) return undefined;
	const plain = FULL_WIDTH.test(character) ? character.normalize('NFKC') : character;
	return {name: plain === ' ' ? 'space' : plain.toLowerCase(), text: character};
}

/** `body` is what follows the Esc. A sequence that is not known means nothing. */
export function inputOfSequence(body: string): Input | undefined {
	if (body.length === 1) return named(WITH_ALT[body]);
	// Some terminals put a second Esc before a key with Alt.
	if (body.startsWith('\u001B')) return cursorKey(body.slice(1), MODIFIERS.alt);
	if (/^O[IMj-y]$/.test(body)) return keyOfCharacter(String.fromCharCode(body.charCodeAt(1) - KEYPAD_OFFSET));
	return replyOf(body) ?? mouseOf(body) ?? numberedKey(body) ?? cursorKey(body);
}

function named(name: string | undefined): Key | undefined {
	return name === undefined ? undefined : {name};
}

function replyOf(body: string): Reply | undefined {
	if (body === '[0n') return {reply: 'status'};
	const [, row, column] = /^\[(\d+);(\d+)R$/.exec(body) ?? [];
	return row === undefined ? undefined : {reply: 'cursor', cell: {column: Number(column) - 1, row: Number(row) - 1}};
}

function mouseOf(body: string): Mouse | undefined {
	const numbers = /^\[M[ -~]{3}$/.test(body)
		? Array.from(body.slice(2), character => character.charCodeAt(0) - MOUSE_OFFSET)
		: /^\[<(\d+);(\d+);(\d+)M$/.exec(body)?.slice(1).map(Number);
	if (!numbers) return undefined;
	const [code = 0, column = 0, row = 0] = numbers;
	const cell = {column: column - 1, row: row - 1};
	const button = code & ~BUTTONS.modifiers;
	if (button === BUTTONS.left) return {name: 'click', cell};
	if (button === BUTTONS.wheelUp) return {name: 'wheel-up', cell};
	if (button === BUTTONS.wheelDown) return {name: 'wheel-down', cell};
	return button & BUTTONS.moving ? {name: 'point', cell} : undefined;
}

function cursorKey(body: string, held = 0): Key | undefined {
	const [, number = '', modifiers = '1', event, last = ''] =
		/^[[O](\d*)(?:;(\d+)(?::(\d))?)?([A-Z~])$/.exec(body) ?? [];
	const name = last === '~' ? NAMES[number] : Number(number) <= 1 ? NAMES[last] : undefined;
	if (name === undefined || event === RELEASED) return undefined;
	return ((Number(modifiers) - 1) | held) & (MODIFIERS.alt | MODIFIERS.ctrl) ? {name, byWord: true} : {name};
}

/** A key by its code point, as it comes if an earlier program left kitty's protocol or xterm's modifyOtherKeys on. */
function numberedKey(body: string): Key | undefined {
	const {code, modifiers, event} =
		(
			/^\[(?<code>\d{1,5})[\d:]*(?:;(?<modifiers>\d*)(?::(?<event>\d))?[\d:;]*)?u$/.exec(body) ??
			/^\[27;(?<modifiers>\d+);(?<code>\d{1,5})~$/.exec(body)
		)?.groups ?? {};
	if (code === undefined || event === RELEASED) return undefined;
	const character = String.fromCodePoint(Number(code));
	const held = ((Number(modifiers) || 1) - 1) & ~MODIFIERS.locks;
	// Keys without a character, such as Shift itself, have codes of private use.
	if (/[\p{Co}\p{Cs}]/u.test(character)) return undefined;
	if (held === MODIFIERS.ctrl) return {name: `ctrl-${character}`};
	if (held === MODIFIERS.alt) return named(WITH_ALT[character]);
	return held > MODIFIERS.shift ? undefined : keyOfCharacter(held ? character.toUpperCase() : character);
}
