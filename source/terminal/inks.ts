// An ink is a colour as one terminal can show it: RGB, an index among 256 or 16, or the terminal's default.

import type {ColourDepth} from './look.js';
import {nearestOf256} from './palette-256.js';
import {channelsOf, type Colour, FIGURE, lightnessOf, RGB} from './picture.js';

export const DEFAULT_INK = -1;

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];
const BRIGHT = 8;
const MOST_REMEMBERED = 20_000;

/** Text and figures carry `FIGURE`; a colour without it is scenery, which 16 colours keep dark. */
export function inkFor(depth: ColourDepth): (colour: Colour) => number {
	if (depth === 'truecolor') return colour => colour & RGB;
	if (depth === 'none') return () => DEFAULT_INK;
	return remembered(depth === '256' ? nearestOf256 : nearestOf16);
}

function remembered(convert: (colour: Colour) => number): (colour: Colour) => number {
	const known = new Map<Colour, number>();
	return colour => {
		let ink = known.get(colour);
		if (ink === undefined) {
			if (known.size >= MOST_REMEMBERED) known.clear();
			known.set(colour, (ink = convert(colour)));
		}
		return ink;
	};
}

/** Goes by hue, since every terminal has its own sixteen shades. */
function nearestOf16(colour: Colour): number {
	const channels = channelsOf(colour);
	const [low, high] = [Math.min(...channels), Math.max(...channels)];
	const hue = hueOf(colour);
	if (!(colour & FIGURE) && lightnessOf(colour) < 150) {
		// A strong red is dark by the eye's measure, yet it is what embers and sunsets are made of.
		if (hue === RED && high >= 110 && high - 1.7 * low > 36) return RED;
		if (lightnessOf(colour) < 72) return BLACK;
		if (high - low < 24) return BLACK + BRIGHT;
		return hue === GREEN ? GREEN : hue >= BLUE ? BLUE : BLACK + BRIGHT;
	}
	if (high < 64) return BLACK;
	// Faint text is a dull violet, and the dark blue that it would become cannot be read on black. A pale face stays
	// white, or it would be one yellow with the hair, straw and wood around it.
	if (high - low >= Math.max(48, (hue === YELLOW ? 0.45 : 0.38) * high)) return high > 205 ? hue + BRIGHT : hue;
	if (high < 140) return BLACK + BRIGHT;
	return high < 228 ? WHITE : WHITE + BRIGHT;
}

function hueOf(colour: Colour): number {
	const [red, green, blue] = channelsOf(colour);
	const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
	const angle = (degrees + 360) % 360;
	if (angle < 16 || angle >= 340) return RED;
	if (angle < 70) return YELLOW;
	if (angle < 160) return GREEN;
	if (angle < 200) return CYAN;
	return angle < 260 ? BLUE : MAGENTA;
}
