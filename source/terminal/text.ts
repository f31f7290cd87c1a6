import {BLANK, COVERED, Grid} from './grid.js';
import type {ScreenSize} from './layer.js';
import type {Painter} from './painter.js';
import type {Colour} from './picture.js';

/** The game paints its own page, so it reads the same whether the terminal is light or dark. */
export const PAGE: Colour = 0x14101f;
export const PAGE_TEXT: Colour = 0xd9d4ea;

export type TextCell = {
	readonly column: number;
	readonly glyph: string;
	readonly width: number;
	readonly colour: Colour | undefined;
	readonly background: Colour | undefined;
	readonly style: number;
};

export type TextRow = {
	/** Blanks with no background are left out, so that what lies under them shows. */
	readonly cells: readonly TextCell[];
	/** Whether terminals may disagree on the width of any glyph in it. */
	readonly doubtful: boolean;
};

/** The page with its text, each row made ready once for all the frames until it changes. */
export class TextSheet {
	readonly #painter: Painter;
	readonly #blank: Grid;
	readonly #grid: Grid;
	#rows: readonly TextRow[] = [];
	/** The cells that hold text, for each row. */
	readonly #inked: number[][] = [];

	constructor({columns, rows}: ScreenSize, painter: Painter) {
		this.#painter = painter;
		this.#blank = new Grid(columns, rows, painter.textInk(PAGE));
		this.#grid = new Grid(columns, rows, painter.textInk(PAGE));
	}

	/** Starts a frame. Only the rows whose text is new count as touched. */
	layDown(frame: Grid, rows: readonly TextRow[]): void {
		for (let row = 0; row < frame.rows; row++) if (rows[row] !== this.#rows[row]) this.write(row, rows[row]);
		this.#rows = rows;
		frame.copy(this.#grid);
		this.#grid.touchedRows.fill(0);
	}

	/** Puts the text back on top of any picture that has been painted over it. */
	bringForward(frame: Grid): void {
		for (let row = 0; row < frame.rows; row++) {
			if (frame.touchedRows[row]) for (const cell of this.#inked[row] ?? []) frame.copyCell(cell, this.#grid);
		}
	}

	private write(row: number, {cells, doubtful}: TextRow = {cells: [], doubtful: false}): void {
		const [grid, painter] = [this.#grid, this.#painter];
		const {ascii} = painter.look;
		const inked: number[] = (this.#inked[row] = []);
		grid.copyRow(row, this.#blank);
		grid.doubtfulRows[row] = Number(doubtful && !ascii);
		for (const {column, glyph, width, colour = PAGE_TEXT, background = PAGE, style} of cells) {
			if (column + width > grid.columns) break;
			for (let part = 0; part < width; part++) {
				const cell = row * grid.columns + column + part;
				const shown = part === 0 ? painter.glyph(glyph) : ascii ? BLANK : COVERED;
				grid.set(cell, shown, painter.textInk(colour), painter.textInk(background), style);
				inked.push(cell);
			}
		}
	}
}
