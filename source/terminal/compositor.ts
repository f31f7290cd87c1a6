import {COVERED, glyphBytes, Grid} from './grid.js';
import type {Layer, ScreenSize} from './layer.js';
import type {Look} from './look.js';
import {Painter} from './painter.js';
import {Pen} from './pen.js';
import {type TextRow, TextSheet} from './text.js';

const BEGIN_FRAME = '\u001B[?2026h';
const END_FRAME = '\u001B[?2026l';
const ASCII_OR_DRAWING = /^[ -~─-▟]$/;

/** Stacks layers and text into frames, and remembers what the terminal shows. Its first frame paints every cell. */
export class Compositor {
	readonly #painter: Painter;
	readonly #pen: Pen;
	readonly #size: ScreenSize;
	readonly #sheet: TextSheet;
	#shown: Grid | undefined;
	#spare: Grid | undefined;

	constructor(size: ScreenSize, look: Look) {
		this.#size = size;
		this.#painter = new Painter(look);
		this.#pen = new Pen(look.depth);
		this.#sheet = new TextSheet(size, this.#painter);
	}

	/** What to write to the terminal; nothing if no cell has changed. */
	frame(text: readonly TextRow[], layers: Iterable<Layer>, clock: number): string {
		const grid = this.#spare ?? new Grid(this.#size.columns, this.#size.rows);
		const surface = {grid, painter: this.#painter, clock};
		this.#sheet.layDown(grid, text);
		for (const layer of layers) if (!layer.above) layer.paint(surface);
		this.#sheet.bringForward(grid);
		for (const layer of layers) if (layer.above) layer.paint(surface);

		for (let row = 0; row < grid.rows; row++) this.writeRow(grid, row);
		const changes = this.#pen.lift();
		[this.#shown, this.#spare] = [grid, this.#shown];
		return changes === '' ? '' : BEGIN_FRAME + changes + END_FRAME;
	}

	private writeRow(next: Grid, row: number): void {
		const shown = this.#shown;
		if (shown?.rowMatches(row, next)) return;
		if (next.doubtfulRows[row] === 1 || shown?.doubtfulRows[row] === 1) this.writeDoubtfulRow(next, row);
		else this.writeChangedCells(next, row);
	}

	private writeChangedCells(next: Grid, row: number): void {
		const pen = this.#pen;
		const start = row * next.columns;
		const end = start + next.columns;
		for (let cursor = start; cursor < end;) {
			const cell = this.#shown?.firstDifference(cursor, end, next) ?? cursor;
			if (cell === end) return;
			if (cursor === start) pen.code('H', row + 1, cell - start + 1);
			else if (cursor < cell) pen.code('C', cell - cursor);
			pen.write(next, cell);
			cursor = cell + 1;
		}
	}

	/** However wide the terminal draws a glyph, its own cells are blanked first and the next one lands where it should. */
	private writeDoubtfulRow(next: Grid, row: number): void {
		const pen = this.#pen;
		pen.code('H', row + 1, 1);
		for (let column = 0; column < next.columns; column++) {
			const cell = row * next.columns + column;
			if (next.glyphAt(cell) === COVERED) continue;
			if (ASCII_OR_DRAWING.test(glyphBytes(next.glyphAt(cell)).toString())) {
				pen.write(next, cell);
				continue;
			}
			let width = 1;
			while (next.glyphAt(cell + width) === COVERED) width++;
			pen.dip(next, cell);
			pen.code('X', width);
			pen.write(next, cell);
			pen.code('H', row + 1, column + width + 1);
		}
	}
}
