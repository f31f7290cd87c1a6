// For figures that overlap, where the box round one would take the clicks that are meant for its neighbour.

import type {Canvas} from './canvas.js';
import {CLEAR, letterAt, type Part} from './sprite.js';
import type {Region, Target} from './target.js';

/** Marks the cells that a part paints when its origin is at a point, about which it may be flipped. */
export function markFigure(
	canvas: Canvas,
	[art, left, top]: Part,
	x: number,
	y: number,
	target: Target,
	flip = false,
): void {
	const {scale} = canvas;
	const [start, line] = [Math.round(scale * (flip ? x - left - art.width : x + left)), Math.round(scale * (y + top))];
	const isPainted = (across: number, down: number): boolean => {
		const from = Math.floor((across - start) / scale);
		return letterAt(art, flip ? art.width - 1 - from : from, Math.floor((down - line) / scale)) !== CLEAR;
	};
	const region: Region = {
		left: start,
		top: Math.floor(line / 2),
		columns: scale * art.width,
		rows: Math.ceil((line + scale * art.height) / 2) - Math.floor(line / 2),
		target,
		covers: ({column, row}) => isPainted(column, 2 * row) || isPainted(column, 2 * row + 1),
	};
	canvas.marks.push(region);
}
