import type {Colour} from '../../terminal/picture.js';
import {CLEAR, paintOf, type Paints, type Sprite} from './sprite.js';

/** A sprite at one size, as runs of one letter, so that each paint is looked up once and no clear pixel is visited. */
export type Stencil = {
	readonly width: number;
	readonly height: number;
	readonly letters: readonly string[];
	/** For each letter, the index in `runs` at which its runs end. */
	readonly ends: readonly number[];
	/** The row, start and end of each run, three numbers a run. */
	readonly runs: Int16Array;
	/** The colours of its letters, in the paints that it has lately been drawn with. */
	readonly painted: Map<Paints | undefined, readonly Colour[]>;
};

/** Of one sprite, as it is squashed and stretched. */
const MOST_SIZES = 12;
const MOST_PAINTS = 16;

const kept = new WeakMap<Sprite, Stencil[]>();

export function stencilOf(art: Sprite, width: number, height: number): Stencil {
	let sizes = kept.get(art);
	if (!sizes) kept.set(art, (sizes = []));
	for (const known of sizes) if (known.width === width && known.height === height) return known;
	const stencil = cut(art, width, height);
	if (sizes.unshift(stencil) > MOST_SIZES) sizes.pop();
	return stencil;
}

/** One for each letter. */
export function coloursOf({letters, painted}: Stencil, paints: Paints | undefined): readonly Colour[] {
	const known = painted.get(paints);
	if (known) return known;
	const colours: Colour[] = [];
	for (const letter of letters) colours.push(paintOf(letter, paints) ?? 0);
	if (painted.size >= MOST_PAINTS) painted.clear();
	painted.set(paints, colours);
	return colours;
}

function cut(art: Sprite, width: number, height: number): Stencil {
	const byLetter = new Map<string, number[]>();
	for (let down = 0; down < height; down++) {
		const row = stretched(art.rows[Math.floor(((down + 0.5) * art.height) / height)] ?? '', width);
		for (let start = 0, end = 1; start < width; start = end++) {
			const letter = row.charAt(start);
			while (end < width && row.charAt(end) === letter) end++;
			if (letter === CLEAR) continue;
			if (!byLetter.has(letter)) byLetter.set(letter, []);
			byLetter.get(letter)?.push(down, start, end);
		}
	}
	const runs: number[] = [];
	const ends = Array.from(byLetter.values(), own => runs.push(...own));
	return {width, height, letters: [...byLetter.keys()], ends, runs: new Int16Array(runs), painted: new Map()};
}

function stretched(row: string, width: number): string {
	if (row.length === width) return row;
	let result = '';
	for (let across = 0; across < width; across++)
		result += row.charAt(Math.floor(((across + 0.5) * row.length) / width));
	return result;
}
