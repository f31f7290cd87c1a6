import type {FoeId} from '../../domain/campaign/content/foes.js';
import type {KnightId} from '../../domain/campaign/content/knights.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {mix, PAINTS} from '../kit/palette.js';
import type {Ambience, Size} from '../kit/scene.js';
import {drawKnight, drawPastry} from '../knight/animation.js';
import type {Pose} from '../knight/poses.js';
import {OUTFITS, pastryOf} from './cast.js';

export const PORTRAIT_SIZE: Size = {width: 28, height: 24};

const WALL = 0x221a38;
/** Just light enough to show on a terminal without colour. */
export const UNKNOWN_SITTER = {colour: 0x383052, amount: 1};
const SHOW_OFF = {every: 3600, lasts: 600};
const FLOURISHES: Readonly<Record<KnightId, Pose>> = {duncan: 'cheer', brioche: 'guard', ginger: 'windUp'};

/** Returns where the sitter's feet go. */
export function drawStudio(canvas: Canvas, light: Colour): Point {
	const feet = {x: Math.floor(canvas.width / 2), y: Math.floor(canvas.height / 2) + 9};
	canvas.rect(0, 0, canvas.width, canvas.height, WALL);
	for (const radius of [13, 10]) canvas.ellipse(feet.x, feet.y - 8, radius, radius, light, 0.12);
	canvas.rect(0, feet.y - 1, canvas.width, canvas.height, mix(WALL, light, 0.16));
	return feet;
}

export function isShowingOff({clock}: Ambience): boolean {
	return clock % SHOW_OFF.every >= SHOW_OFF.every - SHOW_OFF.lasts;
}

export function drawMinionPortrait(
	canvas: Canvas,
	kind: FoeId,
	ambience: Ambience,
	{known}: {readonly known: boolean},
): void {
	const feet = drawStudio(canvas, known ? PAINTS.p : PAINTS.k);
	if (known) {
		drawPastry(
			canvas,
			pastryOf(kind),
			feet,
			ambience.clock,
			isShowingOff(ambience) ? {shape: 'gaping', face: 'furious'} : {},
		);
		return;
	}
	drawPastry(canvas, pastryOf(kind), feet, 0, {tint: UNKNOWN_SITTER});
	canvas.label('?', feet.x, feet.y - 6, PAINTS.S);
}

export function drawKnightPortrait(canvas: Canvas, kind: KnightId, ambience: Ambience): void {
	const outfit = OUTFITS[kind];
	const feet = drawStudio(canvas, outfit.paints['X'] ?? PAINTS.B);
	drawKnight(canvas, outfit, feet, ambience.clock, isShowingOff(ambience) ? {pose: FLOURISHES[kind]} : {across: -1});
}
