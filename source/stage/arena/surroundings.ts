import type {Side} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {SCENERY_STEP} from '../kit/kept-drawing.js';
import {stepped} from '../kit/motion.js';
import {drawCrowd, type Mood} from './crowd.js';
import {drawTorches, drawVenue, type Venue} from './venue.js';

/** All that is behind the fighters. */
export function drawSurroundings(
	canvas: Canvas,
	venue: Venue,
	colourOf: (side: Side) => Colour,
	mood: Mood,
	clock: number,
): void {
	const time = stepped(clock, SCENERY_STEP);
	canvas.keptWhile([venue, colourOf(0), colourOf(1), mood(0), mood(1), time], () => {
		drawVenue(canvas, venue, colourOf);
		drawCrowd(canvas, venue, colourOf, mood, time);
		drawTorches(canvas, venue, time);
	});
}
