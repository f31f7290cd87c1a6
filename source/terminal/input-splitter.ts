/* eslint-disable no-control-regex */

import {type Input, inputOfSequence, keyOfCharacter} from './keys.js';

export const MAX_PASTE_LENGTH = 4096;
export const STATUS_REPLY = '\u001B[0n';

const ESCAPE = '\u001B';
const PASTE_START = '\u001B[200~';
const PASTE_END = '\u001B[201~';

/** Milliseconds of silence after which Esc was a key of its own, its next character one with Alt, and the rest lost. */
const PATIENCE = {escape: 100, alt: 1000, paste: 1000, rest: 5000};
/** Of a longer unfinished sequence only the two ends are kept, which is enough to find where it stops. */
const LONGEST_KEPT = 256;

/** The forms that can follow an Esc: how each starts and goes on, and how it ends. The first that fits counts. */
const FORMS: readonly (readonly [start: RegExp, end: RegExp])[] = [
	// The oldest kind of mouse report, the Linux console's function keys, and rxvt's keys with Shift.
	[/\[M[^\0-\x1F]{0,2}/, /[^\0-\x1F]/],
	[/\[\[/, /[@-~]/],
	[/\[\d+(?=\$)/, /\$/],
	// Most keys and reports, the keypad, and the names of character sets.
	[/\[[ -?]*/, /[@-~]/],
	[/[NO][\d;]*/, /[ -~]/],
	[/[ -/]+/, /[0-~]/],
	// A reply with text in it.
	[/[\]PX^_][^\0-\x08\x0E-\x1F\x9C]*/, /[\x07\x9C]|\x1B\\|\x1B$/],
	// A key with Alt. With Ctrl-C, Ctrl-Z or Ctrl-\ the Esc is taken for a key of its own, so that those always work.
	[/\x1B[[O][\d;]*(?=[A-DFH~]|$)/, /[A-DFH~]/],
	[/(?=[^\x03\x1A-\x1C])/, /[^]/],
];
/** The end is optional, so that a sequence that something else cuts short is dropped as far as it got. */
const SEQUENCES = FORMS.map(([start, end]) => new RegExp(`\\x1B${start.source}(${end.source})?`, 'uy'));
const LATE_TAIL = /^(?:\[|[O\]P^_].)/;

/** Splits what a terminal sends into keys, reports and replies, however it is cut into chunks. */
export class InputSplitter {
	#rest = '';
	#pasted: string | undefined;
	#afterReturn = false;
	/** Whether an Esc has just been taken for a key, though a very slow link may yet bring the rest of a sequence. */
	#afterEscape = false;

	/** How long to wait for more input before calling `flush`; nothing if no key is half read. */
	get patience(): number | undefined {
		if (this.#pasted !== undefined) return PATIENCE.paste;
		if (this.#rest === '') return this.#afterEscape ? PATIENCE.alt : undefined;
		if (isOnlyEscapes(this.#rest)) return PATIENCE.escape;
		return this.#rest.length === 2 ? PATIENCE.alt : PATIENCE.rest;
	}

	split(chunk: string): Input[] {
		// The terminal may answer in the middle of anything else, such as a long paste.
		return chunk
			.split(STATUS_REPLY)
			.flatMap((part, place): Input[] => (place === 0 ? this.read(part) : [{reply: 'status'}, ...this.read(part)]));
	}

	flush(): Input[] {
		const [rest, pasted] = [this.#rest, this.#pasted];
		this.#afterEscape = isOnlyEscapes(rest);
		this.#rest = '';
		this.#pasted = undefined;
		if (pasted !== undefined) return [{name: 'paste', text: pasted}];
		return this.#afterEscape ? Array.from(rest, () => ({name: 'escape'})) : [];
	}

	private read(chunk: string): Input[] {
		if (chunk === '') return [];
		let text = (this.#afterEscape && LATE_TAIL.test(chunk) ? ESCAPE : this.#rest) + chunk;
		const inputs: Input[] = [];
		let at = 0;
		while (at < text.length) {
			if (this.#pasted === undefined) text = withC1SpeltOut(text, at);
			const taken = this.#pasted === undefined ? this.readKey(text, at, inputs) : this.readPaste(text, at, inputs);
			if (taken === 0) break;
			at += taken;
		}
		const rest = text.slice(at);
		this.#rest = rest.length > LONGEST_KEPT ? rest.slice(0, LONGEST_KEPT - 1) + rest.slice(-1) : rest;
		this.#afterEscape = false;
		return inputs;
	}

	/** Returns how much it has read, which is nothing if more must come first. */
	private readKey(text: string, at: number, inputs: Input[]): number {
		const [sequence, end] = text[at] === ESCAPE ? sequenceAt(text, at) : [];
		const piece = sequence ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
		const isLast = at + piece.length === text.length;
		if (sequence !== undefined && isLast && (end === undefined || end === ESCAPE)) return 0;
		if (piece === ESCAPE && (isLast || text.slice(at) === ESCAPE + ESCAPE)) return 0;

		const input = sequence === undefined ? keyOfCharacter(piece) : end && inputOfSequence(piece.slice(1));
		if (piece === PASTE_START) this.#pasted = '';
		else if (input && !(piece === '\n' && this.#afterReturn)) inputs.push(input);
		this.#afterReturn = piece === '\r';
		return piece.length;
	}

	private readPaste(text: string, at: number, inputs: Input[]): number {
		const pasted = this.#pasted ?? '';
		if (text.startsWith(PASTE_END, at)) {
			inputs.push({name: 'paste', text: pasted});
			this.#pasted = undefined;
			return PASTE_END.length;
		}
		if (text.startsWith(STATUS_REPLY, at)) {
			inputs.push({reply: 'status'});
			return STATUS_REPLY.length;
		}
		const ahead = text.slice(at, at + PASTE_END.length);
		if (PASTE_END.startsWith(ahead) || STATUS_REPLY.startsWith(ahead)) return 0;
		const next = text.indexOf(ESCAPE, at + 1);
		const piece = text.slice(at, next === -1 ? undefined : next);
		this.#pasted = pasted + piece.slice(0, MAX_PASTE_LENGTH - pasted.length);
		return piece.length;
	}
}

function sequenceAt(text: string, at: number): readonly (string | undefined)[] {
	for (const pattern of SEQUENCES) {
		pattern.lastIndex = at;
		const match = pattern.exec(text);
		if (match) return match;
	}
	return [];
}

function isOnlyEscapes(text: string): boolean {
	return text === ESCAPE || text === ESCAPE + ESCAPE;
}

/** The control characters from 128 to 159 are each short for Esc and a letter or sign. */
function withC1SpeltOut(text: string, at: number): string {
	const code = text.charCodeAt(at);
	return code < 128 || code > 159
		? text
		: text.slice(0, at) + ESCAPE + String.fromCharCode(code - 64) + text.slice(at + 1);
}
