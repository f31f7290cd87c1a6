import {type Side, SIDES} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {noise} from '../kit/motion.js';
import {faint, mix, PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import {drawSky} from '../scenery/sky.js';

export type Venue = {
	readonly name: string;
	readonly sky: readonly [top: Colour, bottom: Colour];
	readonly stone: Colour;
	readonly sand: Colour;
	readonly flame: Colour;
};

export const COLOSSEUM: Venue = {
	name: 'colosseum',
	sky: [0x1d1640, 0x8a4468],
	stone: 0x463a50,
	sand: 0x7d5844,
	flame: PAINTS.O,
};

/** Heights on the stage, from the feet of the fighters up to the rim of the stands. */
export type Ring = {
	readonly middle: number;
	readonly ground: number;
	readonly wallFoot: number;
	readonly wallTop: number;
	readonly tiers: number;
};

export const TIER_HEIGHT = 5;
const WALL_HEIGHT = 7;
const ARCADE_HEIGHT = 8;
const SKY_BANDS = 5;

const GATE = sprite('..eeeee.. .ekdkdke. ekkdkdkke ekdddddke ekkdkdkke ekkdkdkke');
const ARCH = sprite('eeeeeeee aaaaaaaa aaa...aa aa.....a aa.....a aa.....a aa.....a eeeeeeee');
const DRAPE = sprite('yyyyy XXXXx XXyXx XXXXx .X.x.');
const FLAMES = [sprite('.E. EME'), sprite('E.. EME'), sprite('..E EME')];

export function ringOn({width, height}: Canvas): Ring {
	const ground = height - 1 - Math.floor((height - 18) / 4);
	const wallFoot = ground - 3 - Math.floor((height - 20) / 8);
	const wallTop = wallFoot - WALL_HEIGHT;
	return {
		middle: Math.floor(width / 2),
		ground,
		wallFoot,
		wallTop,
		tiers: Math.min(3, Math.ceil(wallTop / TIER_HEIGHT)),
	};
}

/** Without colour, only a large stage has room to hint at the stands: on a small one they would hide the fight. */
export function hinted({scale}: Canvas, colour: Colour): Colour {
	return scale > 1 ? faint(colour) : colour;
}

/** All that stands still. `colourOf` gives the colours that hang on each side. */
export function drawVenue(canvas: Canvas, venue: Venue, colourOf: (side: Side) => Colour): void {
	const ring = ringOn(canvas);
	canvas.backdrop(`${venue.name} ${colourOf(0)} ${colourOf(1)}`, () => {
		drawStands(canvas, venue, ring);
		drawWall(canvas, venue, ring, colourOf);
		drawSand(canvas, venue, ring);
	});
}

export function drawTorches(canvas: Canvas, {flame}: Venue, clock: number): void {
	const {middle, wallTop} = ringOn(canvas);
	for (const x of [middle - 22, middle + 21]) {
		const art = FLAMES[Math.floor(FLAMES.length * noise(x, Math.floor(clock / 170)))];
		if (art) canvas.stand(art, x, wallTop + 3, {scenery: true, paints: {E: flame}});
	}
}

function drawStands(canvas: Canvas, {sky, stone}: Venue, {wallTop, tiers}: Ring): void {
	const {width} = canvas;
	const rim = wallTop - tiers * TIER_HEIGHT;
	const bands = Array.from({length: SKY_BANDS}, (_, band) => mix(...sky, band / (SKY_BANDS - 1)));
	drawSky(canvas, {sky: bands, stars: 0.6}, rim);
	const paints = {a: faint(mix(stone, PAINTS.k, 0.45)), e: faint(mix(stone, PAINTS.k, 0.15))};
	for (let x = -2; x < width; x += ARCH.width) {
		canvas.sprite(ARCH, x, rim - ARCADE_HEIGHT, {scenery: true, paints});
		if (x % 16 !== 6) continue;
		canvas.rect(x, rim - ARCADE_HEIGHT - 4, 1, 4, paints.a);
		canvas.rect(x + 1, rim - ARCADE_HEIGHT - 4, 3, 2, mix(PAINTS.r, stone, 0.3));
	}
	canvas.rect(0, rim, width, wallTop - rim, mix(stone, PAINTS.k, 0.8));
}

function drawWall(canvas: Canvas, {stone, flame}: Venue, ring: Ring, colourOf: (side: Side) => Colour): void {
	const {middle, wallTop, wallFoot} = ring;
	const coping = mix(stone, PAINTS.M, 0.16);
	canvas.rect(0, wallTop, canvas.width, WALL_HEIGHT, mix(stone, PAINTS.k, 0.3));
	for (let course = 0; course < 3; course++) {
		for (let x = -3 * course; x < canvas.width; x += 6) {
			canvas.rect(
				x,
				wallTop + 1 + 2 * course,
				5,
				2,
				mix(stone, PAINTS.k, 0.05 + 0.1 * course + 0.14 * noise(x, course)),
			);
		}
	}
	canvas.rect(0, wallTop, canvas.width, 1, hinted(canvas, coping));
	canvas.stand(GATE, middle, wallFoot, {scenery: true, paints: {e: coping, d: mix(stone, PAINTS.k, 0.35)}});
	for (const side of SIDES) {
		const out = (distance: number): number => (side === 0 ? middle - distance : middle + distance - 1);
		canvas.ellipse(out(22) + 0.5, wallTop + 3.5, 4, 3, flame, 0.14);
		canvas.rect(out(22), wallTop + 3, 1, 2, PAINTS.n);
		const cloth = mix(colourOf(side), stone, 0.5);
		const paints = {X: cloth, x: mix(cloth, PAINTS.k, 0.3), y: mix(PAINTS.y, stone, 0.4)};
		for (let distance = 28; distance < middle + 2; distance += 9) {
			canvas.stand(DRAPE, out(distance), wallTop + DRAPE.height, {scenery: true, paints});
		}
	}
}

function drawSand(canvas: Canvas, {sand}: Venue, {middle, ground, wallFoot}: Ring): void {
	const {width, height} = canvas;
	canvas.rect(0, wallFoot, width, height, mix(sand, PAINTS.k, 0.3));
	canvas.ellipse(middle, ground, 0.46 * width, ground - wallFoot, mix(sand, PAINTS.k, 0.13));
	canvas.ellipse(middle, ground, 0.33 * width, ground - wallFoot - 1, sand);
	canvas.rect(0, wallFoot, width, 1, faint(mix(sand, PAINTS.k, 0.55)));
	for (let grain = 0; grain < (width * (height - wallFoot)) / 30; grain++) {
		const [x, y] = [Math.floor(width * noise(grain, 3)), Math.floor((height - wallFoot) * noise(grain, 4))];
		canvas.rect(x, wallFoot + 1 + y, 2, 1, grain % 2 === 0 ? PAINTS.k : PAINTS.W, 0.1);
	}
}
