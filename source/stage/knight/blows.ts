import {burst, floatText, shake, woundFlash} from '../kit/effects.js';
import {arc, easeIn, easeInOut, easeOut, lerp, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {above, type Animation, type FoeStance, type KnightStance, type Take, withEffects} from './animation.js';
import {drawClash, drawShatter, drawSlash} from './flourishes.js';
import type {Pastry} from './pastry.js';

export type Blow = {
	readonly outcome: 'miss' | 'harmless' | 'guarded' | 'wound';
	readonly damage: number;
	readonly heavy: boolean;
	readonly fatal: boolean;
};

/** When a blow lands, when everybody moves again after the stop, and when it is all over. */
type Phases = {readonly impact: number; readonly release: number; readonly duration: number};
type Lunge = Phases & {readonly launch: number};

const STRIKE: Lunge = {launch: 130, impact: 200, release: 280, duration: 450};
export const BITE: Lunge = {launch: 140, impact: 240, release: 310, duration: 490};
const SWORD_REACH = 12;
const SPRINKLES = [PAINTS.Y, PAINTS.C, PAINTS.W, PAINTS.P, PAINTS.G];
const SPARKS = [PAINTS.W, PAINTS.Y, PAINTS.S];

/** How far forward an attacker is: it draws back, rushes in, stops dead and returns. */
function lunge(elapsed: number, {launch, impact, release, duration}: Lunge, reach: number): number {
	if (elapsed < launch) return -2 * easeOut(elapsed / launch);
	if (elapsed < release) return lerp(-2, reach, easeIn(progress(elapsed, launch, impact)));
	return reach * (1 - easeInOut(progress(elapsed, release, duration)));
}

/** From 0 to 1 and back, as one who is struck gives ground and recovers. */
function recoil(elapsed: number, {impact, release, duration}: Phases): number {
	return easeOut(progress(elapsed, impact, release)) - easeInOut(progress(elapsed, release, duration));
}

function floatBlow(take: Take, who: 'knight' | 'foe', {outcome, damage}: Blow, age: number): void {
	const from = above(take, who, 12, who === 'foe' ? 10 : -11);
	if (outcome === 'miss') floatText(take.canvas, 'miss', 'miss', from, age);
	else if (outcome === 'harmless') floatText(take.canvas, '0', 'harmless', from, age);
	else floatText(take.canvas, `-${damage}`, 'wound', from, age);
}

function struckFoe({elapsed, calm}: Take, {outcome, heavy, fatal}: Blow, phases: Phases): FoeStance {
	const age = elapsed - phases.impact;
	if (fatal && elapsed >= phases.release) return {shape: 'remains'};
	if (age < 0 || elapsed >= phases.duration) return {};
	const give = recoil(elapsed, phases);
	if (outcome === 'miss') return {shape: 'idle', across: 8 * Math.sqrt(give), lift: 3 * give, squash: -1};
	if (outcome === 'harmless') return {shape: 'idle', face: 'furious'};
	return {shape: 'idle', face: 'dazed', across: (heavy ? 5 : 3) * give, squash: -2 * give, tint: woundFlash(age, calm)};
}

/** The foe's side of a blow, whoever deals it. */
export function foeSuffers(foe: Pastry, blow: Blow, phases: Phases): Animation {
	return {
		...phases,
		foe: take => struckFoe(take, blow, phases),
		effects: take => {
			const {canvas, seed, marks} = take;
			const age = take.elapsed - phases.impact;
			const wound = above(take, 'foe', 7, 3 - Math.floor(foe.width / 2));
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
			if (blow.fatal) drawShatter(take, foe, take.elapsed - phases.release);
			if (blow.heavy) shake(canvas, age, take.calm);
		},
	};
}

export function knightStrikes(foe: Pastry, blow: Blow): Animation {
	const front = -Math.floor(foe.width / 2);
	const knight = ({elapsed, marks}: Take): KnightStance => {
		if (elapsed >= STRIKE.duration) return {};
		const reach = Math.max(2, marks.foe + front - marks.knight - SWORD_REACH);
		const pose = elapsed < STRIKE.impact - 25 ? 'windUp' : elapsed < STRIKE.release + 70 ? 'strike' : 'stride';
		return {pose, across: lunge(elapsed, STRIKE, reach)};
	};
	return withEffects({...foeSuffers(foe, blow, STRIKE), knight}, take =>
		drawSlash(
			take.canvas,
			above(take, 'foe', 8, front - 5),
			take.elapsed - STRIKE.impact,
			blow.heavy ? PAINTS.Y : PAINTS.W,
		),
	);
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

/** The knight's side of a blow, however it is dealt. */
export function knightSuffers(blow: Blow): Animation {
	const {outcome, heavy} = blow;
	return {
		...BITE,
		knight: take => bittenKnight(take, blow),
		effects: take => {
			const {canvas, seed, marks} = take;
			const age = take.elapsed - BITE.impact;
			const pieces = {seed, life: 400, ground: marks.ground};
			floatBlow(take, 'knight', blow, age);
			if (outcome === 'miss') {
				burst(canvas, above(take, 'knight', 0, 6), age, {...pieces, colours: [PAINTS.s], count: 6, speed: 16});
				return;
			}
			const at = above(take, 'knight', 8, outcome === 'wound' ? 3 : 8);
			const colours = outcome === 'wound' ? [PAINTS.R, ...SPARKS] : SPARKS;
			burst(canvas, at, age, {...pieces, colours, count: 10, speed: 34, lean: -0.6});
			if (outcome !== 'wound') drawClash(canvas, at, age);
			else if (heavy) shake(canvas, age, take.calm, 2);
		},
	};
}

export function foeStrikes(foe: Pastry, blow: Blow): Animation {
	return {
		...knightSuffers(blow),
		foe: ({elapsed, marks}) => {
			if (elapsed >= BITE.duration) return {};
			const reach = Math.max(2, marks.foe - marks.knight - foe.width / 2 - (blow.outcome === 'guarded' ? 9 : 5));
			const across = -lunge(elapsed, BITE, reach);
			const hop = (start: number, end: number): number => 3 * arc(progress(elapsed, start, end));
			if (elapsed < BITE.launch) return {shape: 'idle', face: 'furious', across, squash: (3 * elapsed) / BITE.launch};
			if (elapsed < BITE.release)
				return {shape: 'gaping', face: 'furious', across, lift: hop(BITE.launch, BITE.impact)};
			return {shape: 'idle', across, lift: hop(BITE.release, BITE.duration)};
		},
	};
}
