import {colourlessGlyph, isLit} from './colourless.js';
import {BLANK, BOLD, type Grid, INVERSE, numberOf} from './grid.js';
import {DEFAULT_INK, inkFor} from './inks.js';
import type {Look} from './look.js';
import {type Colour, FIGURE, type Label, type Picture} from './picture.js';
import {standInFor} from './stand-ins.js';

const ASCII_LOWER_HALF = numberOf('o');
const QUARTER = numberOf('▗');
const FULL_BLOCK = numberOf('█');
const HALF_SHADE = numberOf('▒');

/** Turns colours, glyphs and pictures into the cells that one terminal can show. */
export class Painter {
	readonly look: Look;
	readonly ink: (colour: Colour) => number;

	readonly #hasHalfBlocks: boolean;
	readonly #glyphs = new Map<string, number>();

	constructor(look: Look) {
		this.look = look;
		this.ink = inkFor(look.depth);
		this.#hasHalfBlocks = look.depth !== 'none' && !look.ascii && (look.shortcoming ?? 'xterm-font') === 'xterm-font';
	}

	textInk(colour: Colour): number {
		return this.ink(colour | FIGURE);
	}

	glyph(text: string): number {
		return this.#glyphs.get(text) ?? this.learnGlyph(text);
	}

	/** Whatever lies outside the grid is cut off. */
	paint(grid: Grid, picture: Picture, left: number, top: number): void {
		const columns = Math.max(0, Math.min(picture.columns, grid.columns - left));
		const rows = Math.min(picture.rows, grid.rows - top);
		for (let row = 0; row < rows; row++) this.paintRow(grid, picture, row, (top + row) * grid.columns + left, columns);
		for (const label of this.labelsOf(picture)) {
			if (label.row >= 0 && label.row < rows)
				this.paintLabel(grid, label, (top + label.row) * grid.columns + left, columns);
		}
	}

	private learnGlyph(text: string): number {
		const glyph = numberOf(standInFor(text, this.look));
		this.#glyphs.set(text, glyph);
		return glyph;
	}

	private labelsOf({labels, sketches = []}: Picture): readonly Label[] {
		return this.look.depth === 'none' ? [...sketches.flatMap(sketch => sketch()), ...labels] : labels;
	}

	private paintRow(grid: Grid, picture: Picture, row: number, start: number, columns: number): void {
		if (this.#hasHalfBlocks) {
			grid.setHalfBlocks(start, columns, picture, row, this.ink);
			return;
		}
		const first = 2 * row * picture.columns;
		const upper = picture.pixels.subarray(first, first + columns);
		const lower = picture.pixels.subarray(first + picture.columns, first + picture.columns + columns);
		for (let at = 0; at < columns; at++) this.paintRoughly(grid, start + at, upper[at] ?? 0, lower[at] ?? 0);
	}

	private paintRoughly(grid: Grid, cell: number, upper: Colour, lower: Colour): void {
		if (this.look.depth === 'none') {
			grid.set(cell, this.glyph(colourlessGlyph(upper, lower, this.look.ascii)), DEFAULT_INK, DEFAULT_INK, 0);
			return;
		}
		const upperInk = this.ink(upper);
		const lowerInk = this.ink(lower);
		if (this.look.ascii) {
			if (upperInk === lowerInk || !isLit(upper)) grid.set(cell, BLANK, DEFAULT_INK, lowerInk, 0);
			else grid.set(cell, isLit(lower) ? ASCII_LOWER_HALF : BLANK, lowerInk, upperInk, 0);
			return;
		}
		// What stands in for a half block is rough, so it is kept for the edges and features of figures.
		const isSolid = upperInk === lowerInk || !((upper | lower) & FIGURE);
		if (this.look.shortcoming === 'wide-lines')
			grid.set(cell, isSolid ? BLANK : QUARTER, lowerInk, isSolid ? lowerInk : upperInk, 0);
		// The console has no bright backgrounds, so the brighter colour is the glyph's.
		else if (isSolid) grid.set(cell, FULL_BLOCK, lowerInk, lowerInk, 0);
		else grid.set(cell, HALF_SHADE, Math.max(upperInk, lowerInk), Math.min(upperInk, lowerInk), 0);
	}

	private paintLabel(grid: Grid, label: Label, rowStart: number, columns: number): void {
		const plate = label.background === undefined ? undefined : this.textInk(label.background);
		const style = plate !== undefined && this.look.depth === 'none' ? BOLD | INVERSE : BOLD;
		const ink = this.textInk(label.colour);
		for (let offset = 0; offset < label.text.length; offset++) {
			const column = label.column + offset;
			if (column < 0 || column >= columns) continue;
			const cell = rowStart + column;
			grid.set(cell, this.glyph(label.text.charAt(offset)), ink, plate ?? grid.backgroundAt(cell), style);
		}
	}
}
