import {type Side, SIDES} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {noise} from '../kit/motion.js';
import {faint, mix, PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import {drawClouds, drawSky} from '../scenery/sky.js';
import {type Ring, ringOn} from './ring.js';

export type Venue = {
	readonly name: string;
	readonly sky: readonly [top: Colour, bottom: Colour];
	readonly stone: Colour;
	readonly sand: Colour;
	readonly flame: Colour;
};

export const COLOSSEUM: Venue = {
	name: 'colosseum',
	sky: [0x2e2560, 0xe0785c],
	stone: 0x4a3c60,
	sand: 0x906850,
	flame: PAINTS.O,
};

const SKY_BANDS = 6;
/** From the middle of the ring, before zooming. */
const TORCHES_AT = 27;
const DRAPES = {first: 35, apart: 11};
const FLAMES = {
	small: ['.E. EE. EME', '..E .EE EME', 'E.. .E. EME'].map(sprite),
	large: [
		'..R.. ..E.. .EE.R .EMER EMMME EMWME .EME.',
		'...R. R.EE. .EEE. REME. EMMME EMWME .EME.',
		'.R... .EE.. .EEE. .EMER EEMME EMWME .EME.',
	].map(sprite),
};

/** Without colour, only a large stage has room to hint at the stands: on a small one they would hide the fight. */
export function hinted(canvas: Canvas, colour: Colour): Colour {
	return ringOn(canvas.fine).zoom > 1 ? faint(colour) : colour;
}

/** All that stands still. `colourOf` gives the colours that hang on each side. */
export function drawVenue(canvas: Canvas, venue: Venue, colourOf: (side: Side) => Colour): void {
	canvas.backdrop(`${venue.name} ${colourOf(0)} ${colourOf(1)}`, () => {
		const ring = ringOn(canvas);
		drawStands(canvas, venue, ring, colourOf);
		drawSand(canvas, venue, ring);
		drawWall(canvas, venue, ring);
		drawGate(canvas, venue, ring);
		for (const side of SIDES) drawHangings(canvas, venue, ring, side, colourOf(side));
	});
}

export function drawTorches(canvas: Canvas, {flame}: Venue, clock: number): void {
	const ring = ringOn(canvas);
	const flames = ring.zoom >= 2 ? FLAMES.large : FLAMES.small;
	for (const {x, y} of SIDES.map(side => torchOn(ring, side))) {
		const art = flames[Math.floor(flames.length * noise(x, Math.floor(clock / 170)))];
		if (art) canvas.stand(art, x, y, {scenery: true, paints: {E: flame}});
	}
}

function aside({middle, zoom}: Ring, side: Side, distance: number): number {
	return side === 0 ? middle - Math.round(distance * zoom) : middle + Math.round(distance * zoom) - 1;
}

function torchOn(ring: Ring, side: Side): Point {
	const x = aside(ring, side, TORCHES_AT);
	return {x, y: Math.round((ring.wallTop + ring.wallFoot) / 2) + ring.dipAt(x) + 1};
}

/** The benches, and over them an arcade that the sky shows through. */
function drawStands(canvas: Canvas, {sky, stone}: Venue, ring: Ring, colourOf: (side: Side) => Colour): void {
	const {wallTop, tiers, tierHeight, middle, dipAt} = ring;
	const rim = wallTop - tiers * tierHeight - 1;
	const bay = tierHeight + 3;
	const top = rim - bay + Number(rim < 2 * bay);
	const dusk = mix(mix(...sky, 0.5), PAINTS.p, 0.12);
	const bands = Array.from({length: SKY_BANDS}, (_, band) => {
		const along = (2 * band) / (SKY_BANDS - 1);
		return along < 1 ? mix(sky[0], dusk, along) : mix(dusk, sky[1], along - 1);
	});
	drawSky(canvas, {sky: bands, stars: 0.3}, rim + dipAt(0.12 * canvas.width));
	drawClouds(canvas, sky[1], top + dipAt(0));
	const masonry = mix(stone, PAINTS.k, 0.4);
	for (let x = 0; x < canvas.width; x++) {
		const dip = dipAt(x);
		const within = (((x - middle + 1) % bay) + bay) % bay;
		const fromPier = Math.min(within - 1, bay - within);
		const solid = fromPier <= 0 ? rim - top : fromPier === 1 ? 3 : 2;
		canvas.rect(x, top + dip, 1, solid, hinted(canvas, masonry));
		canvas.rect(x, top + dip, 1, 1, hinted(canvas, mix(stone, sky[1], 0.3)));
		canvas.rect(x, rim + dip, 1, wallTop - rim, mix(stone, PAINTS.k, 0.72));
		for (let tier = 1; tier <= tiers; tier++) canvas.dot(x, wallTop - tier * tierHeight - 1 + dip, masonry);
		if (within !== 0 || Math.floor((x - middle + 1) / bay) % 3 !== 0) continue;
		const cloth = mix(x === middle - 1 ? PAINTS.Y : colourOf(x < middle ? 0 : 1), stone, 0.3);
		canvas.rect(x, top + dip - tierHeight, 1, tierHeight, masonry);
		for (let row = 0; row < tierHeight / 2; row++) {
			canvas.rect(x + 1, top + dip - tierHeight + row, tierHeight - 1 - Math.abs(row - 1), 1, cloth);
		}
	}
}

function drawWall(canvas: Canvas, {stone}: Venue, {wallTop, wallFoot, zoom, dipAt}: Ring): void {
	const course = zoom >= 2 ? 4 : 3;
	const coping = mix(stone, PAINTS.M, 0.25);
	for (let x = 0; x < canvas.width; x++) {
		const top = wallTop + dipAt(x);
		for (let down = 0; down < wallFoot - wallTop; down++) {
			const row = Math.floor(down / course);
			const along = x + course * row;
			const joint = down % course === 0 || along % (2 * course + 1) === 0;
			const gloom = 0.1 + (0.25 * row * course) / (wallFoot - wallTop);
			const grain = joint ? 0.2 : 0.12 * noise(Math.floor(along / (2 * course + 1)), row);
			canvas.dot(x, top + down, mix(stone, PAINTS.k, gloom + grain));
		}
		canvas.rect(x, top, 1, course - 1, mix(stone, PAINTS.k, 0.5));
		canvas.rect(x, top, 1, course - 2, hinted(canvas, coping));
	}
}

function drawGate(canvas: Canvas, {stone}: Venue, {middle, wallTop, wallFoot, zoom}: Ring): void {
	const [radius, height] = [Math.round(4 * zoom), wallFoot - wallTop - Math.round(2 * zoom)];
	const arch = (grown: number, colour: Colour): void => {
		const spring = wallFoot - height + Math.floor(height / 2);
		canvas.ellipse(middle, spring, radius + grown, Math.floor(height / 2) + grown, colour);
		canvas.rect(middle - radius - grown, spring, 2 * (radius + grown), wallFoot - spring, colour);
	};
	arch(1, mix(stone, PAINTS.M, 0.1));
	arch(0, mix(stone, PAINTS.k, 0.88));
	const iron = mix(stone, PAINTS.k, 0.45);
	for (let x = 2 - radius; x < radius - 1; x += 3) canvas.rect(middle + x, wallFoot - height + 1, 1, height - 2, iron);
	canvas.rect(middle - radius, wallFoot - Math.round(height / 2), 2 * radius, 1, iron);
}

/** A torch, and banners in the colour of the side. */
function drawHangings(canvas: Canvas, {stone, flame}: Venue, ring: Ring, side: Side, colour: Colour): void {
	const {middle, wallTop, wallFoot, zoom, dipAt} = ring;
	const torch = torchOn(ring, side);
	for (const radius of [5, 3])
		canvas.ellipse(torch.x + 0.5, torch.y - 1, radius * zoom, 0.8 * radius * zoom, flame, 0.1);
	canvas.rect(torch.x, torch.y, 1, Math.round(2 * zoom), PAINTS.k);
	canvas.rect(torch.x - 1, torch.y, 3, 1, PAINTS.y);
	const [cloth, gold] = [mix(colour, stone, 0.4), mix(PAINTS.Y, stone, 0.35)];
	const [half, length] = [Math.round(2 * zoom), Math.round(0.8 * (wallFoot - wallTop))];
	for (let distance = DRAPES.first; distance * zoom < middle + half; distance += DRAPES.apart) {
		const x = aside(ring, side, distance);
		const top = wallTop + dipAt(x);
		for (let across = -half; across <= half; across++) {
			const fold = mix(cloth, PAINTS.k, across === half ? 0.35 : 0);
			canvas.rect(x + across, top, 1, length + 1 - Math.abs(across), fold);
			canvas.dot(x + across, top, gold);
			const tall = Math.floor(half / 2) - Math.abs(across);
			if (tall >= 0) canvas.rect(x + across, top + Math.floor(length / 2) - tall, 1, 2 * tall + 1, gold);
		}
	}
}

/** Lit in the middle, raked into a ring, and shaded under the wall. */
function drawSand(canvas: Canvas, {sand}: Venue, {middle, ground, wallFoot, zoom, dipAt}: Ring): void {
	const {width, height} = canvas;
	const depth = ground - wallFoot;
	for (let x = 0; x < width; x++) canvas.rect(x, wallFoot + dipAt(x), 1, height, mix(sand, PAINTS.k, 0.34));
	canvas.ellipse(middle, ground + 1, 0.47 * width, depth - 1, mix(sand, PAINTS.k, 0.17));
	canvas.ellipse(middle, ground, 0.35 * width, 0.62 * depth + 1, mix(sand, PAINTS.M, 0.16));
	canvas.ellipse(middle, ground, 0.35 * width - 2 * zoom, 0.62 * depth, sand);
	for (let grain = 0; grain < (width * (height - wallFoot)) / 36; grain++) {
		const x = Math.floor(width * noise(grain, 3));
		const y = wallFoot + dipAt(x) + 2 + Math.floor((height - wallFoot) * noise(grain, 4));
		canvas.rect(x, y, 1 + (grain % 3), 1, grain % 2 === 0 ? PAINTS.k : PAINTS.M, 0.12);
	}
	for (let x = 0; x < width; x++) canvas.dot(x, wallFoot + dipAt(x), faint(mix(sand, PAINTS.k, 0.58)));
}
