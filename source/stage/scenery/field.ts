import type {Canvas} from '../kit/canvas.js';
import {noise} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import type {Region} from './regions.js';
import {drawOrb, drawSky} from './sky.js';
import {drawLandmark, drawRidge, hazeOf} from './skyline.js';

const LANDMARK_SPACING = 27;
const TURF_BANDS = 3;
/** The ranks have no outlines, so a sky that is behind their heads keeps only its darker bands, and is dimmed. */
const LOW_SKY = {below: 12, bands: 4, gloom: 0.45};

/** Open country in a region's colours, with level ground from the horizon down. */
export function drawField(canvas: Canvas, region: Region, horizon: number): void {
	canvas.backdrop(`field ${region.name} ${horizon}`, () => {
		const low = horizon < LOW_SKY.below;
		paintField(canvas, low ? {...region, sky: region.sky.slice(0, LOW_SKY.bands)} : region, horizon);
		if (low) canvas.rect(0, 0, canvas.width, horizon, PAINTS.k, LOW_SKY.gloom);
	});
}

export function paintField(canvas: Canvas, region: Region, horizon: number): void {
	const {width} = canvas;
	const orb = {x: Math.round(0.62 * width), y: Math.round(horizon * (region.orb?.kind === 'sun' ? 0.62 : 0.36))};
	drawSky(canvas, region, horizon);
	if (region.orb && horizon >= LOW_SKY.below) drawOrb(canvas, region.orb, orb, Math.max(3, Math.round(horizon / 5)));
	drawRidge(canvas, {...region.range, base: horizon, height: 0.5 * horizon, span: 2.4 * horizon, offset: 9});
	drawRidge(canvas, {colour: region.hills, base: horizon, height: 0.22 * horizon, span: 37, offset: 20});
	for (let plot = 0; horizon >= 14 && plot < width / LANDMARK_SPACING; plot++) {
		const art = region.landmarks[plot % region.landmarks.length];
		const x = Math.round((plot + 0.7 * noise(plot, 2)) * LANDMARK_SPACING);
		if (art) drawLandmark(canvas, art, x, horizon + 1, hazeOf(region, 0.6));
	}
	drawTurf(canvas, region, horizon);
}

function drawTurf(canvas: Canvas, {verge, road}: Region, horizon: number): void {
	const {width, height} = canvas;
	const depth = height - horizon;
	const turf = mix(verge, 0, 0.27);
	for (let band = 0; band < TURF_BANDS; band++) {
		const top = horizon + Math.round(depth * (band / TURF_BANDS) ** 1.6);
		canvas.rect(0, top, width, depth, mix(turf, 0, 0.08 * band));
	}
	canvas.ellipse(width / 2, horizon + Math.round(0.6 * depth), 0.2 * width, 0.3 * depth, road, 0.2);
	for (let tuft = 0; tuft < (width * depth) / 60; tuft++) {
		const [x, y] = [Math.floor(width * noise(tuft, 5)), horizon + 1 + Math.floor(depth * noise(tuft, 6))];
		canvas.rect(x, y, 2, 1, tuft % 3 === 0 ? 0 : verge, 0.2);
	}
}
