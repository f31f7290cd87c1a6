import {burst, floatText, shake, woundFlash} from '../kit/effects.js';
import {arc, easeIn, easeInOut, easeOut, lerp, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {above, type Act, type FoeStance, type KnightStance, type Take} from './act.js';
import {drawClash, drawShatter, drawSlash} from './flourishes.js';
import type {Pastry} from './pastry.js';

export type Blow = {
	readonly outcome: 'miss' | 'harmless' | 'guarded' | 'wound';
	readonly damage: number;
	readonly heavy: boolean;
	readonly fatal: boolean;
};

/** When an attacker leaves its mark, lands, moves again after the stop, and is back. */
type Phases = {readonly launch: number; readonly impact: number; readonly release: number; readonly duration: number};

const STRIKE: Phases = {launch: 130, impact: 200, release: 280, duration: 450};
const BITE: Phases = {launch: 140, impact: 240, release: 310, duration: 490};
const SWORD_REACH = 12;
const SPRINKLES = [PAINTS.Y, PAINTS.C, PAINTS.W, PAINTS.P, PAINTS.G];
const SPARKS = [PAINTS.W, PAINTS.Y, PAINTS.S];

/** How far forward an attacker is: it draws back, rushes in, stops dead and returns. */
function lunge(elapsed: number, {launch, impact, release, duration}: Phases, reach: number): number {
	if (elapsed < launch) return -2 * easeOut(elapsed / launch);
	if (elapsed < release) return lerp(-2, reach, easeIn(progress(elapsed, launch, impact)));
	return reach * (1 - easeInOut(progress(elapsed, release, duration)));
}

/** From 0 to 1 and back, as one who is struck gives ground and recovers. */
function recoil(elapsed: number, {impact, release, duration}: Phases): number {
	return easeOut(progress(elapsed, impact, release)) - easeInOut(progress(elapsed, release, duration));
}

function floatBlow(take: Take, who: 'knight' | 'foe', {outcome, damage}: Blow, age: number): void {
	const from = above(take, who, 14, who === 'foe' ? 9 : -10);
	if (outcome === 'miss') floatText(take.canvas, 'miss', 'miss', from, age);
	else if (outcome === 'harmless') floatText(take.canvas, '0', 'harmless', from, age);
	else floatText(take.canvas, `-${damage}`, 'wound', from, age);
}

function struckFoe({elapsed, calm}: Take, {outcome, heavy, fatal}: Blow): FoeStance {
	const age = elapsed - STRIKE.impact;
	if (fatal && elapsed >= STRIKE.release) return {shape: 'remains'};
	if (age < 0 || elapsed >= STRIKE.duration) return {};
	const give = recoil(elapsed, STRIKE);
	if (outcome === 'miss')
		return {
			shape: 'idle',
			across: 3 + 5 * give - 3 * progress(elapsed, STRIKE.release, STRIKE.duration),
			lift: 3 * give,
			squash: -1,
		};
	if (outcome === 'harmless') return {shape: 'idle', face: 'furious'};
	return {shape: 'idle', face: 'dazed', across: (heavy ? 5 : 3) * give, squash: -2 * give, tint: woundFlash(age, calm)};
}

export function knightStrikes(foe: Pastry, blow: Blow): Act {
	const front = -Math.floor(foe.width / 2);
	return {
		...STRIKE,
		knight: ({elapsed, marks}) => {
			if (elapsed >= STRIKE.duration) return {};
			const reach = Math.max(2, marks.foe + front - marks.knight - SWORD_REACH);
			const pose = elapsed < STRIKE.impact - 25 ? 'windUp' : elapsed < STRIKE.release + 70 ? 'strike' : 'stride';
			return {pose, across: lunge(elapsed, STRIKE, reach)};
		},
		foe: take => struckFoe(take, blow),
		effects: take => {
			const {canvas, seed, marks} = take;
			const age = take.elapsed - STRIKE.impact;
			const wound = above(take, 'foe', 7, front + 3);
			drawSlash(canvas, above(take, 'foe', 8, front - 5), age, blow.heavy ? PAINTS.Y : PAINTS.W);
			floatBlow(take, 'foe', blow, age);
			if (blow.outcome === 'harmless') drawClash(canvas, wound, age);
			if (blow.outcome !== 'wound') return;
			const colours = [...foe.crumbs, ...SPRINKLES];
			burst(canvas, wound, age, {
				colours,
				count: blow.heavy ? 20 : 12,
				seed,
				speed: 38,
				lean: 0.7,
				ground: marks.ground,
			});
			if (blow.fatal) drawShatter(take, foe, take.elapsed - STRIKE.release);
			if (blow.heavy) shake(canvas, age, take.calm);
		},
	};
}

function bittenKnight({elapsed, calm}: Take, {outcome, heavy, fatal}: Blow): KnightStance {
	const age = elapsed - BITE.impact;
	const give = recoil(elapsed, BITE);
	if (fatal && elapsed >= BITE.duration - 60) return {pose: 'kneel'};
	if (elapsed >= BITE.duration) return {};
	if (outcome === 'guarded' || outcome === 'harmless') return {pose: 'guard', across: -2 * give};
	if (age < 0) return {};
	if (outcome === 'miss') return {pose: 'dodge', across: -7 * Math.max(give, elapsed < BITE.release ? 0.6 : 0)};
	return {pose: 'hurt', across: (heavy ? -6 : -3) * give, lift: heavy ? 2 * give : 0, tint: woundFlash(age, calm)};
}

export function foeStrikes(foe: Pastry, blow: Blow): Act {
	return {
		...BITE,
		knight: take => bittenKnight(take, blow),
		foe: ({elapsed, marks}) => {
			if (elapsed >= BITE.duration) return {};
			const reach = Math.max(2, marks.foe - marks.knight - foe.width / 2 - (blow.outcome === 'guarded' ? 9 : 5));
			const across = -lunge(elapsed, BITE, reach);
			if (elapsed < BITE.launch)
				return {shape: 'idle', face: 'furious', across, squash: 3 * progress(elapsed, 0, BITE.launch)};
			if (elapsed < BITE.release)
				return {shape: 'gaping', face: 'furious', across, lift: 3 * arc(progress(elapsed, BITE.launch, BITE.impact))};
			return {shape: 'idle', across, lift: 3 * arc(progress(elapsed, BITE.release, BITE.duration))};
		},
		effects: take => {
			const {canvas, seed, marks} = take;
			const age = take.elapsed - BITE.impact;
			const at = above(take, 'knight', 8, blow.outcome === 'wound' ? 3 : 8);
			floatBlow(take, 'knight', blow, age);
			if (blow.outcome === 'miss')
				return burst(canvas, above(take, 'knight', 0, 6), age, {
					colours: [PAINTS.s],
					count: 6,
					seed,
					speed: 16,
					life: 300,
					ground: marks.ground,
				});
			if (blow.outcome !== 'wound') drawClash(canvas, at, age);
			const colours = blow.outcome === 'wound' ? [PAINTS.R, ...SPARKS] : SPARKS;
			burst(canvas, at, age, {colours, count: 10, seed, speed: 34, lean: -0.6, life: 400, ground: marks.ground});
			if (blow.heavy && blow.outcome === 'wound') shake(canvas, age, take.calm, 2);
		},
	};
}
