import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {alternating} from './motion.js';
import {shaded} from './puppet.js';
import {outlined, sprite} from './sprite.js';

const POINTER = outlined(sprite('XXXXX .XXx. ..x..'));

/** Bobs over whoever has the turn, and stays on a stage that is too low for it. */
export function drawPointer(canvas: Canvas, {x, y}: Point, colour: Colour, clock: number): void {
	const tip = Math.max(POINTER.height - 1, y - 1) + alternating(clock, 450, 0, -1);
	canvas.stand(POINTER, x, tip, {paints: shaded('X', colour)});
}
