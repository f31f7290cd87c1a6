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
	const rows = Array.from({length: height}, (_, y) => Array.from({length: width}, (_, x) => letterFor(x, y)).join(''));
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
	return {...art, rows: art.rows.map(row => Array.from(row).reverse().join(''))};
}

export type Part = readonly [part: Sprite, left: number, top: number];

/** Lays parts over one another, the last on top. */
export function assembled(width: number, height: number, parts: readonly Part[]): Sprite {
	const letters = Array.from({length: height}, () => new Array<string>(width).fill(CLEAR));
	for (const [part, left, top] of parts) {
		for (const [down, row] of part.rows.entries()) {
			const line = letters[top + down] ?? [];
			for (let x = Math.max(0, left); x < Math.min(width, left + row.length); x++) {
				if (row[x - left] !== CLEAR) line[x] = row.charAt(x - left);
			}
		}
	}
	return {width, height, rows: letters.map(line => line.join(''))};
}
