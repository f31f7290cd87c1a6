import type {Canvas} from '../kit/canvas.js';
import {lerp, noise, wave} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import type {Region} from './regions.js';
import {drawClouds, drawOrb, drawSky} from './sky.js';
import {drawLandmark, drawRidge, hazeOf} from './skyline.js';

const LANDMARK_SPACING = 27;
const TURF_BANDS = 6;
/** A sky as low as this is all behind the heads of the ranks, so it keeps only its darker bands, and has no sun or landmarks. */
const LOW_SKY = 12;
const DARK_BANDS = 3;

/** What grows and lies on the turf, from far off to near. A is lit grass, a is shadow, J a flower and Q a stone. */
const UNDERGROWTH = [
	['AA', 'aa', 'J', 'AAA'],
	['A.A .A.', 'a.a .a.', 'J a', 'aaa', '.Q. QQa'],
	['A.A.. A.A.A .AAA.', '..a.a a.a.a .aaa.', '.J. JMJ .J. .a.', 'A..A .AA.', '.QQ.. QQQq. Qqqqa'],
].map(arts => arts.map(sprite));

/** Open country in a region's colours, with level ground from the horizon down, and a track across it. */
export function drawField({fine, scale}: Canvas, region: Region, horizon: number): void {
	fine.backdrop(`field ${region.name} ${scale * horizon}`, () => {
		paintField(fine, region, scale * horizon);
		drawTrack(fine, region, scale * horizon);
		drawForeground(fine, region, scale * horizon);
	});
}

/** `orbAt` is where the sun or moon stands, as a share of the width. */
export function paintField(canvas: Canvas, region: Region, horizon: number, orbAt = 0.53): void {
	const {width} = canvas;
	const orb = {x: Math.round(orbAt * width), y: Math.round(horizon * (region.orb?.kind === 'sun' ? 0.56 : 0.36))};
	drawSky(
		canvas,
		horizon < LOW_SKY ? {...region, sky: region.sky.slice(0, DARK_BANDS)} : region,
		Math.round(0.86 * horizon),
	);
	if (region.orb && horizon >= LOW_SKY) drawOrb(canvas, region.orb, orb, Math.max(3, Math.round(horizon / 4.5)));
	drawClouds(canvas, region.sky.at(-1) ?? region.hills, Math.round(0.8 * horizon));
	// The range has a pass in the middle, for the sun to set in.
	const span = Math.max(30, 2.4 * horizon);
	drawRidge(canvas, {
		...region.range,
		base: horizon,
		height: 0.5 * horizon,
		span,
		offset: (Math.ceil(width / span) + 0.5) * span - orb.x,
	});
	drawRidge(canvas, {colour: region.hills, base: horizon, height: 0.2 * horizon, span: 37 + horizon, offset: 20});
	drawTurf(canvas, region, horizon);
	if (horizon < LOW_SKY) return;
	for (let bush = 0; bush < width / 5; bush++) {
		const radius = 1 + Math.round((noise(bush, 4) * horizon) / 14);
		const x = width * noise(bush, 3);
		if (Math.abs(x - orb.x) > 12) canvas.ellipse(x, horizon, radius + 2, radius, mix(region.hills, region.verge, 0.35));
	}
	for (let plot = 0; plot < width / LANDMARK_SPACING; plot++) {
		const art = region.landmarks[plot % region.landmarks.length];
		const x = Math.round((plot + 0.7 * noise(plot, 2)) * LANDMARK_SPACING);
		if (art && Math.abs(x - orb.x) > 8 + horizon / 2) drawLandmark(canvas, art, x, horizon + 1, hazeOf(region, 0.7));
	}
}

/** Folds of land, which are thin and lit at the horizon, and broad and dark at the viewer's feet. */
function drawTurf(canvas: Canvas, {verge, lamps}: Region, horizon: number): void {
	const {width, height} = canvas;
	const depth = height - horizon;
	for (let band = 0; band < TURF_BANDS; band++) {
		const near = band / TURF_BANDS;
		const turf = mix(verge, 0, 0.1 + 0.2 * near + 0.06 * (band % 2));
		for (let x = 0; x < width; x++) {
			const fold = wave(x + 31 * band, 40 + 25 * band) + 0.4 * wave(x, 17 + 3 * band);
			canvas.rect(x, horizon + Math.round(depth * (near ** 1.6 + 0.07 * near * fold)), 1, depth, turf);
		}
	}
	const paints = {
		A: mix(verge, PAINTS.M, 0.05),
		a: mix(verge, 0, 0.45),
		M: mix(verge, PAINTS.M, 0.6),
		Q: mix(verge, PAINTS.s, 0.55),
		q: mix(verge, PAINTS.d, 0.7),
	};
	for (let plant = 0; plant < (width * depth) / (50 + depth); plant++) {
		const down = 2 + Math.floor(depth * noise(plant, 6));
		const arts = UNDERGROWTH[Math.min(UNDERGROWTH.length - 1, Math.floor(down / 13))] ?? [];
		const art = arts[Math.floor(arts.length * noise(plant, 7) ** 1.5)];
		const options = {scenery: true, paints: {...paints, J: mix(verge, plant % 2 === 0 ? lamps : PAINTS.P, 0.45)}};
		if (art) canvas.stand(art, Math.floor(width * noise(plant, 5)), horizon + down, options);
	}
}

/** It winds from the pass, and spreads into trampled earth where armies meet. */
function drawTrack(canvas: Canvas, {road, verge}: Region, horizon: number): void {
	const {width, height} = canvas;
	const depth = height - horizon;
	for (let down = 0; down < depth; down++) {
		const near = down / depth;
		const middle = width * (0.5 + 0.05 * (1 - near) * wave(Math.sqrt(near) + 0.1, 0.62));
		const half = lerp(1, 0.2 * width, near ** 1.25);
		const [left = 0, right = 0] = [-1, 1].map(side =>
			Math.round(middle + side * (half + 4 * near * noise(down, side))),
		);
		const earth = mix(road, PAINTS.k, 0.04 + 0.22 * near);
		canvas.rect(
			left - 1 - Math.round(3 * near),
			horizon + down,
			right - left + 2 + Math.round(6 * near),
			1,
			mix(earth, verge, 0.45),
		);
		canvas.rect(left, horizon + down, right - left, 1, earth);
		for (let clod = 0; clod < half / 7 - 0.5; clod++) {
			const x = Math.round(lerp(left, right - 3, noise(down, 9 + clod)));
			canvas.rect(x, horizon + down, 2 + (clod % 2), 1, (clod + down) % 2 === 0 ? PAINTS.T : PAINTS.k, 0.16);
		}
	}
}

/** Dark grass along the bottom, where there is room in front of the nearest rank. */
function drawForeground(canvas: Canvas, {verge}: Region, horizon: number): void {
	const {width, height} = canvas;
	const tallest = Math.floor((height - horizon - 10) / 5);
	for (let x = 0; tallest > 0 && x < width; x++) {
		const bank = tallest * (0.35 + 0.9 * Math.abs((2 * x) / width - 1) ** 2);
		const blade = Math.round(bank * (0.55 + 0.6 * noise(x, 8) ** 2));
		canvas.rect(x, height - blade, 1, blade, mix(verge, 0, 0.56));
	}
}
