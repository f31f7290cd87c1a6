// The two sides of a war. Your fighters are your followers, so those who have stepped forward are not in the ranks.

import {unitOf} from '../../../domain/uprising/queries.js';
import type {Troop} from '../../../domain/uprising/shapes.js';
import {drawBanner} from '../../clans/banner.js';
import {SPACING} from '../../clans/formation.js';
import {type Distance, DISTANCES, troopPaints, troopPart, type TroopPose} from '../../clans/troop-art.js';
import {troopSketch} from '../../clans/troop-sketches.js';
import {drawArrow} from '../../kit/arrow.js';
import type {Point} from '../../kit/effects.js';
import {alternating, clamp, noise, progress} from '../../kit/motion.js';
import {figure, PAINTS, sideColour} from '../../kit/palette.js';
import {place, shaded} from '../../kit/puppet.js';
import {cellAt, strokesOf} from '../../kit/sketch.js';
import {hatOfClan} from '../art/pictures.js';
import {FOLLOWER, PROP_ROOM} from '../followers.js';
import type {Frame, Playing} from '../frame.js';
import {drawLeaderSign, leaderShown} from './leader.js';
import {facingOf, feetOf, fieldDepthOf, type FightFrame, markOf, pointOn} from './marks.js';
import type {Motion, Stance} from './stances.js';

/** In the fine canvas's pixels. */
type Formation = {readonly places: number; readonly ranks: number; readonly gap: number; readonly depth: number};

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
const OVERLAP = 0.8;
/** From one rank to the next, for the faces behind to show. */
const LEAST_DEPTH = 5;
/** Over the hindmost rank's heads. */
const HAT_ROOM = 4;
const MOST_ARROWS = 8;

/** In ranks, the outlines of any smaller figure run together, and it has no face. */
const WITH_FACES = DISTANCES.slice(0, DISTANCES.indexOf('near') + 1);

/** The largest figures with which the larger army fits the rival's ground, so that both are drawn alike. */
function distanceOf(frame: FightFrame): Distance {
	const size = Math.max(...frame.fight.armies.map(army => army.length));
	const fits = (distance: Distance): boolean =>
		SPACING[distance].tall <= FOLLOWER.height * frame.zoom && formationOf(frame, 1, distance, size).places >= size;
	return WITH_FACES.find(fits) ?? 'near';
}

function formationOf(frame: FightFrame, who: number, distance: Distance, size: number): Formation {
	const {zoom, ground} = frame;
	const {closest, packed, reach, tall} = SPACING[distance];
	// In a tight line, your last file must keep clear of those who have stepped forward.
	const isTight = who === 0 && frame.hand.gap < PROP_ROOM;
	const width = markOf(frame, who).width * zoom - (isTight ? reach : reach / 2);
	const room = Math.min(fieldDepthOf(frame) * zoom, ground * zoom - tall - HAT_ROOM);
	const depth = Math.min(packed.ranks, Math.max(room, LEAST_DEPTH));
	const deepest = 1 + Math.max(0, Math.floor(room / depth));
	const ranks = clamp(Math.ceil(size / Math.max(1, Math.floor(width / closest + 0.8))), 1, deepest);
	const files = clamp(Math.ceil(size / ranks), 1, Math.max(1, Math.floor(width / (OVERLAP * closest) + 0.5)));
	return {ranks, depth, places: ranks * files, gap: Math.min(closest, width / Math.max(1, files - 0.5))};
}

/** Where there are too few places, the fallen give up theirs first, and then the rearmost. */
function inSight(troops: readonly Troop[], places: number): readonly Troop[] {
	if (troops.length <= places) return troops;
	const unseen = troops.filter(({health}) => health === 0).slice(0, troops.length - places);
	return troops.filter(troop => !unseen.includes(troop)).slice(0, places);
}

export function drawArmy(frame: FightFrame, who: number, x: number, {motion, tint}: Stance): void {
	const {canvas, fine, zoom, fight, view, ground, clock, palette} = frame;
	const mark = markOf(frame, who);
	const facing = facingOf(who);
	const colour = sideColour(palette, who);
	const army = fight.armies[who] ?? [];
	const leader = who === 0 ? leaderShown(frame) : undefined;
	// The leader stands at the front, and so is always in sight.
	const inRanks = army
		.filter(({health, follower}) => health === 0 || follower === null || !feetOf(frame, follower))
		.sort((one, other) => Number(other === leader) - Number(one === leader));
	const distance = distanceOf(frame);
	const {places, ranks, gap, depth} = formationOf(frame, who, distance, inRanks.length);
	const foot = {x: mark.x - facing * (mark.width / 2 - 1), y: ground - fieldDepthOf(frame)};
	const banner = {place: who, foot, height: Math.min(14, foot.y - 1), toppled: Number(motion === 'down')};
	drawBanner(canvas, banner, clock, {paints: shaded('X', colour), flip: who > 0});
	const hat = who === 0 ? undefined : hatOfClan(view.content, unitOf(fight, who).kind);
	const front = (mark.x + (facing * mark.width) / 2) * zoom - facing * SPACING[distance].reach * 0.8;
	const troops = [...inSight(inRanks, places).entries()].sort(([one], [other]) => (other % ranks) - (one % ranks));
	for (const [number, troop] of troops) {
		const rank = number % ranks;
		const file = Math.floor(number / ranks);
		// Archers keep their ground.
		const charge = troop.health > 0 ? (x - mark.x) * zoom * (troop.kind === 'archer' ? 0.15 : 1) : 0;
		const feet = {x: front - facing * gap * (file + 0.4 * (rank % 2)) + charge, y: ground * zoom - rank * depth};
		const pace = motion === 'idle' || motion === 'cheer' ? 560 : 70;
		const pose = troop.health === 0 ? 'fallen' : alternating(clock + 170 * number, pace, ...POSES[motion]);
		const paints = troopPaints(colour, troop.follower ?? army.indexOf(troop));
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
		drawTroopHealth({canvas: fine, palette}, troop, feet, Math.round(0.6 * gap));
		if (troop === leader) drawLeaderSign(frame, {x: feet.x / zoom, y: (feet.y - SPACING[distance].tall) / zoom - 2});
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
