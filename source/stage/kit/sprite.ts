import type {Colour} from '../../terminal/picture.js';
import {PAINTS} from './palette.js';

export const CLEAR = '.';

/** Rows of letters: each is a pixel in that letter's paint, and a dot is clear. */
export type Sprite = {readonly width: number; readonly height: number; readonly rows: readonly string[]};

/** Paints that replace or add to `PAINTS` for one drawing, such as a clan's colour for X and x. */
export type Paints = Readonly<Record<string, Colour>>;

export function sprite(art: string): Sprite {
	const rows = art.trim().split(/\s+/);
	const width = Math.max(...rows.map(row => row.length));
	return {width, height: rows.length, rows: rows.map(row => row.padEnd(width, CLEAR))};
}

/** A spread would have a hidden class of its own, which makes V8 throw away the compiled code that reads sprites. */
export function withRows({width}: Sprite, rows: readonly string[]): Sprite {
	return {width, height: rows.length, rows};
}

export function letterAt({width, height, rows}: Sprite, x: number, y: number): string {
	// Engines are slow to read outside an array, and outlines ask there all the time.
	return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : (rows[y]?.[x] ?? CLEAR);
}

/** Nothing for a clear pixel. A letter with no paint is a mistake in the art. */
export function paintOf(letter: string, paints?: Paints): Colour | undefined {
	if (letter === CLEAR) return undefined;
	const colour = paints?.[letter] ?? (PAINTS as Paints)[letter];
	if (colour === undefined) throw new Error(`A sprite uses the letter ${letter}, which has no paint.`);
	return colour;
}

export function traced(width: number, height: number, letterFor: (x: number, y: number) => string): Sprite {
	const rows: string[] = [];
	for (let y = 0; y < height; y++) {
		const letters: string[] = [];
		for (let x = 0; x < width; x++) letters.push(letterFor(x, y));
		rows.push(letters.join(''));
	}
	return {width, height, rows};
}

/** One pixel larger on every side. */
export function outlined(inner: Sprite): Sprite {
	const isSolid = (x: number, y: number): boolean => letterAt(inner, x - 1, y - 1) !== CLEAR;
	return traced(inner.width + 2, inner.height + 2, (x, y) => {
		if (isSolid(x, y)) return letterAt(inner, x - 1, y - 1);
		return isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1) ? 'k' : CLEAR;
	});
}

/** So many quarter turns clockwise. */
export function turned(art: Sprite, quarters = 1): Sprite {
	if (quarters === 0) return art;
	return turned(
		traced(art.height, art.width, (x, y) => letterAt(art, y, art.height - 1 - x)),
		quarters - 1,
	);
}

export function mirrored(art: Sprite): Sprite {
	return withRows(
		art,
		art.rows.map(row => Array.from(row).reverse().join('')),
	);
}

export type Part = readonly [part: Sprite, left: number, top: number];

/** Lays parts over one another, the last on top. */
export function assembled(width: number, height: number, parts: readonly Part[]): Sprite {
	const letters = Array.from({length: height}, () => new Array<string>(width).fill(CLEAR));
	for (const [{rows}, left, top] of parts) rows.forEach((row, down) => overlay(letters[top + down] ?? [], row, left));
	return {width, height, rows: letters.map(line => line.join(''))};
}

function overlay(line: string[], row: string, left: number): void {
	const end = Math.min(line.length, left + row.length);
	for (let x = Math.max(0, left); x < end; x++) if (row[x - left] !== CLEAR) line[x] = row.charAt(x - left);
}
