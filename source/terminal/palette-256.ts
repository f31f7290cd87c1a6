// The nearest of a terminal's 256 colours, as the eye judges it.

import {channelsOf, type Colour} from './picture.js';

/** A colour in Oklab, where equal distances look equally different. */
type Appearance = {
	readonly lightness: number;
	readonly a: number;
	readonly b: number;
	readonly chroma: number;
	readonly green: boolean;
};

/** The first sixteen differ between terminals, so they are never chosen. */
const FIRST_FIXED = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const GREYS = 24;
/** The cube has few dark colours. A wrong hue is the worst way to make do, and a wrong lightness the least bad. */
const WEIGHTS = {hue: 12, duller: 8, gaudier: 2, lighter: 1.6};
/**
 * The cube's dark greens are all vivid, so a grey or an olive is nearer to dusky grass than any of them. It does not
 * read as grass, though, so a colour within these bounds stays within them. Hues are in degrees.
 */
const GREEN = {firstHue: 122, lastHue: 200, leastChroma: 0.025, leastLightness: 0.27};

const CANDIDATES: readonly Appearance[] = [
	...CUBE_LEVELS.flatMap(red =>
		CUBE_LEVELS.flatMap(green => CUBE_LEVELS.map(blue => (red << 16) | (green << 8) | blue)),
	),
	...Array.from({length: GREYS}, (_, step) => 0x010101 * (8 + 10 * step)),
].map(appearanceOf);

export function nearestOf256(colour: Colour): number {
	const wanted = appearanceOf(colour);
	const errors = CANDIDATES.map(shown => (wanted.green && !shown.green ? Infinity : errorOf(shown, wanted)));
	return FIRST_FIXED + errors.indexOf(Math.min(...errors));
}

function errorOf(shown: Appearance, wanted: Appearance): number {
	const chroma = (shown.chroma - wanted.chroma) ** 2;
	const hue = (shown.a - wanted.a) ** 2 + (shown.b - wanted.b) ** 2 - chroma;
	const chromaWeight = shown.chroma < wanted.chroma ? WEIGHTS.duller : WEIGHTS.gaudier;
	const lightnessWeight = shown.lightness > wanted.lightness ? WEIGHTS.lighter : 1;
	return lightnessWeight * (shown.lightness - wanted.lightness) ** 2 + chromaWeight * chroma + WEIGHTS.hue * hue;
}

function linear(channel: number): number {
	return channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
}

function appearanceOf(colour: Colour): Appearance {
	const [red = 0, green = 0, blue = 0] = channelsOf(colour).map(linear);
	const long = Math.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
	const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
	const short = Math.cbrt(0.0883 * red + 0.28172 * green + 0.62998 * blue);
	const a = 1.978 * long - 2.42859 * medium + 0.45059 * short;
	const b = 0.0259 * long + 0.78277 * medium - 0.80867 * short;
	const lightness = 0.21045 * long + 0.79362 * medium - 0.00407 * short;
	const chroma = Math.hypot(a, b);
	const hue = 180 + (Math.atan2(-b, -a) * 180) / Math.PI;
	const tinged = chroma >= GREEN.leastChroma && lightness >= GREEN.leastLightness;
	return {lightness, a, b, chroma, green: tinged && hue >= GREEN.firstHue && hue <= GREEN.lastHue};
}
