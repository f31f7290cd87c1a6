// Like the kit's effects, each of these takes its age, and draws nothing before its start or after its end.

import {type Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {drawGlint} from '../kit/glint.js';
import {easeIn, easeOut, lerp, noise, progress} from '../kit/motion.js';
import {figure, PAINTS} from '../kit/palette.js';
import {letterAt, paintOf, sprite} from '../kit/sprite.js';
import type {Take} from './animation.js';
import {FACES, type Pastry} from './pastry.js';

const SLASH_TIME = 130;
const CLASH_TIME = 160;
const SHATTER_TIME = 520;
const COIN = {flight: 380, spread: 160};
/** By this age every coin has reached the counter. */
export const COINS_TIME = COIN.flight + COIN.spread;

const COIN_FACE = sprite('.Y. YMy .y.');
const COIN_EDGE = sprite('Y M y');
const CLASH = sprite('...W... .Y.W.Y. ..WWW.. WWWWWWW ..WWW.. .Y.W.Y. ...W...');

/** The crescent that a blade leaves, which wears away from the top. */
export function drawSlash(canvas: Canvas, centre: Point, age: number, colour: Colour): void {
	if (age < 0 || age >= SLASH_TIME) return;
	for (let down = Math.round(lerp(-8, 5, easeIn(age / SLASH_TIME))); down <= 6; down++) {
		const across = Math.round(9 * Math.sqrt(1 - (down / 8.5) ** 2));
		const thickness = Math.abs(down) < 4 ? 2 : Math.abs(down) < 7 ? 1 : 2;
		canvas.rect(centre.x + across - thickness, centre.y + down, thickness, 1, figure(colour));
	}
}

export function drawClash(canvas: Canvas, at: Point, age: number): void {
	if (age < 0 || age >= CLASH_TIME) return;
	if (age < CLASH_TIME / 2) canvas.sprite(CLASH, at.x - 3, at.y - 3);
	else drawGlint(canvas, at, PAINTS.Y);
}

/** The foe's own pixels, in lumps, thrown outwards from where they were. */
export function drawShatter({canvas, marks, seed}: Take, foe: Pastry, age: number): void {
	if (age < 0 || age >= SHATTER_TIME) return;
	const art = foe.shaped('idle');
	const seconds = age / 1000;
	for (let y = 1; y < art.height - 3; y++) {
		for (let x = 1; x < art.width - 1; x++) {
			const lump = (x >> 1) + 64 * (y >> 1);
			const colour = paintOf(letterAt(art, x, y), FACES.calm);
			if (colour === undefined || colour === PAINTS.k || age > SHATTER_TIME * (0.3 + 0.7 * noise(seed, x + 64 * y)))
				continue;
			const [across, up] = [x - Math.floor(art.width / 2), art.height - 1 - y];
			const speed = 3 * ((across & ~1) + 2) + 24 * (noise(lump, seed) - 0.5);
			const rise = (10 + 30 * noise(lump, seed + 1)) * seconds - 110 * seconds ** 2;
			canvas.dot(
				marks.foe + across + speed * seconds,
				Math.min(marks.ground, marks.ground - up - rise),
				figure(colour),
			);
		}
	}
}

/** Coins that spring from a point and are then drawn to another, one after the other. */
export function drawCoins({canvas, seed}: Take, from: Point, to: Point, count: number, age: number): void {
	for (let coin = 0; coin < count; coin++) {
		const start = (COIN.spread * coin) / count;
		const flown = progress(age, start, start + COIN.flight);
		if (flown <= 0 || flown >= 1) continue;
		const x = from.x + (noise(seed, coin) - 0.5) * 26 * easeOut(flown);
		const y = from.y - (3 + 9 * noise(seed + 1, coin)) * easeOut(flown);
		const art = Math.floor(age / 90 + coin) % 3 === 0 ? COIN_EDGE : COIN_FACE;
		canvas.stand(art, lerp(x, to.x, easeIn(flown)), lerp(y, to.y, easeIn(flown)));
	}
}
