import type {Canvas} from '../kit/canvas.js';
import {lerp, noise, progress} from '../kit/motion.js';
import {faint, mix, PAINTS} from '../kit/palette.js';
import type {Region} from './regions.js';
import {drawClouds, drawOrb, drawSky} from './sky.js';
import {drawRidge, hazeOf} from './skyline.js';

/** A place on the road: `distance` is in art pixels from its start. */
export type Spot = {readonly region: Region; readonly distance: number};

/** From one meeting to the next. */
export const STRIDE = 44;

const LANDMARK_SPACING = 19;
/** Landmarks fade towards the middle of the stage, so that none is mistaken for a part of the fight. */
const CLEARING = {within: 20, beyond: 34, haze: 0.6};

/** The row that figures stand on. */
export function groundOf({height}: Canvas): number {
	return height - 3 - Math.max(0, Math.floor((height - 24) / 4));
}

function drawLandmarks(canvas: Canvas, region: Region, offset: number, base: number): void {
	const first = Math.floor(offset / LANDMARK_SPACING) - 1;
	for (let plot = first; plot <= first + canvas.width / LANDMARK_SPACING + 2; plot++) {
		const art = region.landmarks.at(plot % region.landmarks.length);
		const x = Math.round(plot * LANDMARK_SPACING + 8 * noise(plot, 8)) - Math.round(offset);
		const opacity = progress(Math.abs(x - canvas.width / 2), CLEARING.within, CLEARING.beyond);
		const options = {paints: hazeOf(region, CLEARING.haze), scenery: true, opacity};
		if (art && opacity > 0) canvas.stand(art, x, base + Math.floor(2 * noise(plot, 9)), options);
	}
}

export function drawGround(canvas: Canvas, {region, distance}: Spot, ground: number): void {
	const {width, height, fine, scale} = canvas;
	const edge = ground + Math.max(3, Math.floor((height - ground) / 2));
	const bank = mix(region.verge, 0, 0.48);
	canvas.rect(0, ground - 2, width, 1, faint(region.verge));
	canvas.rect(0, ground - 1, width, height, region.road);
	canvas.rect(0, ground + 2, width, height, mix(region.road, PAINTS.k, 0.3));
	canvas.rect(0, edge, width, height, bank);
	for (let x = 0; x < fine.width; x++) {
		const chance = (aspect: number): number => noise(x + scale * Math.round(distance), aspect);
		const row = (top: number, depth: number, aspect: number): number =>
			scale * top + Math.floor(scale * depth * chance(aspect));
		const blade = Math.ceil(scale * chance(9));
		if (chance(1) < 0.2)
			fine.rect(
				x,
				chance(2) < 0.5 ? scale * (ground - 2) - blade : scale * (ground - 1),
				1,
				blade,
				faint(region.verge),
			);
		if (chance(3) < 0.12) fine.rect(x, row(ground, edge - ground, 4), 1 + scale, 1, PAINTS.T, 0.14);
		if (chance(5) < 0.35 && edge < height - 1)
			fine.rect(x, scale * edge - blade * (chance(6) < 0.3 ? 2 : 1), 1, 2 * blade, bank);
		if (chance(7) < 0.06) fine.dot(x, row(edge, height - edge, 8), region.lamps, 0.4);
	}
}

/** Layers that are further away move less with distance. */
function paintRoad(canvas: Canvas, spot: Spot): void {
	const {region, distance} = spot;
	const ground = groundOf(canvas);
	const base = ground - 2;
	const radius = Math.round(ground / 6);
	const low = region.orb?.kind === 'sun';
	drawSky(canvas, region, base - 2);
	if (region.orb)
		drawOrb(
			canvas,
			region.orb,
			{
				x: Math.round(canvas.width / 2 - Math.min(0.41 * canvas.width, 44)),
				y: Math.round(ground * (low ? 0.46 : 0.24)),
			},
			radius,
		);
	if (canvas.scale > 1)
		drawClouds(canvas.fine, region.sky.at(-1) ?? region.hills, Math.round(0.6 * base * canvas.scale));
	drawRidge(canvas, {
		...region.range,
		base,
		height: ground * (region.range.jagged ? 0.66 : 0.5),
		span: ground * 1.5,
		offset: distance * 0.15,
	});
	drawRidge(canvas, {colour: region.hills, base, height: ground * 0.26, span: ground * 2, offset: 50 + distance * 0.4});
	drawLandmarks(canvas, region, distance * 0.7, base);
	drawGround(canvas, spot, ground);
}

export function drawRoad(canvas: Canvas, spot: Spot): void {
	canvas.backdrop(`road ${spot.region.name} ${spot.distance}`, () => paintRoad(canvas, spot));
}

/** The road part of the way between two spots. A new region sweeps in from the side that is being walked to. */
export function drawJourney(canvas: Canvas, from: Spot, to: Spot, amount: number): void {
	if (amount <= 0 || amount >= 1) {
		drawRoad(canvas, amount <= 0 ? from : to);
		return;
	}
	if (from.region === to.region) {
		paintRoad(canvas, {...to, distance: lerp(from.distance, to.distance, amount)});
		return;
	}
	const {columns, pixels, scale} = canvas;
	drawRoad(canvas, from);
	const behind = pixels.slice();
	drawRoad(canvas, to);
	const fringe = 10 * scale;
	for (let row = 0; row < 2 * canvas.rows; row++) {
		const swept = amount * (columns + fringe) - fringe * noise(Math.floor(row / scale), 11);
		const kept = Math.max(0, Math.min(columns, columns - scale * Math.round(swept / scale)));
		const start = row * columns + (to.distance >= from.distance ? 0 : columns - kept);
		pixels.set(behind.subarray(start, start + kept), start);
	}
}
