// The acts between blows.

import type {Canvas} from '../kit/canvas.js';
import {burst, floatText, type Point, shake} from '../kit/effects.js';
import {drawRising} from '../kit/glint.js';
import {alternating, arc, clamp, easeInOut, easeOut, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import {drawCampFire} from '../scenery/camp-fire.js';
import {drawFireworks} from '../scenery/fireworks.js';
import {CASTLE} from '../scenery/landmarks.js';
import {HOMELAND} from '../scenery/regions.js';
import {STRIDE} from '../scenery/road.js';
import {drawLandmark, hazeOf} from '../scenery/skyline.js';
import {
	above,
	type Animation,
	drawPastry,
	type FoeStance,
	type KnightStance,
	type Take,
	withEffects,
} from './animation.js';
import {COINS_TIME, drawCoins} from './flourishes.js';
import type {Pastry} from './pastry.js';

/** How long the scenery takes to go by, from the start of any act that travels. */
export const TRAVEL_TIME = 560;

const FIRE_ACROSS = 13;
const GHOST = sprite('.YYY. ..... .WWW. WkWkW WWWWW WWWWS W.W.S');
const HOARD = sprite('....YM.... ..YYYyYY.. .YMYyYYMy. YYyYYyYyyy');

export function travelled({elapsed}: Take): number {
	return easeInOut(progress(elapsed, 0, TRAVEL_TIME));
}

export function walking(elapsed: number, back = false): KnightStance {
	return {pose: alternating(elapsed, back ? 70 : 95, 'stride', 'step'), flip: back};
}

export function marching({elapsed}: Take, back = false): KnightStance {
	return elapsed < TRAVEL_TIME ? walking(elapsed, back) : {};
}

/** A foe on its mark at 0, and off the right of the stage at 1. */
export function boundingOff({canvas, marks}: Take, away: number): FoeStance {
	return {across: (canvas.width - marks.foe + 24) * away, lift: 4 * arc((3 * away) % 1)};
}

/** What is left of the last foe, as the knight walks on (1) or back (-1). */
export function drawRemains(take: Take, foe: Pastry, direction: number): void {
	const away = travelled(take);
	const at = above(take, 'foe', 0, -direction * STRIDE * away);
	if (away < 0.5) drawPastry(take.canvas, foe, at, 0, {shape: 'remains', opacity: 1 - 2 * away});
}

export function drawHoard(canvas: Canvas, {x, y}: Point, gold: number): void {
	const height = Math.round(clamp(Math.log2(gold / 4), 2, 8));
	if (gold > 0) canvas.stand(HOARD, x, y + 1, {height, width: 4 + height * 1.5});
}

export const SETTING_OUT: Animation = {
	duration: 420,
	impact: 0,
	knight: ({elapsed, marks}) =>
		elapsed < 420 ? {...walking(elapsed), across: -(marks.knight + 10) * (1 - elapsed / 420)} : {},
};

/** The knight walks on, and a minion bounds up and roars. */
export const MEETING: Animation = {
	duration: 900,
	impact: 640,
	knight: marching,
	foe: take => {
		const {elapsed} = take;
		if (elapsed < 640) return {shape: 'idle', ...boundingOff(take, 1 - progress(elapsed, 160, 640))};
		if (elapsed < 700) return {shape: 'idle', squash: 3};
		return elapsed < 900 ? {shape: 'gaping', face: 'furious'} : {};
	},
};

export function spoils(reward: number): Animation {
	const duration = COINS_TIME + 60;
	return {
		duration,
		impact: COINS_TIME - 140,
		knight: ({elapsed}) => (elapsed < duration ? {pose: 'cheer', lift: 2 * arc(progress(elapsed, 0, 260))} : {}),
		effects: take => {
			const counter = {x: take.canvas.width / 2, y: 0};
			drawCoins(take, above(take, 'foe', 2), counter, Math.round(clamp(2 * Math.sqrt(reward), 3, 16)), take.elapsed);
			floatText(take.canvas, `+${reward}`, 'gold', {x: counter.x, y: 5}, take.elapsed - COINS_TIME + 140);
		},
	};
}

export function resting(healed: number): Animation {
	return {
		duration: 460,
		impact: 260,
		knight: ({elapsed, clock}) => ({pose: elapsed < 110 ? 'kneel' : alternating(clock, 1400, 'sit', 'doze')}),
		props: take =>
			drawCampFire(
				take.canvas,
				above(take, 'knight', 0, FIRE_ACROSS),
				take.clock,
				easeOut(progress(take.elapsed, 0, 400)),
			),
		effects: take => {
			const age = take.elapsed - 260;
			if (healed <= 0 || age < 0 || age >= 900) return;
			drawRising(take.canvas, above(take, 'knight', 3), age, take.palette.good);
			floatText(take.canvas, `+${healed}`, 'heal', above(take, 'knight', 15, -9), age);
		},
	};
}

/** The fire dies as the knight leaves it. */
export function drawDyingFire(take: Take, scrolled: number): void {
	drawCampFire(
		take.canvas,
		above(take, 'knight', 0, FIRE_ACROSS - scrolled),
		take.clock,
		1 - progress(take.elapsed, 0, 240),
	);
}

export const ESCAPE: Animation = {
	duration: TRAVEL_TIME + 80,
	impact: 300,
	knight: take => marching(take, true),
	foe: take => ({shape: 'gaping', face: 'furious', ...boundingOff(take, travelled(take))}),
	effects: take => {
		for (const start of [0, 140, 280]) {
			const dust = {colours: [PAINTS.S, PAINTS.s], count: 4, seed: start, speed: 20, lean: 1.2, life: 260};
			burst(take.canvas, above(take, 'knight', 1, 4), take.elapsed - start, dust);
		}
		floatText(take.canvas, 'escaped', 'miss', above(take, 'knight', 15, 15), take.elapsed - 300);
	},
};

/** He turns to run, trips, and has to face it again. */
export const STUMBLE: Animation = {
	duration: 460,
	impact: 220,
	knight: take => {
		const {elapsed} = take;
		const across = -8 * (progress(elapsed, 0, 220) - easeInOut(progress(elapsed, 340, 460)));
		if (elapsed < 220) return {...marching(take, true), across};
		return elapsed < 460 ? {pose: elapsed < 340 ? 'dodge' : 'stride', flip: elapsed < 340, across} : {};
	},
	effects: take => floatText(take.canvas, 'tripped', 'harmless', above(take, 'knight', 15, 8), take.elapsed - 220),
};

export function gloating({elapsed, clock}: Take): FoeStance {
	const hop = arc((clock % 700) / 700) * progress(elapsed, 400, 900);
	return elapsed < 400 ? {} : {shape: hop > 0.6 ? 'gaping' : 'idle', lift: Math.round(2 * hop)};
}

export const FALL: Animation = {
	duration: 900,
	impact: 340,
	knight: ({elapsed}) => (elapsed < 340 ? {pose: 'kneel'} : {pose: 'fallen', lift: arc(progress(elapsed, 340, 480))}),
	foe: gloating,
	effects: take => {
		const {canvas, elapsed, seed, marks} = take;
		burst(canvas, above(take, 'knight', 1), elapsed - 340, {
			colours: [PAINTS.S, PAINTS.s],
			count: 12,
			seed,
			ground: marks.ground,
		});
		shake(canvas, elapsed - 340, take.calm);
	},
};

export const DEATH: Animation = withEffects(FALL, take => {
	const risen = easeOut(progress(take.elapsed, 450, FALL.duration));
	const {x, y} = above(take, 'knight', 5 + 6 * risen + alternating(take.clock, 800, 0, 1), -3);
	if (risen > 0) take.canvas.stand(GHOST, x, y, {opacity: 0.85 * risen});
});

export function homecoming(gold: number): Animation {
	return {
		duration: TRAVEL_TIME + 300,
		impact: TRAVEL_TIME,
		knight: take => {
			if (take.elapsed < TRAVEL_TIME) return marching(take, true);
			return gold > 0 ? {pose: alternating(take.clock, 900, 'cheer', 'idle')} : {};
		},
		props: take => {
			const {canvas, marks} = take;
			const x = Math.round(marks.foe - (marks.foe + CASTLE.width) * (1 - travelled(take)));
			if (take.elapsed >= TRAVEL_TIME && gold > 0) drawFireworks(canvas, marks.ground, take.clock);
			drawLandmark(canvas, CASTLE, x, marks.ground - 1, hazeOf(HOMELAND, 0.25));
			drawHoard(canvas, {x: x - marks.foe + marks.knight + 14, y: marks.ground}, gold);
		},
	};
}
