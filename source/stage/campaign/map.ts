import {ACTS} from '../../domain/campaign/content/acts.js';
import type {CampaignTypes} from '../../domain/campaign/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {OUTFITS} from '../cast/cast.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {easeInOut, lerp, noise, progress, wave} from '../kit/motion.js';
import {faint, figure, mix, PAINTS, sideColour} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import type {Moment, Scene} from '../kit/scene.js';
import {paintField} from '../scenery/field.js';
import {landOf} from '../scenery/lands.js';
import {PAWN, STOP_ART} from '../scenery/map-art.js';
import {EVENT_HORIZON} from '../scenery/regions.js';
import {type RouteTone, STEPS, stopReached, stopsOf} from './route.js';

const WALK_TIME = 900;
/** The part of the width that the Singularity keeps for itself. */
const BOSS_SHARE = 0.18;
const MARKS: Readonly<Record<RouteTone, string>> = {good: '★', warning: '~', bad: '✗'};
/** The colours of a caption and of its plate. */
const HERE = [PAINTS.k, PAINTS.Y] as const;
const ELSEWHERE = [PAINTS.S, PAINTS.k] as const;
const UNVISITED = {colour: PAINTS.k, amount: 0.12};

export const mapScene: Scene<CampaignTypes> = {
	least: () => ({width: 72, height: 18}),
	timing: () => ({duration: WALK_TIME, impact: 0}),
	draw(canvas, moment) {
		const reached = stopReached(moment.beat.after);
		canvas.backdrop('map', () => paintLands(canvas));
		for (let stop = 0; stop <= STEPS.length * ACTS.length; stop++) drawPath(canvas, stop, stop <= reached);
		drawStops(canvas, moment, reached);
		drawPawn(canvas, moment, reached);
		drawNames(canvas, Math.floor(reached / STEPS.length));
	},
};

function actWidth({width}: Canvas): number {
	return (width * (1 - BOSS_SHARE)) / ACTS.length;
}

function horizonOf({height}: Canvas): number {
	return Math.max(6, Math.round(0.75 * height) - 12);
}

/** The road zigzags, so that thirteen stops fit side by side. Stop -1 is home, off the stage. */
function pointOf(canvas: Canvas, stop: number): Point {
	const {width, height} = canvas;
	const near = height - 1 - Math.floor((height - 18) / 6);
	const far = Math.max(horizonOf(canvas) + 4, near - 13);
	if (stop < 0) return {x: -4, y: near};
	if (stop === STEPS.length * ACTS.length) return {x: Math.round(width * (1 - BOSS_SHARE / 2)), y: far + 2};
	return {x: Math.round(((stop + 0.75) * actWidth(canvas)) / STEPS.length), y: stop % 2 === 0 ? near : far};
}

/** Each land is painted whole, and then kept from its ragged border on. */
function paintLands(canvas: Canvas): void {
	const {columns, rows, pixels, scale, fine} = canvas;
	const regions = [...ACTS.map((_, index) => landOf(index + 1).region), EVENT_HORIZON];
	const horizon = scale * horizonOf(canvas);
	for (const [index, region] of regions.entries()) {
		const earlier = pixels.slice();
		const start = index * actWidth(canvas);
		paintField(fine, region, horizon, (start + Math.min(canvas.width, start + actWidth(canvas))) / 2 / canvas.width);
		// Tufts would be taken for parts of the signs that stand among them, unless the signs are larger.
		fine.rect(0, horizon, columns, fine.height, mix(region.verge, PAINTS.k, 0.2), scale > 1 ? 0.35 : 0.8);
		for (let row = 0; index > 0 && row < 2 * rows; row++) {
			const border = Math.round(scale * (start + 1 + wave(row / scale + 5 * index, 13)) + 2 * noise(row, index));
			pixels.set(earlier.subarray(row * columns, row * columns + border), row * columns);
		}
	}
}

function drawPath(canvas: Canvas, stop: number, trodden: boolean): void {
	const [from, to] = [pointOf(canvas, stop - 1), pointOf(canvas, stop)];
	const colour = trodden ? figure(PAINTS.T) : faint(mix(PAINTS.T, PAINTS.k, 0.4));
	const {fine, scale} = canvas;
	for (let lane = 0; lane < scale; lane++) {
		fine.line(scale * from.x + lane, scale * (from.y - 1), scale * to.x + lane, scale * (to.y - 1), colour);
	}
	if (scale > 1) canvas.ellipse(to.x + 0.5, to.y - 0.5, 4, 1.5, colour);
	else canvas.rect(to.x - 2, to.y, 5, 1, colour);
}

function drawStops(canvas: Canvas, {beat, palette}: Moment<CampaignTypes>, reached: number): void {
	for (const [index, {step, verdict}] of stopsOf(beat.after).entries()) {
		const {x, y} = pointOf(canvas, index);
		const paints = shaded('X', sideColour(palette, step === 'war' ? 1 : 0));
		const dim = index > reached && step !== 'boss';
		canvas.stand(STOP_ART[step], x, y, {paints, tint: dim ? UNVISITED : undefined});
		if (step === 'boss') continue;
		const [colour, plate] = index === reached ? HERE : ELSEWHERE;
		const caption = verdict ? ` ${step} ${MARKS[verdict]} ` : ` ${step} `;
		canvas.label(caption, x + 0.5, y, verdict ? palette[verdict] : colour, plate);
	}
}

/** The knight walks to the next stop, and marks time there. */
function drawPawn(canvas: Canvas, {beat, elapsed, clock}: Moment<CampaignTypes>, reached: number): void {
	const [from, to] = [pointOf(canvas, reached - 1), pointOf(canvas, reached)];
	const walked = easeInOut(progress(elapsed, 0, WALK_TIME));
	const art = itemAt(PAWN, Math.floor(clock / (walked < 1 ? 130 : 500)) % PAWN.length);
	// Every walk ends on the near side of the road, so the knight stands before the Singularity and not on it.
	canvas.stand(art, lerp(from.x, to.x, walked), lerp(from.y, pointOf(canvas, 0).y, walked), {
		paints: OUTFITS[beat.after.knight.id].paints,
	});
}

function drawNames(canvas: Canvas, current: number): void {
	for (const [index, {name}] of ACTS.entries()) {
		const fits = name.length <= actWidth(canvas) * canvas.scale - 2;
		const [colour, plate] = index === current ? HERE : ELSEWHERE;
		canvas.label(` ${fits ? name : `Act ${index + 1}`} `, (index + 0.5) * actWidth(canvas), 0, colour, plate);
	}
}
