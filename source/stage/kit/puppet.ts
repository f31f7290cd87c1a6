// Figures that are pieced together round an origin, such as the middle of their feet.

import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from './canvas.js';
import {mix, PAINTS} from './palette.js';
import {assembled, outlined, type Paints, type Part, type Sprite, withRows} from './sprite.js';

/** One part out of many, no larger than they need. */
export function pieced(parts: readonly Part[]): Part {
	const left = Math.min(...parts.map(([, x]) => x));
	const top = Math.min(...parts.map(([, , y]) => y));
	const width = Math.max(...parts.map(([art, x]) => x + art.width)) - left;
	const height = Math.max(...parts.map(([art, , y]) => y + art.height)) - top;
	const fromCorner = parts.map(part => moved(part, -left, -top));
	return [assembled(width, height, fromCorner), left, top];
}

export function moved([art, left, top]: Part, across: number, down: number): Part {
	return [art, left + across, top + down];
}

export function rimmed([art, left, top]: Part): Part {
	return [outlined(art), left - 1, top - 1];
}

/** The same sprite with some letters changed for others. */
export function recoloured(art: Sprite, letters: Readonly<Record<string, string>>): Sprite {
	return withRows(
		art,
		art.rows.map(row => row.replaceAll(/./g, letter => letters[letter] ?? letter)),
	);
}

const ASCII_LETTERS = 128;

const keptPaints = memo<Paints>();

/** Paints for a capital letter and, in shade, for its small one. */
export function shaded(letter: string, colour: Colour): Paints {
	return keptPaints(colour * ASCII_LETTERS + letter.charCodeAt(0), () => ({
		[letter]: colour,
		[letter.toLowerCase()]: mix(colour, PAINTS.k, 0.35),
	}));
}

/** Draws a part with its origin at a point, about which it is also flipped. */
export function place(canvas: Canvas, part: Part, x: number, y: number, options: SpriteOptions = {}): void {
	const {0: art, 1: left, 2: top} = part;
	canvas.sprite(art, options.flip ? x - left - art.width : x + left, y + top, options);
}
