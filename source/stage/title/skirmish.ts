// A show that goes round for ever: a cupcake drops from the sky, and the knight and his clan see to it.

import {type TroopKind, troopPart, type TroopPose} from '../clans/troop-art.js';
import {drawArrow} from '../kit/arrow.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, type Point} from '../kit/effects.js';
import {alternating, arc, easeIn, lerp, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {place} from '../kit/puppet.js';
import type {Ambience} from '../kit/scene.js';
import {
	above,
	drawKnight,
	drawPastry,
	type FoeStance,
	type KnightStance,
	type Marks,
	type Take,
} from '../knight/animation.js';
import {cupcakeOf} from '../knight/cupcakes.js';
import {drawCoins, drawShatter, drawSlash} from '../knight/flourishes.js';
import {SIR_DUNCAN} from '../knight/outfit.js';

const CUES = {
	drop: 0,
	land: 450,
	roar: 600,
	volley: 2000,
	arrows: 2900,
	windUp: 3700,
	swing: 4000,
	kill: 4350,
	spoils: 4600,
	end: 6000,
};
/** The show opens here, so that its first frame has everybody in it. */
const OPENING = 1300;
const LEVELS = [2, 3, 4, 1, 5, 6];
const CLAN: readonly TroopKind[] = ['archer', 'archer', 'barbarian', 'civilian'];
const CLAN_PAINTS = {X: PAINTS.B, x: PAINTS.b};
const ARROWS = 4;
const ARROW_GAP = 110;

function knightStance(time: number): KnightStance {
	if (time < CUES.windUp || time > CUES.end - 300) return {};
	if (time < CUES.swing) return {pose: 'windUp', across: -1};
	if (time < CUES.spoils) return {pose: 'strike', across: 1};
	return {pose: 'cheer', lift: 3 * arc(progress(time, CUES.spoils + 400, CUES.spoils + 750))};
}

function cupcakeStance(time: number, ground: number): FoeStance {
	if (time < CUES.land)
		return {shape: 'idle', squash: -2, lift: (ground + 4) * (1 - progress(time, CUES.drop, CUES.land) ** 2)};
	if (time < CUES.roar) return {shape: 'idle', squash: 3};
	if (time < CUES.roar + 600) return {shape: 'gaping', face: 'furious'};
	if (time < CUES.arrows) return {};
	if (time < CUES.arrows + ARROWS * ARROW_GAP) return {face: 'dazed', across: 1, bitten: true};
	return time < CUES.kill ? {bitten: true} : {shape: 'remains', opacity: 1 - progress(time, CUES.end - 400, CUES.end)};
}

function troopPose(kind: TroopKind, time: number): TroopPose {
	if (time >= CUES.spoils && time < CUES.end - 300) return alternating(time, 300, 'cheer', 'idle');
	if (kind === 'archer' && Math.abs(time - CUES.volley) < 400) return time < CUES.volley ? 'ready' : 'strike';
	return kind === 'civilian' && time >= CUES.land && time < CUES.volley ? 'cower' : 'idle';
}

/** As many as there is room for behind the knight. */
function drawClan(take: Take): void {
	for (const [rank, kind] of CLAN.entries()) {
		const {x, y} = above(take, 'knight', 0, -16 - 10 * rank);
		if (x >= 4)
			place(take.canvas, troopPart(kind, troopPose(kind, take.elapsed - 60 * rank), 'near'), x, y, {
				paints: CLAN_PAINTS,
			});
	}
}

function drawVolley(take: Take, from: Point, crumbs: readonly number[]): void {
	for (let arrow = 0; arrow < ARROWS; arrow++) {
		const time = take.elapsed - arrow * ARROW_GAP;
		const to = above(take, 'foe', 11 - arrow, -3);
		const flown = progress(time, CUES.volley, CUES.arrows);
		burst(take.canvas, to, time - CUES.arrows, {colours: crumbs, count: 4, seed: arrow, lean: 0.5, life: 400});
		drawArrow(take.canvas, from, to, 10 + arrow, flown);
	}
}

export function drawSkirmish(canvas: Canvas, marks: Marks, ambience: Ambience): void {
	const {clock} = ambience;
	const [round, elapsed] = [Math.floor((clock + OPENING) / CUES.end), (clock + OPENING) % CUES.end];
	const take: Take = {...ambience, canvas, marks, elapsed, seed: round};
	const cupcake = cupcakeOf(LEVELS[round % LEVELS.length] ?? 1);
	drawPastry(canvas, cupcake, above(take, 'foe', 0), clock, cupcakeStance(elapsed, marks.ground));
	drawClan(take);
	drawKnight(canvas, SIR_DUNCAN, above(take, 'knight', 0), clock, knightStance(elapsed));
	burst(canvas, above(take, 'foe', 0), elapsed - CUES.land, {
		colours: [PAINTS.T, PAINTS.N],
		count: 10,
		seed: round,
		ground: marks.ground,
	});
	drawVolley(take, above(take, 'knight', 6, -16), cupcake.crumbs);
	const hurled = progress(elapsed, CUES.swing, CUES.kill);
	const crescent = {x: lerp(marks.knight + 6, marks.foe - 10, (hurled + easeIn(hurled)) / 2), y: marks.ground - 8};
	if (hurled > 0) drawSlash(canvas, crescent, Math.max(0, elapsed - CUES.kill), PAINTS.C);
	drawShatter(take, cupcake, elapsed - CUES.kill);
	drawCoins(take, above(take, 'foe', 6), above(take, 'knight', 16, 6), 8, (elapsed - CUES.kill) / 2);
}
