import {COVERED, glyphBytes, Grid} from './grid.js';
import type {Layer, ScreenSize} from './layer.js';
import type {Look} from './look.js';
import {Painter} from './painter.js';
import {Pen} from './pen.js';
import {type TextRow, TextSheet} from './text.js';

/** A terminal that knows these shows nothing of a frame until it has all of it. */
const WHOLE_FRAME = {opening: '\u001B[?2026h', closing: '\u001B[?2026l'};
/** No cell has it, so every cell of the first frame differs. */
const UNKNOWN_INK = -2;
const HASH_BITS = 9;
/** As a 32-bit fraction. A multiple of it spreads colours that are alike. */
const GOLDEN_RATIO = 0x9e3779b1;
const ASCII_OR_DRAWING = /^[ -~─-▟]$/;

/** Room for the counts of one sort. */
const ends = new Int32Array(2 ** HASH_BITS);

/** Stacks layers and text into frames, and remembers what the terminal shows. Its first frame paints every cell. */
export class Compositor {
	readonly #painter: Painter;
	readonly #pen: Pen;
	readonly #sheet: TextSheet;
	/** Room for the cells that differ in one frame, and for sorting them. */
	readonly #changed: Int32Array;
	readonly #sorting: Int32Array;
	#shown: Grid;
	#spare: Grid;
	#hasDrawn = false;

	constructor(size: ScreenSize, look: Look) {
		this.#painter = new Painter(look);
		this.#pen = new Pen(look.depth, WHOLE_FRAME);
		this.#changed = new Int32Array(size.columns * size.rows);
		this.#sorting = new Int32Array(this.#changed.length);
		this.#sheet = new TextSheet(size, this.#painter);
		this.#shown = new Grid(size.columns, size.rows, UNKNOWN_INK);
		this.#spare = new Grid(size.columns, size.rows);
	}

	/** What to write to the terminal; nothing if no cell has changed. The next frame reuses the same memory. */
	frame(text: readonly TextRow[], layers: readonly Layer[], clock: number): Buffer {
		const grid = this.#spare;
		const surface = {grid, painter: this.#painter, clock};
		this.#sheet.layDown(grid, text);
		for (const layer of layers) if (!layer.above) layer.paint(surface);
		this.#sheet.bringForward(grid);
		for (const layer of layers) if (layer.above) layer.paint(surface);

		this.writeChanges(grid);
		this.#spare = this.#shown;
		this.#shown = grid;
		this.#hasDrawn = true;
		return this.#pen.lift();
	}

	private writeChanges(next: Grid): void {
		const shown = this.#shown;
		const changed = this.#changed;
		let count = 0;
		for (let row = 0; row < next.rows; row++) {
			if (next.touchedRows[row] === 0 && shown.touchedRows[row] === 0) continue;
			const longer = next.listDifferences(row, shown, changed, count);
			if (next.doubtfulRows[row] === 0 && shown.doubtfulRows[row] === 0) count = longer;
			else if (longer > count) this.writeDoubtfulRow(next, row);
		}
		const cells = changed.subarray(0, count);
		// A first frame goes from the top down, since on a slow link it is seen to arrive.
		if (this.#hasDrawn && count > 0) sortByColour(cells, this.#sorting, next);
		this.writeCells(next, cells);
	}

	private writeCells(next: Grid, cells: Int32Array): void {
		const pen = this.#pen;
		let [cursor, rowEnd] = [-1, -1];
		for (let at = 0; at < cells.length; at++) {
			const cell = cells[at] ?? 0;
			if (cell < cursor || cell >= rowEnd) {
				const row = Math.floor(cell / next.columns);
				pen.code('H', row + 1, cell - row * next.columns + 1);
				rowEnd = (row + 1) * next.columns;
			} else if (cell > cursor) pen.code('C', cell - cursor);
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

/**
 * Puts cells of the same colours together, and otherwise keeps their order. A colour takes twice the bytes of a move, and
 * pixel art uses few colours in many places, so this spares much of a frame. `spare` is at least as long as `cells`.
 */
function sortByColour(cells: Int32Array, spare: Int32Array, grid: Grid): void {
	sortByHash(cells, spare, cells.length, cell => grid.inkAt(cell));
	sortByHash(spare, cells, cells.length, cell => grid.backgroundAt(cell));
}

/** A counting sort, which keeps the order of equals. Two colours that share a hash only cost some bytes. */
function sortByHash(from: Int32Array, to: Int32Array, count: number, colourAt: (cell: number) => number): void {
	const hashAt = (at: number): number => Math.imul(colourAt(from[at] as number), GOLDEN_RATIO) >>> (32 - HASH_BITS);
	ends.fill(0);
	for (let at = 0; at < count; at++) (ends[hashAt(at)] as number)++;
	for (let hash = 1; hash < ends.length; hash++) (ends[hash] as number) += ends[hash - 1] as number;
	for (let at = count - 1; at >= 0; at--) to[--(ends[hashAt(at)] as number)] = from[at] as number;
}
