// An act's route: three lanes of doors, and beyond them the camp, the duel, the war and the boss.

import {itemAt} from '../../../domain/lists.js';
import {LANE_IDS, nameOfDoor} from '../../../domain/uprising/choices.js';
import {type Content, foeOf, LANES} from '../../../domain/uprising/entries.js';
import {actOf, isReachable, legOf, openLanes} from '../../../domain/uprising/queries.js';
import type {Door, Run} from '../../../domain/uprising/shapes.js';
import {withoutArticle} from '../../../domain/words.js';
import {doorCard} from '../../../narration/uprising/entry-text.js';
import type {Colour} from '../../../terminal/picture.js';
import type {SpriteOptions} from '../../kit/canvas.js';
import type {Point} from '../../kit/effects.js';
import {alternating, easeInOut, lerp, progress} from '../../kit/motion.js';
import {faint, figure, mix, PAINTS, sideColour} from '../../kit/palette.js';
import {place, shaded} from '../../kit/puppet.js';
import {drawKnight, drawPastry} from '../../knight/animation.js';
import {paintField} from '../../scenery/field.js';
import {landOf} from '../../scenery/lands.js';
import {PAWN, STOP_ART} from '../../scenery/map-art.js';
import {complexionOf} from '../art/costume.js';
import {eventSprite, followerPart, outfitOf, pastryOfFoe} from '../art/pictures.js';
import {CAGE, DOOR_SIGNS, type DoorSign, OVEN} from '../art/props.js';
import {caption, PLATES} from '../captions.js';
import type {Frame} from '../frame.js';
import {drawNotices} from '../notices.js';
import {stopTooltip} from '../tooltips.js';

/** A door is a small sign, a large one, or what is behind it in person. All but the small sign have a line of text under them. */
type Detail = 0 | 1 | 2;

type Chart = Frame & {
	readonly run: Run;
	readonly detail: Detail;
	readonly horizon: number;
	/** From one row of doors to the next, and from one lane to the next. */
	readonly step: number;
	readonly lane: number;
	readonly rows: number;
};

const STOPS = ['camp', 'duel', 'war', 'boss'] as const;
/** In steps: before the first row of doors, and after the last. */
const MARGIN = {before: 1.05, after: 2.8};
/** From a lane to the same one, or to one beside it. */
const JOINS = [0, 1, 2].flatMap(lane =>
	[0, 1, 2].flatMap(next => (Math.abs(lane - next) <= 1 ? [[lane, next] as const] : [])),
);
const OUT_OF_REACH = {colour: PAINTS.k, amount: 0.55};
const PATH_HEIGHT = 4;
const WALK_TIME = 220;
const TITLE_TIME = 1600;

export function drawMap(frame: Frame): void {
	const chart = chartOf(frame);
	const {canvas, run, horizon, now} = chart;
	const {region} = landOf(run.act);
	canvas.backdrop(`route ${region.name} ${horizon}`, () => {
		paintField(canvas, region, horizon);
		// A dim ground, since tufts would be taken for parts of the small signs that stand on it.
		canvas.rect(
			0,
			horizon,
			canvas.width,
			canvas.height,
			mix(region.verge, PAINTS.k, 0.5),
			chart.detail > 0 ? 0.55 : 0.8,
		);
	});
	drawPaths(chart);
	for (let lane = 0; lane < LANES; lane++) {
		for (const [row, doors] of legOf(run).doors.entries()) drawDoor(chart, itemAt(doors, lane), row, lane);
	}
	drawStops(chart);
	const pawn = drawPawn(chart);
	const title = `Act ${run.act}: ${actOf(frame.view).name}`;
	const isNew = now.event.type === 'actBegan' && now.age < TITLE_TIME;
	if (horizon >= 4 || isNew) caption(chart, title, {x: canvas.width / 2, y: 0}, isNew ? PLATES.chosen : PLATES.gold);
	drawNotices(frame, {x: pawn.x / frame.zoom, y: pawn.y / frame.zoom - 6});
}

function chartOf(frame: Frame): Chart {
	const {fine, now} = frame;
	// The doors stay as they were until the knight has gone through one.
	const {run} = now.event.type === 'entered' ? now.cue.beat.before : frame.view;
	const rows = legOf(run).doors.length;
	const step = Math.min(30, fine.width / (rows - 1 + MARGIN.before + MARGIN.after));
	const detail = step >= 22 && fine.height >= 66 ? 2 : step >= 11 && fine.height >= 32 ? 1 : 0;
	const lane = Math.min(itemAt([10, 14, 26], detail), Math.floor(fine.height / LANES));
	const horizon = Math.max(0, fine.height - LANES * lane + (detail > 0 ? 2 : 0));
	return {
		...frame,
		canvas: fine,
		line: 2 / fine.scale,
		run,
		rows,
		step,
		lane,
		detail,
		horizon,
	};
}

/** Where something stands. Rows before the first and after the last are the start and the stops. */
function pointOf({canvas, step, lane: depth, rows, detail}: Chart, row: number, lane: number): Point {
	const first = (canvas.width - step * (rows - 1 + MARGIN.before + MARGIN.after)) / 2 + step * MARGIN.before;
	const foot = canvas.height - (detail > 0 ? 2 : 0);
	return {x: Math.round(Math.max(4, first + step * row)), y: Math.round(foot - depth * (LANES - 1 - lane))};
}

function placeOfKnight(chart: Chart, path: readonly number[]): Point {
	return pointOf(chart, path.length - 1, path.at(-1) ?? 1);
}

function drawPaths(chart: Chart): void {
	const {canvas, run, rows, highlighted, detail} = chart;
	const join = (from: Point, to: Point, colour: Colour): void => {
		for (let down = 0; down < (detail === 2 ? 2 : 1); down++) {
			canvas.line(from.x, from.y - PATH_HEIGHT + down, to.x, to.y - PATH_HEIGHT + down, colour);
		}
	};
	const untrodden = faint(mix(PAINTS.T, landOf(run.act).region.verge, 0.6));
	for (let row = run.path.length; row < rows - 1; row++) {
		for (const [lane, next] of JOINS) {
			// Where crossings would make a tangle, only those from the door that the menu is on are drawn.
			const isPlain = lane === next || chart.step >= 17 || (row === run.path.length && LANE_IDS[lane] === highlighted);
			if (isPlain && isReachable(run.path, row, lane))
				join(pointOf(chart, row, lane), pointOf(chart, row + 1, next), untrodden);
		}
	}
	for (let lane = 0; lane < LANES; lane++)
		join(pointOf(chart, rows - 1, lane), pointOf(chart, rows - 0.4, lane), untrodden);
	join(pointOf(chart, rows - 0.4, 2), pointOf(chart, rows - 0.4, 0), untrodden);
	const stops = [pointOf(chart, rows - 0.4, 0), ...STOPS.map((_, number) => placeOfStop(chart, number))];
	for (const [number, to] of stops.slice(1).entries()) join(itemAt(stops, number), to, untrodden);
	for (const row of run.path.keys()) {
		join(
			placeOfKnight(chart, run.path.slice(0, row)),
			placeOfKnight(chart, run.path.slice(0, row + 1)),
			figure(PAINTS.T),
		);
	}
	for (const lane of openLanes(run)) {
		const colour = LANE_IDS[lane] === highlighted ? PAINTS.Y : PAINTS.T;
		join(placeOfKnight(chart, run.path), pointOf(chart, run.path.length, lane), figure(colour));
	}
}

function signOf(door: Door): DoorSign {
	return door.kind === 'minions' ? (door.foes.length > 1 ? 'pair' : 'minion') : door.kind;
}

/** One that is too long loses its article. Then a pair is known by the first of them, and anything by its kind. */
function nameWithin(content: Content, door: Door, cells: number): string {
	const name = nameOfDoor(content, door);
	const [first, ...others] = 'foes' in door ? door.foes : [];
	const briefer =
		first !== undefined && others.length > 0 ? `${foeOf(content, first).name} +${others.length}` : withoutArticle(name);
	return [name, briefer].find(text => text.length <= cells) ?? signOf(door);
}

/** A small map has no lines for text, so only the doors that the highlighted one leads to give up the middles of their signs to it. */
function followsHighlighted({run, highlighted}: Chart, row: number, lane: number): boolean {
	const from = LANE_IDS.findIndex(id => id === highlighted);
	return from >= 0 && row === run.path.length + 1 && isReachable([...run.path, from], row, lane);
}

function drawDoor(chart: Chart, door: Door, row: number, lane: number): void {
	const {canvas, run, view, detail, step, clock, highlighted} = chart;
	const at = pointOf(chart, row, lane);
	if (run.path[row] === lane) {
		canvas.ellipse(at.x, at.y - PATH_HEIGHT + 1, 2 + detail, 1 + detail / 2, figure(PAINTS.T));
		return;
	}
	const number = row === run.path.length ? openLanes(run).indexOf(lane) + 1 : 0;
	const choice = number > 0 ? LANE_IDS[lane] : undefined;
	const lit = choice !== undefined && choice === highlighted;
	const size = {width: Math.round(step) - 1, height: chart.lane};
	if (lit)
		canvas.ellipse(at.x, at.y - size.height / 2 + detail, size.width / 2 + 1, size.height / 2 + 1, PAINTS.Y, 0.5);
	const ahead = isReachable(run.path, row, lane);
	const options = ahead ? {} : {tint: OUT_OF_REACH, scenery: true};
	const feet = {x: at.x, y: at.y - (lit && detail > 0 ? alternating(clock, 400, 0, 1) : 0)};
	if (detail === 2) drawInPerson(chart, door, feet, options);
	else canvas.stand(DOOR_SIGNS[signOf(door)][detail], feet.x, feet.y, options);
	const target = {choice, tooltip: () => doorCard(view.content, door)};
	canvas.markStanding(size, at.x, at.y + detail, target);
	const plate = lit ? PLATES.chosen : number > 0 ? PLATES.plain : PLATES.quiet;
	const name = step >= 17 ? nameWithin(view.content, door, step - (number > 0 ? 3 : 1)) : signOf(door);
	if (detail === 0) {
		if (number > 0) caption(chart, String(number), {x: at.x - step / 2 + 0.5, y: at.y - 6}, plate, 1, target);
		else if (followsHighlighted(chart, row, lane))
			caption(chart, name, {x: at.x, y: at.y - 3}, PLATES.plain, name.length, target);
	} else if (number > 0 || ahead) {
		caption(
			chart,
			number > 0 ? `${number} ${name}` : name,
			{x: at.x, y: at.y + 0.5},
			plate,
			step * canvas.scale - 1,
			target,
		);
	}
}

function drawInPerson(
	{canvas, view: {content}, clock, palette}: Chart,
	door: Door,
	{x, y}: Point,
	options: SpriteOptions,
): void {
	if ('foes' in door) {
		for (const [behind, id] of [...door.foes.entries()].reverse()) {
			const across = door.foes.length > 1 ? 8 * behind - 4 : 0;
			drawPastry(
				canvas,
				pastryOfFoe(content, id),
				{x: x + across, y: y - 1 - 3 * behind},
				options.tint ? 0 : clock + 90 * x,
				options,
			);
		}
	} else if (door.kind === 'captive') {
		place(canvas, followerPart(content, door.trade), x, y - 2, {
			...options,
			paints: complexionOf(x, sideColour(palette, 0)),
		});
		canvas.stand(CAGE, x, y, options);
	} else canvas.stand(door.kind === 'event' ? eventSprite(content, door.event) : OVEN, x, y, options);
}

/** The camp, the duel and the war run down the lanes, and the boss waits behind them all. */
function placeOfStop(chart: Chart, number: number): Point {
	return number < LANES ? pointOf(chart, chart.rows + 0.1, number) : pointOf(chart, chart.rows + 1.1, 1.3);
}

function drawStops(chart: Chart): void {
	const {canvas, view, palette, detail, highlighted} = chart;
	const zoom = detail === 2 ? 2 : 1;
	for (const [number, stop] of STOPS.entries()) {
		const {x, y} = placeOfStop(chart, number);
		const art = STOP_ART[stop];
		const size = {width: art.width * zoom, height: art.height * zoom};
		const choice = stop === 'camp' ? 'home' : undefined;
		const lit = choice !== undefined && choice === highlighted;
		if (lit) canvas.ellipse(x, y - size.height / 2, size.width / 2 + 3, size.height / 2 + 2, PAINTS.Y, 0.5);
		canvas
			.zoomed(zoom)
			.stand(art, x / zoom, y / zoom, {paints: shaded('X', sideColour(palette, stop === 'war' ? 1 : 0))});
		const target = {choice, tooltip: () => stopTooltip(view, stop)};
		canvas.markStanding(size, x, y, target);
		if (detail > 0) caption(chart, stop, {x, y: y + 0.5}, lit ? PLATES.chosen : PLATES.quiet, canvas.columns, target);
	}
}

function drawPawn(chart: Chart): Point {
	const {canvas, run, now, clock, detail} = chart;
	const walked = easeInOut(progress(now.age, 0, WALK_TIME));
	const from = placeOfKnight(chart, run.path);
	const to = now.event.type === 'entered' ? placeOfKnight(chart, now.cue.beat.after.run.path) : from;
	const feet = {x: lerp(from.x, to.x, walked), y: lerp(from.y, to.y, walked)};
	const outfit = outfitOf(run.knight);
	if (detail === 2) drawKnight(canvas, outfit, {x: Math.max(10, feet.x), y: feet.y - 1}, clock);
	else canvas.stand(alternating(clock, 500, ...PAWN), feet.x, feet.y, {paints: outfit.paints});
	return feet;
}
