import type {Canvas} from './canvas.js';
import {noise, wave} from './motion.js';
import {PAINTS, speck} from './palette.js';

const COLOURS = [PAINTS.Y, PAINTS.P, PAINTS.C, PAINTS.W, PAINTS.O, PAINTS.G];
const PIXELS_FOR_A_PIECE = 45;
/** Each piece is a cell to send on every frame. */
const MOST_PIECES = 140;

/** Sprinkles that rain over the whole stage, for a new record. */
export function confetti(canvas: Canvas, clock: number): void {
	const {width, height} = canvas;
	for (let piece = 0; piece < Math.min(MOST_PIECES, (width * height) / PIXELS_FOR_A_PIECE); piece++) {
		const fallen = noise(piece, 1) * height + (clock / 1000) * (6 + 8 * noise(piece, 2));
		const x = noise(piece, 3) * width + 1.5 * wave(clock + 977 * piece, 1400);
		canvas.grain(x, fallen % height, speck(COLOURS[piece % COLOURS.length] ?? PAINTS.W));
	}
}
