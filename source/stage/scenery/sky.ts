import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {noise} from '../kit/motion.js';
import {faint, mix, PAINTS} from '../kit/palette.js';
import type {Orb, Region} from './regions.js';

const ART_PIXELS_A_STAR = 90;
const CLOUD_SPACING = 44;
const CLOUDS_FROM = 12;

/** Bands of colour down to the horizon, with stars in the upper ones. */
export function drawSky(canvas: Canvas, {sky, stars}: Pick<Region, 'sky' | 'stars'>, horizon: number): void {
	const {fine, scale} = canvas;
	const depth = (horizon * scale) / sky.length;
	for (const [band, colour] of sky.entries()) {
		const top = Math.round(band * depth);
		fine.rect(0, top, fine.width, band === sky.length - 1 ? fine.height : depth + 1, colour);
		if (band > 0 && depth >= 4)
			fine.rect(0, top, fine.width, Math.max(1, Math.round(depth / 4)), sky[band - 1] ?? colour, 0.5);
	}
	for (let star = 0; star < (stars * canvas.width * horizon) / ART_PIXELS_A_STAR; star++) {
		const [x, y] = [noise(star, 1) * canvas.width, noise(star, 2) * horizon * 0.6];
		fine.dot(scale * Math.floor(x), scale * Math.floor(y), PAINTS.W, star % 5 === 0 ? 0.8 : 0.3);
	}
}

/** Long, thin clouds that are lit from below, in a sky with room for them. */
export function drawClouds(canvas: Canvas, light: Colour, base: number): void {
	if (base < CLOUDS_FROM) return;
	for (let cloud = 0; cloud < canvas.width / CLOUD_SPACING; cloud++) {
		const x = Math.round((cloud + noise(cloud, 12)) * CLOUD_SPACING);
		const y = Math.round(base * (0.2 + 0.5 * ((cloud * 0.618) % 1)));
		const length = Math.round((6 + 0.35 * base) * (0.7 + 0.6 * noise(cloud, 13)));
		canvas.rect(x - Math.round(0.4 * length), y - 2, Math.round(0.6 * length), 1, light, 0.12);
		canvas.rect(x - Math.round(0.7 * length), y - 1, Math.round(1.3 * length), 1, light, 0.2);
		canvas.rect(x - length, y, 2 * length, 1, light, 0.38);
	}
}

function drawCrescent(canvas: Canvas, {x, y}: Point, radius: number, colour: Colour): void {
	for (let down = -radius; down < radius; down++) {
		for (let across = -radius; across < radius; across++) {
			const inDisc = Math.hypot(across + 0.5, down + 0.5) <= radius;
			const inShade = Math.hypot(across + 0.5 - radius * 0.6, down + 0.5 + radius * 0.3) <= radius * 0.85;
			if (inDisc && !inShade) canvas.dot(x + across, y + down, colour);
		}
	}
}

export function drawOrb(canvas: Canvas, orb: Orb, centre: Point, radius: number): void {
	const [kind, colour] = [orb.kind, faint(orb.colour)];
	const {x, y} = centre;
	if (kind === 'moon') {
		drawCrescent(canvas.fine, {x: x * canvas.scale, y: y * canvas.scale}, radius * canvas.scale, colour);
		return;
	}
	canvas.ellipse(x, y, radius + 2, radius + 2, colour, 0.15);
	canvas.ellipse(x, y, radius, radius, colour);
	if (kind === 'sun') return;
	canvas.ellipse(x, y, radius - 1, radius - 1, mix(PAINTS.k, 0, 0.7));
	canvas.rect(x - 2 * radius - 1, y, 4 * radius + 2, 1, colour, 0.45);
	canvas.rect(x - radius - 2, y, 2 * radius + 4, 1, colour);
}

/** Snow, embers or fireflies: few enough that they cost little to send. */
export function drawMotes(canvas: Canvas, {colour, fall}: Region['motes'], ground: number, clock: number): void {
	const wrapped = (value: number, size: number): number => Math.floor(((value % size) + size) % size);
	for (let mote = 0; mote < canvas.width / 9; mote++) {
		const seconds = (clock / 1000) * (0.6 + 0.6 * noise(mote, 3));
		const x = noise(mote, 4) * canvas.width - seconds + 2 * Math.sin(seconds + mote);
		canvas.grain(wrapped(x, canvas.width), wrapped(noise(mote, 5) * ground + seconds * fall, ground), colour, 0.7);
	}
}
