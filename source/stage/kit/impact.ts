// The marks of a blow, at any size. Each takes its age in milliseconds since the blow landed.

import {memo} from '../../domain/memo.js';
import type {Canvas} from './canvas.js';
import type {Point} from './effects.js';
import {PAINTS, speck} from './palette.js';
import {place} from './puppet.js';
import {joined, moulded, oval, type Patch, placed, polygon, type Shape, without} from './shapes.js';
import type {Part} from './sprite.js';

const STAR_FRAME_TIME = 55;
export const SWIPE = {from: -25, fading: 30, until: 70};
const RAYS = 8;
const SPARKS = {W: speck(PAINTS.W), Y: speck(PAINTS.Y), O: speck(PAINTS.O)};

function star(long: number, short: number): Shape {
	const rays = Array.from({length: RAYS}, (_, ray) =>
		placed([[polygon(`-1,0 0,${ray % 2 === 0 ? -long : -short} 1,0`), '']], [0, 0], ray / RAYS),
	);
	return joined(...rays.flat().map(([shape]) => shape));
}

const STAR_FRAMES: readonly (readonly Patch[])[] = [
	[
		[star(4, 2.6), 'Y'],
		[oval([0, 0], 1.4), 'W'],
	],
	[
		[star(5.5, 4), 'O'],
		[star(4, 2.8), 'Y'],
		[oval([0, 0], 1.1), 'W'],
	],
	[[without(star(6, 5), oval([0, 0], 3)), 'Y']],
];

const kept = memo<Part>();

/** A star that bursts where a blow lands. It is about ten pixels across at a zoom of 1. */
export function drawImpact(canvas: Canvas, {x, y}: Point, age: number, zoom: number): void {
	const frame = Math.floor(age / STAR_FRAME_TIME);
	const patches = STAR_FRAMES[frame];
	if (!patches) return;
	// Centred on a pixel, so that each ray comes to a point.
	const art = kept(`star ${frame} ${zoom}`, () => moulded(placed(patches, [0.5 / zoom, 0.5 / zoom]), zoom));
	place(canvas, art, Math.round(x), Math.round(y), {paints: SPARKS});
}

/** The trail of a blade that has come down in front of a point, about seven pixels tall at a zoom of 1. */
export function drawSwipe(canvas: Canvas, {x, y}: Point, age: number, zoom: number, flip: boolean): void {
	if (age < SWIPE.from || age >= SWIPE.until) return;
	const fading = age >= SWIPE.fading;
	const art = kept(`swipe ${fading} ${zoom}`, () => {
		const crescent = without(oval([0, 0], 8.5, 8), oval([fading ? -0.9 : -1.7, 0.6], 8.5, 8.3));
		return moulded([[without(crescent, polygon('-9,0.5 9,0.5 9,9 -9,9')), fading ? 's' : 'W']], zoom);
	});
	place(canvas, art, x, y, {flip});
}
