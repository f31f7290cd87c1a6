import {lossesBetween} from '../../domain/clans/roster.js';
import type {ClanView} from '../../domain/clans/shapes.js';
import {itemAt, type Pair, pairOf} from '../../domain/lists.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, shake, woundFlash} from '../kit/effects.js';
import {latestMemo} from '../kit/latest.js';
import {alternating, easeIn, easeOut, progress, stepped, wave} from '../kit/motion.js';
import {faint, PAINTS, sideColour} from '../kit/palette.js';
import type {Ambience, Size} from '../kit/scene.js';
import {drawField} from '../scenery/field.js';
import {drawFireworks} from '../scenery/fireworks.js';
import {MEADOW, type Region} from '../scenery/regions.js';
import {flutterAt} from './banner.js';
import {armiesIn, type Army, clanFramesIn, drawBlows, drawDust} from './clash.js';
import {timingOf, type WarCue, type WarTiming} from './cue.js';
import {footOf, groundFor, horizonOf} from './formation.js';
import {type ClanFrame, drawClanFrames, figuresOf, type Livery, type StagedClan, stagedClan} from './staged-clan.js';
import {marching, type Morale, resting} from './troop-motion.js';
import {roomNeededBy} from './troops.js';

/** The troops are drawn anew for each stage, so its pixels are enlarged only when it is vast. */
export const WAR_SIZE: Size = {width: 60, height: 18, ample: {width: 180, height: 60}};

export type WarStaging = {
	readonly region: Region;
	dressOf?(place: number): Pick<Livery, 'hat' | 'firstStranger'>;
};

export const ON_THE_MEADOW: WarStaging = {region: MEADOW};

type WarFrame = Ambience & {
	readonly canvas: Canvas;
	readonly cue: WarCue;
	readonly timing: WarTiming;
	readonly age: number;
	readonly staging: WarStaging;
};

/** The part of a change of clans in which the old ones leave. */
const LEAVING = 0.4;
/** Figures move in steps of this many milliseconds, since every move of an army repaints much of the stage. */
const STEP_TIME = 33;
const HALF_ATTACK_STEPS = 14;

const keptClans = latestMemo<readonly StagedClan[]>();
const keptArmies = latestMemo<Pair<Army>>();

/**
 * Returns the clans if they are at rest. Much is kept from one frame to the next, while the `cue` and the `staging` are
 * the same objects.
 */
export function drawWar(
	canvas: Canvas,
	cue: WarCue,
	elapsed: number,
	staging: WarStaging,
	ambience: Ambience,
): readonly ClanFrame[] {
	const {clock, calm, palette} = ambience;
	const timing = timingOf(cue);
	const take: WarFrame = {clock, calm, palette, canvas, cue, timing, age: elapsed, staging};
	if (elapsed < timing.arrival) drawChange(take, stepped(elapsed, STEP_TIME) / timing.arrival);
	else if (cue.action.type === 'attack') drawAttack(take);
	else {
		drawBackground(take);
		return drawAtRest(take);
	}
	return [];
}

function isOver({cue, age, timing}: WarFrame): boolean {
	return cue.winner !== undefined && age >= timing.impact;
}

function drawBackground(take: WarFrame): void {
	const {canvas, cue, staging, clock} = take;
	const horizon = horizonOf(canvas);
	drawField(canvas, staging.region, horizon);
	if (!isOver(take)) return;
	if (cue.winner === null) drawCrows(canvas, horizon, clock);
	else drawFireworks(canvas, horizon + 6, clock);
}

/** The background, and then a drawing that is kept for a step. Figures that are resting follow the clock, and not steps. */
function drawStep<Result>(take: WarFrame, step: readonly unknown[], isAnyResting: boolean, draw: () => Result): Result {
	const {canvas, cue, staging, palette, clock} = take;
	const followsClock = isAnyResting || isOver(take);
	const time = followsClock ? clock : flutterAt(clock);
	return canvas.keptWhile([cue, staging, palette, followsClock, time, ...step], () => {
		drawBackground(take);
		return draw();
	});
}

function stagedClansOf(take: WarFrame, view: ClanView, lineUp: readonly number[]): readonly StagedClan[] {
	const {canvas, palette, staging} = take;
	return keptClans([canvas, palette, staging, view.clans, lineUp], () => {
		const needed = Math.max(...view.clans.map(roomNeededBy));
		return lineUp.map((place, position) => {
			const livery = {place, colour: sideColour(palette, place), ...staging.dressOf?.(place)};
			return stagedClan(canvas, itemAt(view.clans, place), groundFor(canvas, position, lineUp.length, needed), livery);
		});
	});
}

function isWipedOut({clans}: ClanView, {place}: StagedClan): boolean {
	return itemAt(clans, place).wipedOut;
}

function moraleOf(view: ClanView, staged: StagedClan, winner?: number | null): Morale {
	if (winner === staged.place) return 'triumphant';
	return isWipedOut(view, staged) ? 'beaten' : 'steady';
}

/** Those who are not wanted march off, and then the others march on. */
function drawChange(take: WarFrame, done: number): void {
	const {canvas, cue, clock} = take;
	const leaving = cue.left.length > 0 && done < LEAVING;
	const away = leaving ? easeIn(done / LEAVING) : 1 - easeOut(progress(done, cue.left.length > 0 ? LEAVING : 0, 1));
	const marched = -Math.round(away * (canvas.width / 2 + 4));
	const stays = (position: number): boolean =>
		cue.left.length === cue.lineUp.length && cue.left[position] === cue.lineUp[position];
	const isAnyResting = marched === 0 || cue.lineUp.some((_, position) => stays(position));
	drawStep(take, ['change', leaving, marched], isAnyResting, () => {
		const clanFrames = stagedClansOf(take, cue.before, leaving ? cue.left : cue.lineUp).map(
			(staged, position): ClanFrame => {
				const ahead = stays(position) ? 0 : marched;
				const morale = moraleOf(cue.before, staged);
				const figures = figuresOf(staged, troop =>
					ahead === 0 ? resting(troop, morale, clock) : marching(troop, ahead),
				);
				return {staged, figures, ahead, toppled: Number(isWipedOut(cue.before, staged))};
			},
		);
		drawClanFrames(canvas, clanFrames, clock);
	});
}

function drawAttack(take: WarFrame): void {
	const {canvas, cue, staging, palette, age, clock, calm} = take;
	const {arrival, impact, duration} = take.timing;
	const armies = keptArmies([canvas, cue, staging, palette], () => armiesOf(take));
	const since = age - impact;
	const time = since < 0 ? progress(age, arrival, impact) - 1 : progress(age, impact, duration);
	const step = Math.floor(time * HALF_ATTACK_STEPS) / HALF_ATTACK_STEPS;
	const flashing = woundFlash(since, calm) !== undefined;
	const clanFrames = drawStep(take, ['attack', step, flashing], age >= duration, () => {
		const fighting = clanFramesIn(armies, step, flashing);
		drawDust(canvas, step, cue.index, fighting);
		if (age < duration) drawClanFrames(canvas, fighting, clock);
		else drawAtRest(take);
		return fighting;
	});
	drawBlows(canvas, {armies, time, since, seed: cue.index}, clanFrames);
	if (armies[0].losses.fighters + armies[1].losses.fighters > 0) shake(canvas, since, calm);
}

function armiesOf(take: WarFrame): Pair<Army> {
	const {canvas, cue} = take;
	const [before, after] = [stagedClansOf(take, cue.before, cue.lineUp), stagedClansOf(take, cue.after, cue.lineUp)];
	const forces = pairOf(side => {
		const place = itemAt(cue.lineUp, side);
		const losses = lossesBetween(itemAt(cue.before.clans, place), itemAt(cue.after.clans, place));
		return {before: itemAt(before, side), after: itemAt(after, side), losses};
	});
	return armiesIn(canvas, forces, cue.index);
}

function drawAtRest(take: WarFrame): ClanFrame[] {
	const {canvas, cue, age, clock} = take;
	const {impact, duration} = take.timing;
	const view = age < impact ? cue.before : cue.after;
	const stagedClans = stagedClansOf(take, view, cue.lineUp);
	// With nobody left to win, even the civilians leave.
	const gone =
		cue.winner === null ? (cue.action.type === 'warOver' ? progress(stepped(age, STEP_TIME), 0, duration) : 1) : 0;
	const fallen = stagedClans.find(({place}) => cue.action.type === 'wipedOut' && cue.action.clan === place);
	const clanFrames = stagedClans.map((staged): ClanFrame => {
		const rallying = cue.action.type === 'rally' && age < duration ? cue.action.clan : undefined;
		const morale = moraleOf(view, staged, age < impact ? undefined : (rallying ?? cue.winner));
		const figures = figuresOf(staged, troop =>
			gone > 0 && troop.standing ? marching(troop, -gone * (canvas.width / 2)) : resting(troop, morale, clock),
		);
		return {
			staged,
			figures,
			toppled: staged === fallen ? progress(age, 0, impact) ** 2 : Number(isWipedOut(view, staged)),
		};
	});
	drawClanFrames(canvas, clanFrames, clock);
	if (!fallen) return clanFrames;
	const dust = {x: itemAt(fallen.slots, fallen.slots.length - 1).x + 10 * fallen.ground.facing, y: footOf(canvas) - 5};
	burst(canvas, dust, age - impact, {colours: [PAINTS.T, PAINTS.s], count: 12, seed: cue.index, life: 300});
	return clanFrames;
}

function drawCrows(canvas: Canvas, horizon: number, clock: number): void {
	for (let crow = 0; crow < 3; crow++) {
		const turn = clock + 2300 * crow;
		const x = Math.round(canvas.width * (0.5 + 0.25 * wave(turn, 7000)));
		const y = Math.round(horizon * (0.4 + 0.2 * wave(turn + 1750, 7000)));
		const wing = alternating(turn, 260, -1, 0);
		for (const across of [-2, -1, 0, 1, 2]) {
			canvas.dot(x + across, y + (across === 0 ? 0 : Math.abs(across) === 1 ? -1 : 2 * wing), faint(PAINTS.k));
		}
	}
}
