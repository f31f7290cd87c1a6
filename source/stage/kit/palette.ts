import {type Colour, FAINT, FIGURE, RGB, SPECK} from '../../terminal/picture.js';

/** The colours of all sprites, by the letter that stands for each. A capital is the lighter of a pair. */
export const PAINTS = {
	k: 0x1a1226,
	W: 0xf4f1ff,
	S: 0xb9c2d9,
	s: 0x76819f,
	d: 0x454b6b,
	R: 0xe8434f,
	r: 0x9c2440,
	B: 0x4f8ff0,
	b: 0x2b54b0,
	Y: 0xffd257,
	y: 0xc98f2e,
	N: 0x8a5433,
	n: 0x5a3324,
	P: 0xff9ecb,
	p: 0xe0609f,
	L: 0xffd9ea,
	C: 0x5fd4c8,
	c: 0x2f9a9c,
	F: 0xf2b98a,
	f: 0xc47f5a,
	G: 0x6cc551,
	g: 0x35803f,
	O: 0xf58a3c,
	o: 0xb8542a,
	T: 0xd9a066,
	V: 0xa878f0,
	v: 0x6a3fb0,
	M: 0xffeec2,
} as const;

/** The colours that carry meaning, on the stage and in the panels alike. */
export type Palette = {
	readonly good: Colour;
	readonly warning: Colour;
	readonly bad: Colour;
	/** One for each clan's place; the arena's players take the first two. */
	readonly sides: readonly Colour[];
};

export const STANDARD_PALETTE: Palette = {
	good: PAINTS.G,
	warning: PAINTS.Y,
	bad: 0xff6070,
	sides: [0x6aa5ff, 0xff6070, PAINTS.G, PAINTS.Y, 0xb98cff, PAINTS.C, PAINTS.O, PAINTS.P, 0xe4e4f0, 0xb5b35c],
};

/** Blue against orange, and steps in lightness, where the standard palette sets green against red. */
export const COLOUR_BLIND_PALETTE: Palette = {
	good: 0x56b4e9,
	warning: 0xf0e442,
	bad: 0xff8c1a,
	sides: [0x56b4e9, 0xff8c1a, 0xf4f1ff, 0xf0e442, 0xcc79a7, 0x19b088, 0x7d7dff, 0xd5602e, 0xa0a0a8, 0xb8f0e0],
};

export function sideColour({sides}: Palette, place: number): Colour {
	return sides[place % sides.length] ?? PAINTS.W;
}

/** Marks a colour as part of something that acts, so that it still shows on a terminal without colour. */
export function figure(colour: Colour): Colour {
	return colour | FIGURE;
}

/** Marks a colour as a spark or a crumb, which acts but is no part of a body. */
export function speck(colour: Colour): Colour {
	return colour | FIGURE | SPECK;
}

/** Marks a colour as scenery that a terminal without colour hints at. */
export function faint(colour: Colour): Colour {
	return colour | FAINT;
}

/** `from` at an amount of 0 and `to` at 1. It has the marks of the nearer of the two. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
	const weight = Math.round(Math.min(1, Math.max(0, amount)) * 256);
	const redAndBlue = (((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8) & 0xff00ff;
	const green = (((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8) & 0xff00;
	return redAndBlue | green | ((weight < 128 ? from : to) & ~RGB);
}

export function paletteFor({colourBlind}: {readonly colourBlind: boolean}): Palette {
	return colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE;
}
