import {BLANK, BOLD, glyphBytes, type Grid, INVERSE} from './grid.js';
import {DEFAULT_INK} from './inks.js';
import type {ColourDepth} from './look.js';

const [ESCAPE, BRACKET, SEMICOLON, ZERO, LETTER_M] = [0x1b, 0x5b, 0x3b, 0x30, 0x6d];
/** The parameter of a layer's first colour. The others count on from it. */
const [TEXT, BACKGROUND] = [30, 40];
const [EXTENDED, DEFAULT, BRIGHT] = [8, 9, 60];
/** No code that the pen writes is longer. */
const LONGEST_CODE = 64;

/**
 * Writes cells, and of their colours only what differs from those that the terminal is set to, starting from a reset.
 * It gathers bytes, because thousands of tiny strings a frame cost more to join than all else that is done to them.
 */
export class Pen {
	readonly #depth: ColourDepth;
	#bytes = Buffer.allocUnsafe(16 * 1024);
	#length = 0;
	#ink = DEFAULT_INK;
	#background = DEFAULT_INK;
	#style = 0;

	constructor(depth: ColourDepth) {
		this.#depth = depth;
	}

	/** All that has been written since the last time, and a reset. */
	lift(): string {
		if (this.#length === 0) return '';
		this.code('m', 0);
		const codes = this.#bytes.toString('utf8', 0, this.#length);
		this.#ink = this.#background = DEFAULT_INK;
		this.#length = this.#style = 0;
		return codes;
	}

	write(grid: Grid, cell: number): void {
		this.dip(grid, cell);
		const glyph = glyphBytes(grid.glyphAt(cell));
		this.makeRoom(glyph.length);
		for (let at = 0; at < glyph.length; at++) this.#bytes[this.#length++] = glyph[at] ?? 0;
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
