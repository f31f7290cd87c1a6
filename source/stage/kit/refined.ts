// A sprite at a whole multiple of its size, with curves for its steps and a thin line for its outline.

import {CLEAR, type Sprite} from './sprite.js';

const OUTLINE = 'k';

type Letters = readonly (readonly string[])[];

function at(letters: Letters, x: number, y: number): string {
	return letters[y]?.[x] ?? CLEAR;
}

/** The Scale2x rule, for any factor: a corner takes the letter of the two neighbours that meet at it on a slope. */
function rounded(letters: Letters, factor: number): string[][] {
	const corner = (factor + 1) / 2 / factor - 0.01;
	return letters.flatMap((row, y) =>
		Array.from({length: factor}, (_, down) => {
			const [upward, fromEdge] = down < factor / 2 ? [-1, down + 0.5] : [1, factor - down - 0.5];
			const line: string[] = [];
			for (const [x, own] of row.entries()) {
				const beyond = at(letters, x, y + upward);
				const slope = beyond !== at(letters, x, y - upward) && at(letters, x - 1, y) !== at(letters, x + 1, y);
				for (let across = 0; across < factor; across++) {
					const [aside, fromSide] = across < factor / 2 ? [-1, across + 0.5] : [1, factor - across - 0.5];
					const cut = slope && (fromEdge + fromSide) / factor < corner && at(letters, x + aside, y) === beyond;
					line.push(cut ? beyond : own);
				}
			}
			return line;
		}),
	);
}

/** Takes a pixel off the outside of the outline, wherever it does not touch what it outlines. */
function pared(letters: Letters): string[][] {
	return letters.map((row, y) =>
		row.map((letter, x) => {
			if (letter !== OUTLINE) return letter;
			const around = [at(letters, x - 1, y), at(letters, x + 1, y), at(letters, x, y - 1), at(letters, x, y + 1)];
			return around.includes(CLEAR) && around.every(other => other === CLEAR || other === OUTLINE) ? CLEAR : letter;
		}),
	);
}

export function refined(art: Sprite, factor: number): Sprite {
	const letters = art.rows.map(row => Array.from(row));
	// Two doublings round a shape more than one step does.
	let larger = factor === 4 ? rounded(rounded(letters, 2), 2) : rounded(letters, factor);
	for (let paring = 0; paring < Math.ceil(factor / 2); paring++) larger = pared(larger);
	return {width: factor * art.width, height: factor * art.height, rows: larger.map(row => row.join(''))};
}
