import {asciiFor} from './ascii.js';
import {colourlessGlyph, isLit} from './colourless.js';
import {BLANK, BOLD, type Grid, INVERSE, numberOf} from './grid.js';
import {DEFAULT_INK, inkFor} from './inks.js';
import type {Look} from './look.js';
import {type Colour, FIGURE, type Label, type Picture} from './picture.js';

const LOWER_HALF = numberOf('▄');
const ASCII_LOWER_HALF = numberOf('o');

/** Turns colours, glyphs and pictures into the cells that one terminal can show. */
export class Painter {
	readonly look: Look;
	readonly ink: (colour: Colour) => number;

	constructor(look: Look) {
		this.look = look;
		this.ink = inkFor(look.depth);
	}

	textInk(colour: Colour): number {
		return this.ink(colour | FIGURE);
	}

	glyph(text: string): number {
		return numberOf(this.look.ascii ? asciiFor(text) : text);
	}

	/** Whatever lies outside the grid is cut off. */
	paint(grid: Grid, picture: Picture, left: number, top: number): void {
		const columns = Math.min(picture.columns, grid.columns - left);
		const rows = Math.min(picture.rows, grid.rows - top);
		for (let row = 0; row < rows; row++) this.paintRow(grid, picture, row, (top + row) * grid.columns + left, columns);
		grid.picturedRows.fill(1, top, top + rows);
		for (const label of this.labelsOf(picture)) {
			if (label.row >= 0 && label.row < rows)
				this.paintLabel(grid, label, (top + label.row) * grid.columns + left, columns);
		}
	}

	private labelsOf({labels, sketches = []}: Picture): readonly Label[] {
		return this.look.depth === 'none' ? [...sketches.flatMap(sketch => sketch()), ...labels] : labels;
	}

	/** A function of its own, because an engine optimises what is called often sooner than a long loop. */
	private paintRow(grid: Grid, picture: Picture, row: number, start: number, columns: number): void {
		const {pixels} = picture;
		const upperRow = 2 * row * picture.columns;
		const lowerRow = upperRow + picture.columns;
		for (let column = 0; column < columns; column++) {
			this.paintPixels(grid, start + column, pixels[upperRow + column] ?? 0, pixels[lowerRow + column] ?? 0);
		}
	}

	private paintPixels(grid: Grid, cell: number, upper: Colour, lower: Colour): void {
		if (this.look.depth === 'none') {
			grid.set(cell, numberOf(colourlessGlyph(upper, lower, this.look.ascii)), DEFAULT_INK, DEFAULT_INK, 0);
			return;
		}
		const upperInk = this.ink(upper);
		const lowerInk = this.ink(lower);
		if (upperInk === lowerInk) grid.set(cell, BLANK, DEFAULT_INK, upperInk, 0);
		else if (!this.look.ascii) grid.set(cell, LOWER_HALF, lowerInk, upperInk, 0);
		else if (isLit(upper)) grid.set(cell, isLit(lower) ? ASCII_LOWER_HALF : BLANK, lowerInk, upperInk, 0);
		else grid.set(cell, BLANK, DEFAULT_INK, lowerInk, 0);
	}

	private paintLabel(grid: Grid, label: Label, rowStart: number, columns: number): void {
		const plated = label.background !== undefined;
		const style = plated && this.look.depth === 'none' ? BOLD | INVERSE : BOLD;
		for (const [offset, glyph] of Array.from(label.text).entries()) {
			const column = label.column + offset;
			if (column < 0 || column >= columns) continue;
			const cell = rowStart + column;
			const background = plated ? this.textInk(label.background) : grid.backgroundAt(cell);
			grid.set(cell, this.glyph(glyph), this.textInk(label.colour), background, style);
		}
	}
}
