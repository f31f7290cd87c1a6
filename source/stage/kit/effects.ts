// Each effect takes its age in milliseconds, and draws nothing before its start or after its end.

import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from './canvas.js';
import {lettered} from './lettering.js';
import {clamp, easeOut, noise, progress} from './motion.js';
import {PAINTS, speck} from './palette.js';
import {cellAt, stroke} from './sketch.js';
import type {Sprite} from './sprite.js';

export type Point = {readonly x: number; readonly y: number};

export const FLOAT_TIME = 700;
const FLASH_TIME = 110;
const SHAKE_TIME = 160;
const GRAVITY = 70;
/** Text does not grow with the stage, so from so many cells a number is drawn in pixels. */
const LETTERING_FROM = {columns: 110, rows: 17};
const LARGE_NUMERALS_FROM = {rows: 27};
/** The outline and the eyes stay dark, so that a figure keeps its shape. */
const FLASH = {colour: PAINTS.W, amount: 0.55, spared: PAINTS.k};
/** `PAINTS.r` would be magenta among 256 colours. */
const BLOOD = 0xa82430;

/** The colours of a plate of text, and the paints of a number that is drawn in pixels. */
const FLOATING = {
	wound: {colour: PAINTS.W, background: BLOOD, paints: {X: 0xffe4d8, x: 0xff6a70}},
	harmless: {colour: PAINTS.W, background: PAINTS.d, paints: {X: PAINTS.W, x: PAINTS.S}},
	miss: {colour: PAINTS.S, background: PAINTS.k, paints: {X: PAINTS.W, x: PAINTS.S}},
	heal: {colour: PAINTS.W, background: PAINTS.g, paints: {X: 0xc0f090, x: PAINTS.G}},
	gold: {colour: PAINTS.k, background: PAINTS.Y, paints: {X: PAINTS.M, x: PAINTS.Y}},
	power: {colour: PAINTS.W, background: PAINTS.b, paints: {X: PAINTS.W, x: PAINTS.B}},
} as const;

function floatingArt({columns, rows}: Canvas, text: string): Sprite | undefined {
	const large = columns >= LETTERING_FROM.columns && rows >= LETTERING_FROM.rows;
	return large ? lettered(text, rows >= LARGE_NUMERALS_FROM.rows ? 'large' : 'small') : undefined;
}

/** How wide `floatText` draws it, in the canvas's own pixels. */
export function floatingWidth(canvas: Canvas, text: string): number {
	return (floatingArt(canvas, text)?.width ?? ` ${text} `.length) / canvas.scale;
}

/** A number or a word that rises from a point. */
export function floatText(canvas: Canvas, text: string, kind: keyof typeof FLOATING, from: Point, age: number): void {
	if (age < 0 || age >= FLOAT_TIME) return;
	const {colour, background, paints} = FLOATING[kind];
	const y = from.y - 4 * easeOut(age / FLOAT_TIME);
	const art = floatingArt(canvas, text);
	if (!art) {
		canvas.label(` ${text} `, from.x, y, colour, background);
		return;
	}
	const {fine, scale} = canvas;
	const left = clamp(Math.round(from.x * scale - art.width / 2), 0, fine.width - art.width);
	fine.sprite(art, left, Math.max(0, Math.round((y + 1) * scale + 1 - art.height)), {paints, sketched: true});
	const {column, row} = cellAt(fine, {x: left + art.width / 2, y: Math.max(0, y * scale)});
	canvas.sketches.push(() => [stroke(` ${text} `, {column: column - 1 - Math.floor(text.length / 2), row}, true)]);
}

export type Burst = {
	readonly colours: readonly Colour[];
	readonly count: number;
	/** Any whole number, such as the beat's index, so that no two bursts are alike. */
	readonly seed: number;
	/** Art pixels a second. */
	readonly speed?: number;
	/** From -1 for all to the left to 1 for all to the right. */
	readonly lean?: number;
	readonly life?: number;
	/** Where the pieces come to rest. */
	readonly ground?: number;
};

/** Crumbs, sparks or confetti that fly from a point and fall. */
export function burst(canvas: Canvas, from: Point, age: number, pieces: Burst): void {
	const {colours, count, seed, speed = 30, lean = 0, life = 600, ground = Infinity} = pieces;
	if (age < 0 || age >= life) return;
	const seconds = age / 1000;
	const fall = (GRAVITY * seconds ** 2) / 2;
	for (let piece = 0; piece < count; piece++) {
		if (age >= life * (0.6 + 0.4 * noise(seed, 3 * piece))) continue;
		const x = from.x + (2 * noise(seed, 3 * piece + 1) - 1 + lean) * speed * seconds;
		const y = from.y + (0.2 - 1.2 * noise(seed, 3 * piece + 2)) * speed * seconds + fall;
		canvas.grain(x, Math.min(ground, y), speck(colours[piece % colours.length] ?? PAINTS.W));
	}
}

/** The tint of a sprite that has just been wounded; none for a player who wants calm. */
export function woundFlash(age: number, calm: boolean): SpriteOptions['tint'] {
	return calm || age < 0 || age >= FLASH_TIME ? undefined : FLASH;
}

/** Jolts all that is drawn so far. It holds each position for a few frames, since every move repaints the stage. */
export function shake(canvas: Canvas, age: number, calm: boolean, strength = 1): void {
	if (calm || age < 0 || age >= SHAKE_TIME) return;
	const jolt = Math.floor(3 * progress(age, 0, SHAKE_TIME));
	canvas.shift(jolt === 0 ? strength : jolt === 1 ? -1 : 0);
}

export function shadow(canvas: Canvas, x: number, ground: number, width: number): void {
	if (canvas.scale > 1) canvas.ellipse(x, ground, width / 2 + 1, 1, PAINTS.k, 0.45);
	else canvas.rect(x - Math.floor(width / 2), ground, width, 1, PAINTS.k, 0.45);
}
