// The glyph that stands for two pixels on a terminal without colour.

import {type Colour, FAINT, FIGURE, lightnessOf, SKETCHED, SPECK} from './picture.js';

/** `figure` and `faint` are indexed by which halves of a cell show: the top is 1 and the bottom 2. */
type Shapes = {readonly figure: string; readonly shaded: string; readonly faint: string};

const BLOCKS: Shapes = {figure: ' ▀▄█', shaded: '▓', faint: " '.░"};
const ASCII: Shapes = {figure: ' "o#', shaded: '+', faint: " '.:"};
const BOTH_HALVES = 3;
/** Outlines and eyes are darker than this, and stay unlit so that a figure keeps its features. */
const DARKEST_LIT = 48;
const LIGHTEST_SHADE = 145;
const DIMMEST_STAR = 175;

export function isLit(pixel: Colour): boolean {
	return (pixel & FIGURE) !== 0 && lightnessOf(pixel) > DARKEST_LIT;
}

export function colourlessGlyph(upper: Colour, lower: Colour, ascii: boolean): string {
	const shapes = ascii ? ASCII : BLOCKS;
	const lightest = Math.max(lightnessOf(upper), lightnessOf(lower));
	const lit = halvesWhere(isShown, upper, lower);
	if (lit > 0 && lit === halvesWhere(isSpeck, upper, lower)) return '*';
	if (lit === BOTH_HALVES && lightest <= LIGHTEST_SHADE) return shapes.shaded;
	if (lit > 0 || (upper | lower) & FIGURE) return shapes.figure.charAt(lit);
	const faint = halvesWhere(isFaint, upper, lower);
	return faint === 0 && lightest > DIMMEST_STAR ? '.' : shapes.faint.charAt(faint);
}

function halvesWhere(holds: (pixel: Colour) => boolean, upper: Colour, lower: Colour): number {
	return (holds(upper) ? 1 : 0) + (holds(lower) ? 2 : 0);
}

function isShown(pixel: Colour): boolean {
	return isLit(pixel) && !(pixel & SKETCHED);
}

function isSpeck(pixel: Colour): boolean {
	return (pixel & SPECK) !== 0;
}

function isFaint(pixel: Colour): boolean {
	return (pixel & FAINT) !== 0;
}
