// An attack between two clans, who strike at the same moment.

import type {Losses} from '../../domain/clans/roster.js';
import {itemAt, opposite, type Pair, pairOf, type Side, SIDES} from '../../domain/lists.js';
import {drawArrow} from '../kit/arrow.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, floatText, type Point} from '../kit/effects.js';
import {drawImpact, drawSwipe, SWIPE} from '../kit/impact.js';
import {easeOut, lerp, noise, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {footOf, gapsOn, type Position, SPACING} from './formation.js';
import {type ClanFrame, feetOf, type Figure, figuresOf, type StagedClan} from './staged-clan.js';
import {type Clash, fighting, LOOSE, type TroopMotion} from './troop-motion.js';
import type {Troop} from './troops.js';

type Force = {readonly before: StagedClan; readonly after: StagedClan; readonly losses: Losses};

export type Army = {
	readonly staged: StagedClan;
	readonly losses: Losses;
	/** For each troop. */
	readonly clashes: readonly Clash[];
	/** Of the wounded. Only that one flashes, since a blow wounds nearly all, and the clan would change colour. */
	readonly foremost: number;
	/** What rises from it as the blows land, and from where. */
	readonly news: string;
	readonly overhead: Point;
};

type Attack = {
	readonly armies: Pair<Army>;
	/** From -1 to 1, with the blows landing at 0. */
	readonly time: number;
	/** Milliseconds since the blows landed. */
	readonly since: number;
	readonly seed: number;
};

/** Of each side. More would hide the fight, and be costly to send. */
const MOST = {blows: 3, arrows: 14, dustClouds: 6};
/** The blows of one attack land one after another, this many milliseconds apart. */
const BLOW_GAP = 45;
const DUST = 0xc8a888;

function slotsOf({troops, slots}: StagedClan, kind: Troop['kind']): Position[] {
	return slots.filter((_, index) => troops[index]?.standing && troops[index].kind === kind);
}

/** Barbarians meet in the middle, or run on to the enemy's line if none come to meet them. */
function meetingPoint(canvas: Canvas, forces: Pair<Force>, side: Side): number {
	const enemy = forces[opposite(side)].before;
	if (slotsOf(enemy, 'barbarian').length > 0) return canvas.width / 2;
	return (slotsOf(enemy, 'archer')[0]?.x ?? enemy.ground.front) + 3 * enemy.ground.facing;
}

/** Works out all that stays the same throughout an attack. */
export function armiesIn(canvas: Canvas, forces: Pair<Force>, seed: number): Pair<Army> {
	return pairOf(side => {
		const {before, after, losses} = forces[side];
		const {facing, distance, packed} = before.ground;
		const line = meetingPoint(canvas, forces, side) - facing * SPACING[distance].reach;
		const {closest} = gapsOn(before.ground);
		const chargers = slotsOf(before, 'barbarian');
		const ahead = losses.survivors > 0 && losses.health <= forces[opposite(side)].losses.health;
		const clashes = before.slots.map(({x, y}, index): Clash => {
			// The first of each rank reaches the enemy, and the rest press on behind.
			const queue = chargers.filter(other => other.y === y && facing * (other.x - x) > 0).length;
			// The line gives way here and holds there, and those behind it do not dress their ranks.
			const sway = facing * (noise(seed, y) - 0.5) * closest * (packed ? 1.5 : 0.4);
			const charge = Math.max(1, facing * (line - x) + sway - closest * queue * (1 + 0.25 * noise(x, y)));
			return {after: itemAt(after.troops, index), charge, ahead, waiting: queue % 2 === 1};
		});
		const foremost = before.troops.findIndex(({health}, index) => itemAt(after.troops, index).health < health);
		const news = losses.health > 0 ? `-${losses.health}` : 'unhurt';
		return {staged: before, losses, clashes, foremost, news, overhead: overheadOf(canvas, before)};
	});
}

export function clanFramesIn(armies: Pair<Army>, time: number, flashing: boolean): Pair<ClanFrame> {
	return pairOf(side => {
		const {staged, clashes, foremost} = armies[side];
		const motionOf = (troop: Troop, index: number): TroopMotion => fighting(troop, itemAt(clashes, index), time);
		return {staged, figures: figuresOf(staged, motionOf, flashing ? foremost : undefined), ahead: 0, toppled: 0};
	});
}

function fightersIn({figures}: ClanFrame, kind?: Troop['kind']): Figure[] {
	return figures.filter(({troop}) => troop.standing && (kind ? troop.kind === kind : troop.kind !== 'civilian'));
}

function chestOf(figure: Figure): Point {
	const {facing, distance} = figure.staged.ground;
	const {tall} = SPACING[distance];
	return {x: feetOf(figure).x + 0.25 * tall * facing, y: figure.slot.y - 0.4 * tall};
}

/** What a charge kicks up, which hangs where the armies meet. It goes behind the figures. */
export function drawDust(canvas: Canvas, time: number, seed: number, clanFrames: Pair<ClanFrame>): void {
	const spread = progress(time, LOOSE, 0.8);
	if (spread <= 0 || spread >= 1) return;
	const size = lerp(0.08, 0.34, easeOut(spread));
	const drift = 0.6 * progress(time, 0, 0.3);
	const chargersOf = (side: Side): Figure[] => fightersIn(clanFrames[side], 'barbarian').slice(0, MOST.dustClouds);
	chargersOf(0)
		.concat(chargersOf(1))
		.forEach((figure, index) => {
			const {tall} = SPACING[figure.staged.ground.distance];
			const feet = feetOf(figure);
			for (let puff = 1; puff <= 3; puff++) {
				const x = feet.x - figure.staged.ground.facing * tall * (0.3 * puff - drift);
				const radius = tall * size * (0.6 + 0.5 * noise(seed + puff, index));
				canvas.ellipse(
					x,
					figure.slot.y - radius * (0.4 + spread),
					1.3 * radius,
					radius,
					DUST,
					spread < 0.7 ? 0.26 : 0.12,
				);
			}
		});
}

/** A few archers shoot two arrows each, so that there is always a volley. */
function drawVolley(canvas: Canvas, {time, seed}: Attack, shooters: ClanFrame, targets: ClanFrame): void {
	const archers = fightersIn(shooters, 'archer');
	const marks = fightersIn(targets);
	const {facing, distance} = shooters.staged.ground;
	const {tall, reach} = SPACING[distance];
	const arrows = Math.min(MOST.arrows, archers.length * (tall > SPACING.near.tall ? 2 : 1));
	for (let arrow = 0; arrow < arrows && marks.length > 0; arrow++) {
		const {slot} = itemAt(archers, Math.floor((arrow * archers.length) / arrows));
		const target = chestOf(itemAt(marks, Math.floor(noise(seed, arrow) * marks.length)));
		const bow = {x: slot.x + 0.7 * reach * facing, y: slot.y - 0.5 * tall};
		const rise = Math.min((bow.y + target.y) / 2 - 1, (0.3 + 0.2 * noise(arrow, 3)) * Math.abs(target.x - bow.x));
		const flown = progress(time, LOOSE + 0.3 * noise(arrow, seed), 0);
		drawArrow(canvas, bow, target, rise, flown, Math.max(4, Math.round(0.33 * tall)));
	}
}

function drawHits(canvas: Canvas, {armies, since, seed}: Attack, clanFrame: ClanFrame, side: Side): void {
	const {facing, distance} = clanFrame.staged.ground;
	const {tall} = SPACING[distance];
	const zoom = tall / 16;
	for (const figure of zoom > 0.5 ? fightersIn(clanFrame, 'barbarian').slice(side, side + 1) : []) {
		drawSwipe(canvas, chestOf(figure), since, zoom, facing < 0);
	}
	for (const [index, figure] of fightersIn(clanFrame)
		.slice(0, armies[side].losses.health > 0 ? MOST.blows : 0)
		.entries()) {
		const chest = chestOf(figure);
		const age = since - BLOW_GAP * index;
		if (tall >= SPACING.near.tall) drawImpact(canvas, chest, age, 0.9 * zoom);
		burst(canvas, chest, age, {
			colours: [PAINTS.W, PAINTS.R, PAINTS.Y],
			count: Math.round(6 * zoom),
			life: 340,
			speed: 20 + 26 * zoom,
			lean: -0.4 * facing,
			seed: 16 * seed + 2 * index + side,
			ground: figure.slot.y,
		});
	}
}

export function drawBlows(canvas: Canvas, attack: Attack, clanFrames: Pair<ClanFrame>): void {
	for (const side of SIDES) {
		if (attack.time > LOOSE && attack.time < 0)
			drawVolley(canvas, attack, clanFrames[side], clanFrames[opposite(side)]);
		if (attack.since >= SWIPE.from) drawHits(canvas, attack, clanFrames[side], side);
	}
	for (const {losses, news, overhead} of attack.armies) {
		floatText(canvas, news, losses.health > 0 ? 'wound' : 'harmless', overhead, attack.since);
	}
}

/** A point in the air over the front of a clan. */
function overheadOf(canvas: Canvas, {ground, slots}: StagedClan): Point {
	const {tall} = SPACING[ground.distance];
	const heads = Math.min(footOf(canvas), ...slots.map(slot => slot.y)) - tall;
	return {x: ground.front - 0.7 * tall * ground.facing, y: Math.max(4, heads - 2)};
}
