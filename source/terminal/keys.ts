/* eslint-disable no-control-regex */

export type Key = {
	/** `enter`, `up`, `ctrl-c`, `paste` and the like, or a character in lower case. */
	readonly name: string;
	/** What a text field would take. */
	readonly text?: string;
};

/** Not a key: the terminal's answer to `ASK_STATUS`. */
export const STATUS_REPLY = 'status-reply';
export const MAX_PASTE_LENGTH = 4096;

const ESCAPE = '\u001B';
const PASTE_START = '\u001B[200~';
const PASTE_END = '\u001B[201~';
const REPLY = '\u001B[0n';
const SEQUENCE = /\u001B(?:\[\[[A-E]|\[[0-?]{0,32}[ -/]{0,2}[@-Z\\-~]|O[A-DFHMP-S])/y;
const UNFINISHED = /\u001B(?:\[\[|\[[0-?]{0,32}[ -/]{0,2}|O)?$/y;

/** Milliseconds of silence after which Esc was a key of its own, and after which the rest of anything else is lost. */
const PATIENCE = {escape: 15, rest: 1000};

const CONTROLS: Readonly<Record<string, string>> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\b': 'backspace',
	'\u007F': 'backspace',
	[ESCAPE]: 'escape',
};

/** By what is left of a sequence without its opening and its modifiers. */
const SEQUENCES: Readonly<Record<string, string>> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	M: 'enter',
	'1~': 'home',
	'7~': 'home',
	'4~': 'end',
	'8~': 'end',
	'3~': 'delete',
	'5~': 'page-up',
	'6~': 'page-down',
	'0n': STATUS_REPLY,
};

/** Splits a terminal's input into keys, however it is cut into chunks. Unknown sequences are dropped whole. */
export class KeySplitter {
	#rest = '';
	#pasted: string | undefined;
	#previous = '';

	/** How long to wait for more input before calling `flush`; nothing if no key is half read. */
	get patience(): number | undefined {
		if (this.#pasted !== undefined) return PATIENCE.rest;
		if (this.#rest === '') return undefined;
		return this.#rest === ESCAPE ? PATIENCE.escape : PATIENCE.rest;
	}

	split(chunk: string): Key[] {
		// A slow link can hold back the tail of a sequence, which must not be read as letters and digits.
		const late = this.#previous === ESCAPE && this.#rest === '' && /^\[[\dA-D]/.test(chunk);
		const input = (late ? ESCAPE : this.#rest) + chunk;
		const keys: Key[] = [];
		let at = 0;
		while (at < input.length) {
			const taken = this.#pasted === undefined ? this.readKey(input, at, keys) : this.readPaste(input, at, keys);
			if (taken === 0) break;
			at += taken;
		}
		this.#rest = input.slice(at);
		return keys;
	}

	flush(): Key[] {
		const [rest, pasted] = [this.#rest, this.#pasted];
		this.#previous = rest;
		this.#rest = '';
		this.#pasted = undefined;
		if (pasted !== undefined) return [{name: 'paste', text: pasted}];
		return rest === ESCAPE ? [{name: 'escape'}] : [];
	}

	private readKey(input: string, at: number, keys: Key[]): number {
		if (matchAt(UNFINISHED, input, at)) return 0;
		const sequence = matchAt(SEQUENCE, input, at);
		const piece = sequence ?? String.fromCodePoint(input.codePointAt(at) ?? 0);
		const key = sequence ? keyOfSequence(sequence) : keyOfCharacter(piece);
		if (piece === PASTE_START) this.#pasted = '';
		else if (key && !(piece === '\n' && this.#previous === '\r')) keys.push(key);
		this.#previous = piece;
		return piece.length;
	}

	private readPaste(input: string, at: number, keys: Key[]): number {
		const text = this.#pasted ?? '';
		if (input.startsWith(PASTE_END, at)) {
			keys.push({name: 'paste', text});
			this.#pasted = undefined;
			return PASTE_END.length;
		}
		// A long paste is sent in parts, and the terminal may answer between them.
		if (input.startsWith(REPLY, at)) {
			keys.push({name: STATUS_REPLY});
			return REPLY.length;
		}
		const ahead = input.slice(at, at + PASTE_END.length);
		if (PASTE_END.startsWith(ahead) || REPLY.startsWith(ahead)) return 0;
		const next = input.indexOf(ESCAPE, at + 1);
		const piece = input.slice(at, next === -1 ? undefined : next);
		this.#pasted = text + piece.slice(0, MAX_PASTE_LENGTH - text.length);
		return piece.length;
	}
}

function matchAt(pattern: RegExp, input: string, at: number): string | undefined {
	pattern.lastIndex = at;
	return pattern.exec(input)?.[0];
}

function keyOfSequence(sequence: string): Key | undefined {
	const bare = sequence
		.slice(2)
		.replace(/;\d+/, '')
		.replace(/^1(?=[A-Z])/, '');
	const name = SEQUENCES[bare];
	return name === undefined ? undefined : {name};
}

function keyOfCharacter(character: string): Key | undefined {
	const name = CONTROLS[character];
	if (name !== undefined) return {name};
	if (character < ' ') return {name: `ctrl-${String.fromCharCode(character.charCodeAt(0) + 64).toLowerCase()}`};
	if (/\p{Cc}/u.test(character)) return undefined;
	return {name: character === ' ' ? 'space' : character.toLowerCase(), text: character};
}
