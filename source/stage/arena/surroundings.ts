import type {Side} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {drawCrowd, type Mood} from './crowd.js';
import {drawTorches, drawVenue, type Venue} from './venue.js';

/** The crowd and the torches move in steps, so most frames need not draw them again. */
const STEP_TIME = 85;

/** All that is behind the fighters. */
export function drawSurroundings(
	canvas: Canvas,
	venue: Venue,
	colourOf: (side: Side) => Colour,
	mood: Mood,
	clock: number,
): void {
	const step = Math.floor(clock / STEP_TIME);
	canvas.stirringBackdrop(`${venue.name} ${colourOf(0)} ${colourOf(1)} ${mood(0)} ${mood(1)} ${step}`, () => {
		drawVenue(canvas, venue, colourOf);
		drawCrowd(canvas, venue, colourOf, mood, step * STEP_TIME);
		drawTorches(canvas, venue, step * STEP_TIME);
	});
}
