// What stands far off, behind any scene.

import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {easeInOut, lerp, noise} from '../kit/motion.js';
import {faint, mix, PAINTS} from '../kit/palette.js';
import type {Paints, Sprite} from '../kit/sprite.js';
import type {Region} from './regions.js';

export type Ridge = {
	readonly base: number;
	readonly height: number;
	/** From one summit to the next. */
	readonly span: number;
	readonly offset: number;
	readonly colour: Colour;
	readonly caps?: Colour;
	readonly jagged?: boolean;
};

export function drawRidge({fine: canvas, scale}: Canvas, ridge: Ridge): void {
	const {colour, caps, jagged} = ridge;
	const [base, height, span] = [ridge.base * scale, ridge.height * scale, ridge.span * scale];
	// It moves by whole art pixels, since every move of it is much to send.
	const offset = Math.round(ridge.offset) * scale;
	const knot = (index: number): number => 0.45 * noise(index, 7) + (index % 2 === 0 ? 0.55 : 0.1);
	for (let x = 0; x < canvas.width; x++) {
		const along = (2 * (x + offset)) / span;
		const [index, between] = [Math.floor(along), along - Math.floor(along)];
		const rise = Math.round(height * lerp(knot(index), knot(index + 1), jagged ? between : easeInOut(between)));
		canvas.rect(x, base - rise, 1, rise, colour);
		if (caps === undefined) continue;
		const snow = jagged ? Math.round((rise - height * 0.5) * 0.8 + scale * noise(x + offset)) : scale;
		canvas.rect(x, base - rise, 1, snow, index % 2 === 0 ? mix(caps, colour, 0.5) : caps);
	}
}

/** Stands a piece of scenery in the haze of a region, with its lamps lit. */
export function drawLandmark(canvas: Canvas, art: Sprite, x: number, base: number, paints: Paints): void {
	canvas.stand(art, x, base, {paints, scenery: true});
}

const hazes = memo<Paints>();

export function hazeOf({name, hills, lamps}: Region, amount: number): Paints {
	return hazes(`${name} ${amount}`, () => ({
		...Object.fromEntries(Object.entries(PAINTS).map(([letter, paint]) => [letter, faint(mix(paint, hills, amount))])),
		k: mix(PAINTS.k, hills, amount),
		J: lamps,
	}));
}
