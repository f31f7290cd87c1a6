import {asciiFor} from './ascii.js';
import {COVERED, type Grid} from './grid.js';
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

export function paintText(grid: Grid, painter: Painter, rows: readonly TextRow[]): void {
	const {ascii} = painter.look;
	for (const [row, {cells, doubtful}] of rows.slice(0, grid.rows).entries()) {
		grid.doubtfulRows[row] = Number(doubtful && !ascii);
		for (const {column, glyph, width, colour = PAGE_TEXT, background = PAGE, style} of cells) {
			if (column + width > grid.columns) break;
			const cell = row * grid.columns + column;
			const ink = painter.textInk(colour);
			const paper = painter.textInk(background);
			grid.set(cell, ascii ? asciiFor(glyph) : glyph, ink, paper, style);
			for (let more = 1; more < width; more++) grid.set(cell + more, ascii ? ' ' : COVERED, ink, paper, style);
		}
	}
}
