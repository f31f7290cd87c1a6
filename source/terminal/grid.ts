import {DEFAULT_INK} from './inks.js';
import type {Colour, Picture} from './picture.js';

export const BOLD = 1;
export const INVERSE = 2;

const glyphs: Buffer[] = [];
const glyphNumbers = new Map<string, number>();

/** A grid holds glyphs by number. A glyph gets its number when it is first seen. */
export function numberOf(glyph: string): number {
	let number = glyphNumbers.get(glyph);
	if (number === undefined) glyphNumbers.set(glyph, (number = glyphs.push(Buffer.from(glyph)) - 1));
	return number;
}

export function glyphBytes(number: number): Buffer {
	return glyphs[number] ?? Buffer.from(' ');
}

export const BLANK = numberOf(' ');
/** The glyph of the cell that a wide glyph to its left covers. */
export const COVERED = numberOf('');
const LOWER_HALF = numberOf('▄');

const GLYPH = 0;
const INK = 1;
const BACKGROUND = 2;
const STYLE = 3;
const FIELDS = 4;

/** A screenful of cells, row by row, in one block of numbers, so that whole rows are copied natively. */
export class Grid {
	readonly columns: number;
	readonly rows: number;
	/** 1 for a row that holds a glyph on whose width terminals may disagree. */
	readonly doubtfulRows: Uint8Array;
	/** 1 for a row in which a cell has been set, until its owner clears the mark. */
	readonly touchedRows: Uint8Array;
	readonly #fields: Int32Array;

	constructor(columns: number, rows: number, background = DEFAULT_INK) {
		this.columns = columns;
		this.rows = rows;
		this.doubtfulRows = new Uint8Array(rows);
		this.touchedRows = new Uint8Array(rows);
		this.#fields = new Int32Array(FIELDS * columns * rows);
		for (let cell = 0; cell < columns * rows; cell++) this.set(cell, BLANK, DEFAULT_INK, background, 0);
	}

	glyphAt(cell: number): number {
		return this.#fields[FIELDS * cell + GLYPH] ?? BLANK;
	}

	inkAt(cell: number): number {
		return this.#fields[FIELDS * cell + INK] ?? DEFAULT_INK;
	}

	backgroundAt(cell: number): number {
		return this.#fields[FIELDS * cell + BACKGROUND] ?? DEFAULT_INK;
	}

	styleAt(cell: number): number {
		return this.#fields[FIELDS * cell + STYLE] ?? 0;
	}

	set(cell: number, glyph: number, ink: number, background: number, style: number): void {
		const at = FIELDS * cell;
		this.touchedRows[Math.floor(cell / this.columns)] = 1;
		this.#fields[at + GLYPH] = glyph;
		// A blank shows no ink, and saying so spares the codes that would set one.
		this.#fields[at + INK] = glyph === BLANK && !(style & INVERSE) ? DEFAULT_INK : ink;
		this.#fields[at + BACKGROUND] = background;
		this.#fields[at + STYLE] = glyph === BLANK ? style & INVERSE : style;
	}

	/** Sets a run of cells from the start of a picture's row. Most cells of a frame come through this loop. */
	setHalfBlocks(first: number, count: number, picture: Picture, row: number, inkOf: (colour: Colour) => number): void {
		const fields = this.#fields;
		const {pixels, columns} = picture;
		const start = 2 * row * columns;
		this.touchedRows[Math.floor(first / this.columns)] = 1;
		let upperPixel = -1;
		let lowerPixel = -1;
		let upperInk = 0;
		let lowerInk = 0;
		for (let upper = start, at = FIELDS * first; upper < start + count; upper++, at += FIELDS) {
			if (pixels[upper] !== upperPixel) upperInk = inkOf((upperPixel = pixels[upper] ?? 0));
			if (pixels[upper + columns] !== lowerPixel) lowerInk = inkOf((lowerPixel = pixels[upper + columns] ?? 0));
			fields[at + GLYPH] = upperInk === lowerInk ? BLANK : LOWER_HALF;
			fields[at + INK] = upperInk === lowerInk ? DEFAULT_INK : lowerInk;
			fields[at + BACKGROUND] = upperInk;
			fields[at + STYLE] = 0;
		}
	}

	/** From a grid of the same size. */
	copy(other: Grid): void {
		this.#fields.set(other.#fields);
		this.doubtfulRows.set(other.doubtfulRows);
		this.touchedRows.set(other.touchedRows);
	}

	copyRow(row: number, other: Grid): void {
		const length = FIELDS * this.columns;
		this.touchedRows[row] = 1;
		this.#fields.set(other.#fields.subarray(row * length, (row + 1) * length), row * length);
	}

	copyCell(cell: number, other: Grid): void {
		for (let at = FIELDS * cell; at < FIELDS * (cell + 1); at++) this.#fields[at] = other.#fields[at] ?? 0;
	}

	/** Adds the cells of a row that differ from the other grid's to a list of so many, and returns its new length. */
	listDifferences(row: number, other: Grid, list: Int32Array, length: number): number {
		const ours = this.#fields;
		const theirs = other.#fields;
		const end = FIELDS * (row + 1) * this.columns;
		let count = length;
		for (let at = FIELDS * row * this.columns; at < end; at += FIELDS) {
			if (
				ours[at + BACKGROUND] !== theirs[at + BACKGROUND] ||
				ours[at + INK] !== theirs[at + INK] ||
				ours[at + GLYPH] !== theirs[at + GLYPH] ||
				ours[at + STYLE] !== theirs[at + STYLE]
			)
				list[count++] = at / FIELDS;
		}
		return count;
	}
}
