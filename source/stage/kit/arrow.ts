import {SKETCHED} from '../../terminal/picture.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {arc, lerp} from './motion.js';
import {figure, PAINTS} from './palette.js';
import {cellAt, strokesOf} from './sketch.js';
import {type Part, sprite} from './sprite.js';

const ARROW_SKETCH: Part = [sprite('-->'), -2, 0];

/** An arrow that has flown a share of the way between two points, and is `rise` above their line at the top. */
export function drawArrow(canvas: Canvas, from: Point, to: Point, rise: number, flown: number, length = 4): void {
	if (flown <= 0 || flown >= 1) return;
	const pointAt = (along: number): Point => ({
		x: lerp(from.x, to.x, along),
		y: lerp(from.y, to.y, along) - rise * arc(along),
	});
	const head = pointAt(flown);
	const behind = pointAt(flown - 0.01);
	const step = Math.max(Math.abs(head.x - behind.x), Math.abs(head.y - behind.y)) || 1;
	const tip = Math.round(length / 4);
	for (let back = 0; back < length; back++) {
		const colour = back < tip ? PAINTS.W : back < length - tip ? PAINTS.T : PAINTS.R;
		const across = ((behind.x - head.x) * back) / step;
		const down = ((behind.y - head.y) * back) / step;
		canvas.dot(head.x + Math.round(across), head.y + Math.round(down), figure(colour) | SKETCHED);
	}
	canvas.sketches.push(() => strokesOf(ARROW_SKETCH, cellAt(canvas, head), {flip: to.x < from.x}));
}
