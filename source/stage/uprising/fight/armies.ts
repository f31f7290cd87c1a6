// The two sides of a war. Your fighters are your followers, so those who have stepped forward leave a gap in the ranks.

import {unitOf} from '../../../domain/uprising/queries.js';
import type {Troop} from '../../../domain/uprising/shapes.js';
import {drawBanner} from '../../clans/banner.js';
import {SPACING} from '../../clans/formation.js';
import {type Distance, DISTANCES, troopPaints, troopPart, type TroopPose} from '../../clans/troop-art.js';
import {troopSketch} from '../../clans/troop-sketches.js';
import {drawArrow} from '../../kit/arrow.js';
import type {Point} from '../../kit/effects.js';
import {alternating, noise, progress} from '../../kit/motion.js';
import {figure, PAINTS, sideColour} from '../../kit/palette.js';
import {place, shaded} from '../../kit/puppet.js';
import {cellAt, strokesOf} from '../../kit/sketch.js';
import {hatOfClan} from '../art/pictures.js';
import {FOLLOWER} from '../followers.js';
import type {Frame, Playing} from '../frame.js';
import {facingOf, feetOf, fieldDepthOf, type FightFrame, markOf, pointOn} from './marks.js';
import type {Motion, Stance} from './stances.js';

/** In the fine canvas's pixels. */
type Formation = {readonly distance: Distance; readonly ranks: number; readonly gap: number; readonly depth: number};

const POSES: Readonly<Record<Motion, readonly [TroopPose, TroopPose]>> = {
	idle: ['idle', 'breathe'],
	walk: ['stride', 'pass'],
	windUp: ['ready', 'rush'],
	strike: ['strike', 'strike'],
	gesture: ['ready', 'ready'],
	guard: ['cower', 'cower'],
	hurt: ['hurt', 'hurt'],
	dodge: ['cower', 'cower'],
	cheer: ['cheer', 'idle'],
	kneel: ['cower', 'cower'],
	down: ['fallen', 'fallen'],
};
/** How close figures may stand, as a share of the room that they would like. */
const OVERLAP = 0.66;
const MOST_ARROWS = 8;

/** The largest figures with which the larger army fits its ground, so that both are drawn alike. */
function formationOf(frame: FightFrame): Formation {
	const {fight, zoom} = frame;
	const size = Math.max(...fight.armies.map(army => army.length));
	const breadth = markOf(frame, 0).width * zoom;
	const room = fieldDepthOf(frame) * zoom;
	const formations = DISTANCES.filter(distance => SPACING[distance].tall <= (FOLLOWER.height + 1) * zoom).map(
		distance => {
			const {closest, packed, reach} = SPACING[distance];
			const width = breadth - reach / 2;
			const tightest = OVERLAP * closest;
			const depth = packed.ranks;
			const ranks = Math.min(
				1 + Math.floor(room / depth),
				Math.ceil(size / Math.max(1, Math.floor(width / closest + 0.8))),
			);
			const gap = Math.min(closest, width / Math.max(1, Math.ceil(size / ranks) - 0.5));
			// In ranks, the outlines of the middle size run together.
			return {distance, ranks, depth, gap, fits: gap >= tightest && distance !== 'middle'};
		},
	);
	return formations.reduce((chosen, smaller) => (chosen.fits ? chosen : smaller));
}

export function drawArmy(frame: FightFrame, who: number, x: number, {motion, tint}: Stance): void {
	const {canvas, fine, zoom, fight, view, ground, clock, palette} = frame;
	const mark = markOf(frame, who);
	const facing = facingOf(who);
	const colour = sideColour(palette, who);
	const {distance, ranks, gap, depth} = formationOf(frame);
	const foot = {x: mark.x - facing * (mark.width / 2 - 1), y: ground - fieldDepthOf(frame)};
	const banner = {place: who, foot, height: Math.min(14, foot.y - 1), toppled: Number(motion === 'down')};
	drawBanner(canvas, banner, clock, {paints: shaded('X', colour), flip: who > 0});
	const hat = who === 0 ? undefined : hatOfClan(view.content, unitOf(fight, who).kind);
	const front = (mark.x + (facing * mark.width) / 2) * zoom - facing * SPACING[distance].reach * 0.8;
	const troops = [...(fight.armies[who] ?? []).entries()].sort(([one], [other]) => (other % ranks) - (one % ranks));
	for (const [number, troop] of troops) {
		if (troop.health > 0 && troop.follower !== null && feetOf(frame, troop.follower)) continue;
		const rank = number % ranks;
		const file = Math.floor(number / ranks);
		// Archers keep their ground.
		const charge = troop.health > 0 ? (x - mark.x) * zoom * (troop.kind === 'archer' ? 0.15 : 1) : 0;
		const feet = {x: front - facing * gap * (file + 0.4 * (rank % 2)) + charge, y: ground * zoom - rank * depth};
		const pace = motion === 'idle' || motion === 'cheer' ? 560 : 70;
		const pose = troop.health === 0 ? 'fallen' : alternating(clock + 170 * number, pace, ...POSES[motion]);
		const paints = troopPaints(colour, troop.follower ?? number);
		place(fine, troopPart(troop.kind, pose, distance, hat), feet.x, feet.y, {
			paints,
			tint,
			flip: who > 0,
			sketched: true,
		});
		fine.sketches.push(() => {
			const sketch = troopSketch(troop.kind, pose, gap, (ranks > 1 ? depth : SPACING[distance].tall) / 2);
			return strokesOf(sketch, cellAt(fine, feet), {flip: who > 0, solid: who === 0});
		});
		if (distance !== 'far') drawTroopHealth({canvas: fine, palette}, troop, feet, Math.round(0.6 * gap));
	}
}

/** Only for one who is wounded. */
export function drawTroopHealth(
	{canvas, palette}: Pick<Frame, 'canvas' | 'palette'>,
	troop: Troop,
	{x, y}: Point,
	width: number,
): void {
	const share = troop.health / troop.maxHealth;
	if (share === 0 || share === 1) return;
	const colour = share > 0.5 ? palette.good : share > 0.25 ? palette.warning : palette.bad;
	canvas.rect(x - width / 2, y, width, 1, figure(PAINTS.k));
	canvas.rect(x - width / 2, y, Math.ceil(width * share), 1, figure(colour));
}

/** The arrows of a charge. */
export function drawVolley(frame: FightFrame, {cue, age}: Playing, from: number): void {
	const archers = (frame.fight.armies[from] ?? []).filter(({kind, health}) => kind === 'archer' && health > 0);
	for (let arrow = 0; arrow < Math.min(MOST_ARROWS, archers.length); arrow++) {
		const start = pointOn(frame, from, 0.5, -noise(arrow, 1));
		const end = pointOn(frame, 1 - from, 0.3 + 0.4 * noise(arrow, 2), 1.6 * noise(arrow, 3) - 0.8);
		drawArrow(frame.canvas, start, end, 5 + 4 * noise(arrow, 4), progress(age, 12 * arrow, cue.impact));
	}
}
