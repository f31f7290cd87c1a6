import {SKETCHED} from '../../terminal/picture.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {arc, lerp} from './motion.js';
import {figure, PAINTS} from './palette.js';
import {cellAt, strokesOf} from './sketch.js';
import {type Part, sprite} from './sprite.js';

/** From the head back. */
const ARROW = [PAINTS.W, PAINTS.T, PAINTS.T, PAINTS.R];
const ARROW_SKETCH: Part = [sprite('-->'), -2, 0];

/** An arrow that has flown a share of the way between two points, and is `rise` above their line at the top. */
export function drawArrow(canvas: Canvas, from: Point, to: Point, rise: number, flown: number): void {
	if (flown <= 0 || flown >= 1) return;
	const pointAt = (along: number): Point => ({
		x: lerp(from.x, to.x, along),
		y: lerp(from.y, to.y, along) - rise * arc(along),
	});
	for (const [back, colour] of ARROW.entries()) {
		const {x, y} = pointAt(flown - back / Math.abs(to.x - from.x));
		canvas.dot(x, y, figure(colour) | SKETCHED);
	}
	canvas.sketches.push(() => strokesOf(ARROW_SKETCH, cellAt(canvas, pointAt(flown)), {flip: to.x < from.x}));
}
