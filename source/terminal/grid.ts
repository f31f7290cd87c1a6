import {DEFAULT_INK} from './inks.js';

export const BOLD = 1;
export const INVERSE = 2;

/** The glyph of the cell that a wide glyph to its left covers. */
export const COVERED = '';

/** A screenful of cells, row by row, in parallel arrays so that a frame allocates nothing. */
export class Grid {
	readonly columns: number;
	readonly rows: number;
	readonly glyphs: string[];
	readonly inks: Int32Array;
	readonly backgrounds: Int32Array;
	readonly styles: Uint8Array;
	/** 1 for a row that holds a glyph on whose width terminals may disagree. */
	readonly doubtfulRows: Uint8Array;

	constructor(columns: number, rows: number) {
		this.columns = columns;
		this.rows = rows;
		this.glyphs = new Array<string>(columns * rows).fill(' ');
		this.inks = new Int32Array(columns * rows).fill(DEFAULT_INK);
		this.backgrounds = new Int32Array(columns * rows).fill(DEFAULT_INK);
		this.styles = new Uint8Array(columns * rows);
		this.doubtfulRows = new Uint8Array(rows);
	}

	clear(background: number): void {
		this.glyphs.fill(' ');
		this.inks.fill(DEFAULT_INK);
		this.backgrounds.fill(background);
		this.styles.fill(0);
		this.doubtfulRows.fill(0);
	}

	set(cell: number, glyph: string, ink: number, background: number, style: number): void {
		this.glyphs[cell] = glyph;
		// A blank shows no ink, and saying so spares the codes that would set one.
		this.inks[cell] = glyph === ' ' && !(style & INVERSE) ? DEFAULT_INK : ink;
		this.backgrounds[cell] = background;
		this.styles[cell] = glyph === ' ' ? style & INVERSE : style;
	}

	matches(cell: number, other: Grid): boolean {
		return (
			this.backgrounds[cell] === other.backgrounds[cell] &&
			this.inks[cell] === other.inks[cell] &&
			this.glyphs[cell] === other.glyphs[cell] &&
			this.styles[cell] === other.styles[cell]
		);
	}
}
