// An attack between two hosts, who strike at the same moment.

import {type Losses, lossesBetween} from '../../domain/clans/roster.js';
import type {ClanState} from '../../domain/clans/shapes.js';
import {itemAt, opposite, type Pair, pairOf, type Side, SIDES} from '../../domain/lists.js';
import {weakMemo} from '../../domain/memo.js';
import {drawArrow} from '../kit/arrow.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, floatText, woundFlash} from '../kit/effects.js';
import {noise, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {type Drill, fighting, LOOSE} from './drill.js';
import {footOf, type Position} from './formation.js';
import {figuresOf, type StagedClan, type Troupe} from './staged-clan.js';
import type {Troop} from './troops.js';

type Army = {readonly before: StagedClan; readonly after: StagedClan; readonly losses: Losses};

export type Attack = {
	readonly armies: Pair<Army>;
	/** From -1 to 1, with the blows landing at 0. */
	readonly time: number;
	/** Milliseconds since the blows landed. */
	readonly since: number;
	readonly seed: number;
};

const WEAPON_REACH = {near: 6, middle: 3, far: 2} as const;
const MOST_SPARKS = 3;
const FAR_FLASHING = 0.3;

const tallied = weakMemo<Losses>();

export function lossesOf(before: ClanState, after: ClanState): Losses {
	return tallied(after, () => lossesBetween(before, after));
}

function slotsOf({troops, slots}: StagedClan, ...kinds: readonly string[]): Position[] {
	return slots.filter((_, index) => troops[index]?.standing && kinds.includes(troops[index].kind));
}

/** Barbarians meet in the middle, or run on to the enemy's line if none come to meet them. */
function meetingPoint(canvas: Canvas, armies: Pair<Army>, side: Side): number {
	const enemy = armies[opposite(side)].before;
	if (slotsOf(enemy, 'barbarian').length > 0) return canvas.width / 2;
	return (slotsOf(enemy, 'archer')[0]?.x ?? enemy.ground.front) + 3 * enemy.ground.facing;
}

export function troupesIn(canvas: Canvas, {armies, time, since, seed}: Attack, calm: boolean): Pair<Troupe> {
	return pairOf(side => {
		const {before, after, losses} = armies[side];
		const {facing, front, distance} = before.ground;
		const leader = slotsOf(before, 'barbarian')[0]?.x ?? front;
		const run = facing * (meetingPoint(canvas, armies, side) - leader) - WEAPON_REACH[distance];
		const ahead = losses.survivors > 0 && losses.health <= armies[opposite(side)].losses.health;
		const drillOf = (troop: Troop, index: number): Drill => {
			const charge = Math.max(1, run + 0.12 * facing * (leader - itemAt(before.slots, index).x));
			return fighting(troop, {time, after: itemAt(after.troops, index), charge, ahead});
		};
		const isFlashing = ({health}: Troop, index: number): boolean =>
			woundFlash(since, calm) !== undefined &&
			itemAt(after.troops, index).health < health &&
			// Close ranks that all flashed would be one white mass.
			(distance !== 'far' || noise(seed, index) < FAR_FLASHING);
		return {host: before, figures: figuresOf(before, drillOf, isFlashing)};
	});
}

export function drawBlows(canvas: Canvas, attack: Attack, troupes: Pair<Troupe>): void {
	const {armies, time, since, seed} = attack;
	for (const side of SIDES) {
		const {before, losses} = armies[side];
		const {facing, front} = before.ground;
		const targets = troupes[side].figures
			.filter(({troop}) => troop.standing && troop.kind !== 'civilian')
			.map(({slot, drill: {ahead = 0}}) => ({x: slot.x + facing * ahead, y: slot.y - 4}));
		for (const [index, archer] of slotsOf(armies[opposite(side)].before, 'archer').entries()) {
			const target = targets[Math.floor(noise(seed, index) * targets.length)] ?? {x: front, y: footOf(canvas)};
			const flown = progress(time, LOOSE + 0.3 * noise(index, seed), 0);
			const bow = {x: archer.x - 4 * facing, y: archer.y - 4};
			const rise = Math.min((bow.y + target.y) / 2 - 1, 0.3 * Math.abs(target.x - bow.x));
			drawArrow(canvas, bow, target, rise, flown);
		}
		for (const [index, target] of targets.slice(0, losses.health > 0 ? MOST_SPARKS : 0).entries()) {
			const sparks = {colours: [PAINTS.W, PAINTS.R, PAINTS.Y], count: 4, life: 300, speed: 36};
			burst(canvas, target, since, {...sparks, seed: 16 * seed + 2 * index + side, ground: footOf(canvas)});
		}
		const above = {x: front - 3 * facing, y: Math.max(4, footOf(canvas) - 20)};
		if (losses.health > 0) floatText(canvas, `-${losses.health}`, 'wound', above, since);
		else floatText(canvas, 'unhurt', 'harmless', above, since);
	}
}
