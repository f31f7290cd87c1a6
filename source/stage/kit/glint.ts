import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {PAINTS} from './palette.js';
import {sprite} from './sprite.js';

const SPARKLE = sprite('.X. XWX .X.');
const TWINKLE = [SPARKLE, sprite('..X.. ..W.. XWWWX ..W.. ..X..'), sprite('X.X .W. X.X')];
const TWINKLE_FRAME_TIME = 70;

/** A point of light, for as long as it is drawn. */
export function drawGlint(canvas: Canvas, {x, y}: Point, colour: Colour, art = SPARKLE): void {
	canvas.stand(art, x, y + Math.ceil(art.height / 2), {paints: {X: colour}});
}

/** A golden glint that swells and goes out. */
export function drawTwinkle(canvas: Canvas, at: Point, age: number): void {
	const art = TWINKLE[Math.floor(age / TWINKLE_FRAME_TIME)];
	if (art) drawGlint(canvas, at, PAINTS.Y, art);
}
