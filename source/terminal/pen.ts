import {BLANK, BOLD, glyphBytes, type Grid, INVERSE} from './grid.js';
import {DEFAULT_INK} from './inks.js';
import type {ColourDepth} from './look.js';

const [ESCAPE, BRACKET, SEMICOLON, ZERO, LETTER_M] = [0x1b, 0x5b, 0x3b, 0x30, 0x6d];
/** The parameter of a layer's first colour. The others count on from it. */
const [TEXT, BACKGROUND] = [30, 40];
const [EXTENDED, DEFAULT, BRIGHT] = [8, 9, 60];
/** No code that the pen writes is longer. */
const LONGEST_CODE = 64;
const RESET = '\u001B[0m';
const NOTHING = Buffer.alloc(0);

/**
 * Writes cells, and of their colours only what differs from those that the terminal is set to, starting from a reset.
 * It gathers bytes, because thousands of tiny strings a frame cost more to join than all else that is done to them.
 */
export class Pen {
	readonly #depth: ColourDepth;
	#bytes = Buffer.allocUnsafe(16 * 1024);
	readonly #start: number;
	readonly #closing: Buffer;
	#length: number;
	#ink = DEFAULT_INK;
	#background = DEFAULT_INK;
	#style = 0;

	/** Whatever is lifted lies between the `opening` and the `closing`. */
	constructor(depth: ColourDepth, {opening = '', closing = ''} = {}) {
		this.#depth = depth;
		this.#length = this.#start = this.#bytes.write(opening);
		this.#closing = Buffer.from(RESET + closing);
	}

	/** All that has been written since the last time, and a reset. The next writing overwrites it. */
	lift(): Buffer {
		if (this.#length === this.#start) return NOTHING;
		this.append(this.#closing);
		const codes = this.#bytes.subarray(0, this.#length);
		this.#ink = this.#background = DEFAULT_INK;
		this.#style = 0;
		this.#length = this.#start;
		return codes;
	}

	write(grid: Grid, cell: number): void {
		this.dip(grid, cell);
		this.append(glyphBytes(grid.glyphAt(cell)));
	}

	/** A control sequence, such as `H` to move the cursor. */
	code(letter: string, first: number, second?: number): void {
		this.begin();
		this.parameter(first);
		if (second !== undefined) this.parameter(second);
		this.#bytes[this.#length - 1] = letter.charCodeAt(0);
	}

	/** Takes up the colours of a cell. */
	dip(grid: Grid, cell: number): void {
		const style = grid.styleAt(cell);
		const background = grid.backgroundAt(cell);
		const ink = grid.glyphAt(cell) !== BLANK || style & INVERSE ? grid.inkAt(cell) : this.#ink;
		if (style === this.#style && ink === this.#ink && background === this.#background) return;
		this.begin();
		if ((style ^ this.#style) & BOLD) this.parameter(style & BOLD ? 1 : 22);
		if ((style ^ this.#style) & INVERSE) this.parameter(style & INVERSE ? 7 : 27);
		if (ink !== this.#ink) this.colour(TEXT, ink);
		if (background !== this.#background) this.colour(BACKGROUND, background);
		this.#bytes[this.#length - 1] = LETTER_M;
		this.#style = style;
		this.#ink = ink;
		this.#background = background;
	}

	private colour(layer: number, ink: number): void {
		if (ink === DEFAULT_INK) this.parameter(layer + DEFAULT);
		else if (this.#depth === '16') this.parameter(ink < 8 ? layer + ink : layer + BRIGHT + ink - 8);
		else {
			this.parameter(layer + EXTENDED);
			this.parameter(this.#depth === '256' ? 5 : 2);
			if (this.#depth !== '256') {
				this.parameter(ink >> 16);
				this.parameter((ink >> 8) & 0xff);
			}
			this.parameter(ink & 0xff);
		}
	}

	private append(bytes: Buffer): void {
		this.makeRoom(bytes.length);
		for (let at = 0; at < bytes.length; at++) this.#bytes[this.#length++] = bytes[at] ?? 0;
	}

	private begin(): void {
		this.makeRoom(LONGEST_CODE);
		this.#bytes[this.#length++] = ESCAPE;
		this.#bytes[this.#length++] = BRACKET;
	}

	/** A number and a semicolon. A code's letter takes the place of its last semicolon. */
	private parameter(value: number): void {
		const bytes = this.#bytes;
		const end = this.#length + (value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : 4);
		for (let at = end - 1, rest = value; at >= this.#length; at--, rest = (rest / 10) | 0)
			bytes[at] = ZERO + (rest % 10);
		bytes[end] = SEMICOLON;
		this.#length = end + 1;
	}

	private makeRoom(bytes: number): void {
		if (this.#length + bytes <= this.#bytes.length) return;
		this.#bytes = Buffer.concat([this.#bytes], 2 * (this.#length + bytes));
	}
}
