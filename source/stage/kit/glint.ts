import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from './canvas.js';
import type {Point} from './effects.js';
import {noise} from './motion.js';
import {PAINTS, speck} from './palette.js';
import {sprite} from './sprite.js';

const SPARKLE = sprite('.X. XWX .X.');
const TWINKLE = [SPARKLE, sprite('..X.. ..W.. XWWWX ..W.. ..X..'), sprite('X.X .W. X.X')];
const TWINKLE_FRAME_TIME = 70;
export const TWINKLE_TIME = TWINKLE.length * TWINKLE_FRAME_TIME;

const keptOptions = memo<SpriteOptions>();

/** A point of light, for as long as it is drawn. */
export function drawGlint(canvas: Canvas, {x, y}: Point, colour: Colour, art = SPARKLE): void {
	canvas.stand(
		art,
		x,
		y + Math.ceil(art.height / 2),
		keptOptions(colour, () => ({paints: {X: colour}})),
	);
}

/** A golden glint that swells and goes out. */
export function drawTwinkle(canvas: Canvas, at: Point, age: number): void {
	const art = TWINKLE[Math.floor(age / TWINKLE_FRAME_TIME)];
	if (art) drawGlint(canvas, at, PAINTS.Y, art);
}

/** Specks that rise about a point, as of healing or of power. They go on for as long as they are drawn. */
export function drawRising(canvas: Canvas, base: Point, time: number, colour: Colour, count = 5, spread = 16): void {
	for (let mote = 0; mote < count; mote++) {
		const cycle = time / 700 + mote / count;
		const risen = cycle % 1;
		const at = {x: Math.round(base.x + (noise(mote, Math.floor(cycle)) - 0.5) * spread), y: base.y - 14 * risen};
		if (mote % 2 === 0 && risen > 0.3 && risen < 0.7) drawGlint(canvas, at, colour);
		else canvas.grain(at.x, at.y, speck(colour));
	}
}
