// The acts between fights.

import {BOSS_PHASES} from '../../../domain/campaign/content/foes.js';
import {RELICS} from '../../../domain/campaign/content/relics.js';
import type {Door, Fight, Reward} from '../../../domain/campaign/shapes.js';
import {isBoss, pastryIn} from '../../cast/cast.js';
import {burst, floatText, shake} from '../../kit/effects.js';
import {drawRising} from '../../kit/glint.js';
import {alternating, arc, easeInOut, easeOut, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {outlined, sprite} from '../../kit/sprite.js';
import {above, type Animation, type FoeStance, NO_ANIMATION, type Take, withEffects} from '../../knight/animation.js';
import {marching, spoils, TRAVEL_TIME, travelled, walking} from '../../knight/interludes.js';
import {drawIris, IRIS_TIME} from '../../knight/iris.js';
import {doorX, drawDoors} from './doors.js';

const TREASURE = outlined(sprite('.YYYY. YMYYYy yyCCyy YYccYy yyyyyy'));
const ROAR_TIME = 300;
const SPEECH_TIME = 1100;

/** From the knight's mark to the middle of the stage. */
export function toCentre({canvas, marks}: Take): number {
	return Math.floor(canvas.width / 2) - marks.knight;
}

function roaring(age: number, lasts: number): FoeStance {
	return age >= 0 && age < lasts ? {shape: 'gaping', face: 'furious'} : {};
}

/** The boss speaks its line from a given time until the act ends. */
function withSpeech(act: Animation, {foe}: Fight, start: number): Animation {
	if (!isBoss(foe.kind)) return act;
	const {line} = BOSS_PHASES[foe.kind];
	const duration = start + SPEECH_TIME;
	const speaking: Animation = {
		...act,
		duration,
		foe: take => (take.elapsed < start ? (act.foe?.(take) ?? {}) : roaring(take.elapsed - start, SPEECH_TIME - 200)),
	};
	return withEffects(speaking, ({canvas, elapsed, calm, marks}) => {
		shake(canvas, elapsed - start, calm, 2);
		if (elapsed >= start && elapsed < duration + 900)
			canvas.label(` ${line} `, canvas.width / 2, marks.ground + 1, PAINTS.W, PAINTS.v);
	});
}

function placeOf({foe, reward}: Fight, doors: readonly Door[]): number {
	return doors.findIndex(
		door => door.kind === foe.kind && door.level === foe.level && door.reward.gold === reward.gold,
	);
}

/** The knight goes through one of the doors, if there are any, and finds what was behind it. */
export function arrival(fight: Fight, doors: readonly Door[]): Animation {
	const shut = doors.length > 0 ? IRIS_TIME + 80 : 0;
	const place = placeOf(fight, doors);
	const act: Animation = {
		duration: shut + IRIS_TIME + ROAR_TIME,
		impact: shut,
		props: take => drawDoors(take, take.elapsed < shut ? doors : []),
		knight: take => {
			const {canvas, elapsed} = take;
			if (elapsed >= shut + IRIS_TIME) return {};
			if (elapsed >= shut) return {...walking(elapsed), across: -10 * (1 - progress(elapsed, shut, shut + IRIS_TIME))};
			const across = toCentre(take) + (doorX(canvas, place) - canvas.width / 2) * 0.7 * progress(elapsed, 0, shut);
			return {...walking(elapsed, place === 0), across};
		},
		foe: ({elapsed}) => roaring(elapsed - shut - IRIS_TIME, ROAR_TIME),
		effects: take => drawIris(take, shut, doorX(take.canvas, place)),
	};
	return withSpeech(act, fight, shut + IRIS_TIME);
}

/** What was inside springs out of what is left. */
export function rebirth(fight: Fight): Animation {
	const foe = pastryIn(fight);
	const [impact, grown] = [260, 600];
	const act: Animation = {
		duration: grown,
		impact,
		foe: ({elapsed}) => {
			const growth = progress(elapsed, impact, grown);
			return elapsed < impact || growth >= 1
				? {}
				: {shape: 'idle', size: 0.2 + 0.8 * easeOut(growth), lift: 4 * arc(growth)};
		},
		effects: take =>
			burst(take.canvas, above(take, 'foe', 3), take.elapsed - impact, {
				colours: foe.crumbs,
				count: foe.width,
				seed: take.seed,
				speed: 50,
				ground: take.marks.ground,
			}),
	};
	return withSpeech(act, fight, grown);
}

export function recovery(healed: number): Animation {
	return withEffects(NO_ANIMATION, take => {
		if (healed === 0 || take.elapsed >= 700) return;
		drawRising(take.canvas, above(take, 'knight', 3), take.elapsed, take.palette.good);
		floatText(take.canvas, `+${healed}`, 'heal', above(take, 'knight', 14, -10), take.elapsed);
	});
}

export function plunder({gold, relic}: Reward): Animation {
	if (!relic) return gold > 0 ? spoils(gold) : NO_ANIMATION;
	const duration = 1100;
	const found: Animation = {
		...(gold > 0 && spoils(gold)),
		duration,
		impact: 450,
		knight: ({elapsed}) => (elapsed < duration ? {pose: 'cheer'} : {}),
	};
	return withEffects(found, take => {
		if (take.elapsed >= duration) return;
		const at = above(
			take,
			'foe',
			2 + 7 * easeOut(progress(take.elapsed, 0, 450)),
			(take.marks.knight - take.marks.foe) * easeInOut(progress(take.elapsed, 850, duration)),
		);
		drawRising(take.canvas, {x: at.x, y: at.y + 4}, take.elapsed, PAINTS.Y, 6);
		take.canvas.stand(TREASURE, at.x, at.y);
		floatText(take.canvas, RELICS[relic].name, 'gold', above(take, 'foe', 15), take.elapsed - 450);
	});
}

/** He walks on to a fork in the road, and looks from one door to the other. */
export function fork(doors: readonly Door[]): Animation {
	return {
		duration: TRAVEL_TIME,
		impact: 280,
		props: take => drawDoors(take, doors, take.canvas.width * (1 - travelled(take))),
		knight: take => {
			const across = toCentre(take) * travelled(take);
			if (take.elapsed < TRAVEL_TIME) return {...marching(take), across};
			return {pose: 'ready', across, flip: alternating(take.elapsed, 1600, false, true)};
		},
	};
}
