// Line drawings, for figures that are too small to be known by their shape on a terminal without colour.

import type {Label} from '../../terminal/picture.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {PAINTS} from './palette.js';
import type {Part} from './sprite.js';

export type Cell = Pick<Label, 'column' | 'row'>;

export type SketchOptions = {
	readonly flip?: boolean;
	/** Fills what is in square brackets. */
	readonly solid?: boolean;
};

const MIRRORED: Readonly<Record<string, string>> = Object.fromEntries(
	['()', '[]', '<>', '/\\', 'Pq'].flatMap(([one = '', other = '']) => [
		[one, other],
		[other, one],
	]),
);
/** Either something in square brackets, or a run of other strokes. */
const STROKES = /\[[^\]]*\]|[^.[]+/g;

export function cellAt({scale}: Canvas, {x, y}: Point): Cell {
	return {column: Math.round(x * scale), row: Math.floor((y * scale) / 2)};
}

export function stroke(text: string, {column, row}: Cell, solid = false): Label {
	return {column, row, text, colour: PAINTS.W, background: solid ? PAINTS.k : undefined};
}

/** Each letter of the part is a cell's glyph. A dot is clear, and `~` is a blank that hides what is behind it. */
export function strokesOf([art, left, top]: Part, origin: Cell, {flip, solid}: SketchOptions = {}): Label[] {
	const start = origin.column + (flip ? -left - art.width : left);
	return art.rows.flatMap((row, down) =>
		Array.from((flip ? mirrored(row) : row).matchAll(STROKES), ({0: text, index}) => {
			const cell = {column: start + index, row: origin.row + top + down};
			return solid && text.startsWith('[')
				? stroke(' '.repeat(text.length), cell, true)
				: stroke(text.replaceAll('~', ' '), cell);
		}),
	);
}

function mirrored(row: string): string {
	return Array.from(row, glyph => MIRRORED[glyph] ?? glyph)
		.reverse()
		.join('');
}
