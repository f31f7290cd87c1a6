import type {ClanView} from '../../domain/clans/shapes.js';
import {extended} from '../../domain/extended.js';
import {itemAt, pairOf} from '../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, shake} from '../kit/effects.js';
import {alternating, easeIn, easeOut, progress, stepped, wave} from '../kit/motion.js';
import {faint, PAINTS, sideColour} from '../kit/palette.js';
import type {Ambience, Size} from '../kit/scene.js';
import {drawField} from '../scenery/field.js';
import {drawFireworks} from '../scenery/fireworks.js';
import type {Region} from '../scenery/regions.js';
import {type Attack, clanFramesIn, drawBlows, drawDust, lossesOf} from './clash.js';
import {timingOf, type WarCue} from './cue.js';
import {footOf, type Ground, groundFor, horizonOf} from './formation.js';
import {type ClanFrame, drawClanFrames, figuresOf, type Livery, type StagedClan, stagedClan} from './staged-clan.js';
import {marching, type Morale, resting} from './troop-motion.js';
import {roomNeededBy} from './troops.js';

/** The troops are drawn anew for each stage, so its pixels are enlarged only when it is vast. */
export const WAR_SIZE: Size = {width: 60, height: 18, ample: {width: 180, height: 60}};

export type WarStaging = {
	readonly region: Region;
	dressOf?(place: number): Pick<Livery, 'hat' | 'firstStranger'>;
};

type WarFrame = Ambience & {
	readonly canvas: Canvas;
	readonly cue: WarCue;
	readonly age: number;
	readonly staging: WarStaging;
};

/** The part of a change of clans in which the old ones leave. */
const LEAVING = 0.4;
/** Figures move in steps of this many milliseconds, since every move of an army repaints much of the stage. */
const STEP_TIME = 33;
const HALF_ATTACK_STEPS = 14;

const keptGrounds = weakMemo<Memo<string, readonly Ground[]>>();

export function drawWar(canvas: Canvas, cue: WarCue, elapsed: number, staging: WarStaging, ambience: Ambience): void {
	const take: WarFrame = extended(ambience, {canvas, cue, age: elapsed, staging});
	const {arrival, impact} = timingOf(cue);
	const horizon = horizonOf(canvas);
	drawField(canvas, staging.region, horizon);
	if (cue.winner !== undefined && elapsed >= impact) {
		if (cue.winner === null) drawCrows(canvas, horizon, ambience.clock);
		else drawFireworks(canvas, horizon + 6, ambience.clock);
	}
	if (elapsed < arrival) drawChange(take, stepped(elapsed, STEP_TIME) / arrival);
	else if (cue.action.type === 'attack') drawAttack(take);
	else drawAtRest(take);
}

function stagedClansOf({canvas, palette, staging}: WarFrame, view: ClanView, lineUp: readonly number[]): StagedClan[] {
	const grounds = keptGrounds(view.clans, () => memo())(`${canvas.width} ${canvas.height} ${lineUp.length}`, () => {
		const needed = Math.max(...view.clans.map(roomNeededBy));
		return lineUp.map((_, position) => groundFor(canvas, position, lineUp.length, needed));
	});
	return lineUp.map((place, position) => {
		const livery = {place, colour: sideColour(palette, place), ...staging.dressOf?.(place)};
		return stagedClan(canvas, itemAt(view.clans, place), itemAt(grounds, position), livery);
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
	const clanFrames = stagedClansOf(take, cue.before, leaving ? cue.left : cue.lineUp).map(
		(staged, position): ClanFrame => {
			const stays = cue.left.length === cue.lineUp.length && cue.left[position] === cue.lineUp[position];
			const ahead = stays ? 0 : -Math.round(away * (canvas.width / 2 + 4));
			const figures = figuresOf(staged, troop =>
				ahead === 0 ? resting(troop, moraleOf(cue.before, staged), clock) : marching(troop, ahead),
			);
			return {staged, figures, ahead, toppled: Number(isWipedOut(cue.before, staged))};
		},
	);
	drawClanFrames(canvas, clanFrames, clock);
}

function drawAttack(take: WarFrame): void {
	const {canvas, cue, age, clock, calm} = take;
	const {arrival, impact, duration} = timingOf(cue);
	const [before, after] = [stagedClansOf(take, cue.before, cue.lineUp), stagedClansOf(take, cue.after, cue.lineUp)];
	const armies = pairOf(side => {
		const place = itemAt(cue.lineUp, side);
		const losses = lossesOf(itemAt(cue.before.clans, place), itemAt(cue.after.clans, place));
		return {before: itemAt(before, side), after: itemAt(after, side), losses};
	});
	const since = age - impact;
	const time = since < 0 ? progress(age, arrival, impact) - 1 : progress(age, impact, duration);
	const attack: Attack = {armies, time, since, seed: cue.index};
	const inSteps: Attack = {...attack, time: Math.floor(time * HALF_ATTACK_STEPS) / HALF_ATTACK_STEPS};
	const clanFrames = clanFramesIn(canvas, inSteps, calm);
	drawDust(canvas, inSteps, clanFrames);
	if (age < duration) drawClanFrames(canvas, clanFrames, clock);
	else drawAtRest(take);
	drawBlows(canvas, attack, clanFrames);
	if (armies.some(army => army.losses.fighters > 0)) shake(canvas, since, calm);
}

function drawAtRest(take: WarFrame): void {
	const {canvas, cue, age, clock} = take;
	const {impact, duration} = timingOf(cue);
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
	if (!fallen) return;
	const dust = {x: itemAt(fallen.slots, fallen.slots.length - 1).x + 10 * fallen.ground.facing, y: footOf(canvas) - 5};
	burst(canvas, dust, age - impact, {colours: [PAINTS.T, PAINTS.s], count: 12, seed: cue.index, life: 300});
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
