// The foe's half of a turn: one act for each move.

import type {MoveId} from '../../../domain/campaign/content/moves.js';
import type {CampaignEvent, Fight, KnightView} from '../../../domain/campaign/shapes.js';
import type {Colour} from '../../../terminal/picture.js';
import {pastryIn} from '../../cast/cast.js';
import {burst, floatText, type Point, shake} from '../../kit/effects.js';
import {drawGlint, drawRising} from '../../kit/glint.js';
import {arc, easeIn, easeOut, lerp, progress} from '../../kit/motion.js';
import {figure, PAINTS} from '../../kit/palette.js';
import {above, type Animation, type FoeStance, type Take, withEffects} from '../../knight/animation.js';
import {BITE, type Blow, foeStrikes, knightSuffers} from '../../knight/blows.js';
import {drawShatter} from '../../knight/flourishes.js';
import {boundingOff} from '../../knight/interludes.js';
import type {Pastry} from '../../knight/pastry.js';
import {drawSpikes} from '../../knight/signs.js';
import {HEAVY_DAMAGE} from './verbs.js';

type MoveEvent = Extract<CampaignEvent, {type: 'foeMove'}>;
type Cue = {
	readonly event: MoveEvent;
	readonly foe: Pastry;
	readonly blow: Blow;
	readonly amount: number;
	readonly stored: number;
};

const GESTURE = {duration: 420, impact: 200};
const STREAM_TIME = 380;

/** A move that is made on the spot. `stance` is given how far it has got, from 0 to 1. */
function gesture(stance: (done: number) => FoeStance, effects?: (take: Take, age: number) => void): Animation {
	return {
		...GESTURE,
		foe: ({elapsed}) => (elapsed < GESTURE.duration ? {shape: 'idle', ...stance(elapsed / GESTURE.duration)} : {}),
		effects: take => effects?.(take, take.elapsed - GESTURE.impact),
	};
}

function say(take: Take, text: string, kind: Parameters<typeof floatText>[2], age: number): void {
	floatText(take.canvas, text, kind, above(take, 'foe', 9, -12), age);
}

function drawUprush(take: Take, colour: Colour, age: number): void {
	if (age >= 0 && age < 600) drawRising(take.canvas, above(take, 'foe', 1), age, colour, 8, 22);
}

/** Something that is drawn out of the knight and into the foe. */
function drawStream(take: Take, colour: Colour, age: number): void {
	for (let drop = 0; drop < 7; drop++) {
		const flown = progress(age, 25 * drop, STREAM_TIME - 25 * (6 - drop));
		const at = {
			x: lerp(take.marks.knight, take.marks.foe, flown),
			y: take.marks.ground - 8 - (drop % 4) * 2 * arc(flown),
		};
		if (flown > 0 && flown < 1) drawGlint(take.canvas, at, colour);
	}
}

function drawBlast({canvas, calm}: Take, {x, y}: Point, age: number): void {
	const spread = progress(age, 0, 300);
	if (age < 0 || spread >= 1) return;
	const radius = 4 + 14 * easeOut(spread);
	for (const [ring, colour] of (calm ? [PAINTS.o] : [PAINTS.R, PAINTS.O, PAINTS.Y, PAINTS.W]).entries()) {
		const size = radius * (1 - ring * (0.15 + 0.2 * spread));
		canvas.ellipse(x, y, 1.3 * size, size, figure(colour), calm ? 0.3 : 1 - easeIn(spread));
	}
}

function smash({foe, blow}: Cue): Animation {
	const act = foeStrikes(foe, {...blow, heavy: true});
	const leap = (take: Take): FoeStance => {
		const {elapsed} = take;
		const lift = 8 * (easeOut(progress(elapsed, 40, 170)) - easeIn(progress(elapsed, 170, BITE.impact)));
		const landed = elapsed >= BITE.impact && elapsed < BITE.release;
		return {...act.foe?.(take), ...(elapsed < BITE.release && {lift, squash: landed ? 4 : -1})};
	};
	return withEffects({...act, foe: leap}, take => {
		const dust = {
			colours: [PAINTS.T, PAINTS.S],
			count: 16,
			seed: take.seed,
			speed: 55,
			life: 350,
			ground: take.marks.ground,
		};
		burst(take.canvas, above(take, 'knight', 0, 10), take.elapsed - BITE.impact, dust);
	});
}

function pierce({foe, blow}: Cue): Animation {
	return withEffects(foeStrikes(foe, blow), take => {
		const through = progress(take.elapsed, BITE.impact, BITE.impact + 200);
		if (through <= 0 || through >= 1) return;
		const {x, y} = above(take, 'knight', 7, 2 - 22 * easeOut(through));
		take.canvas.rect(x, y, 18 * (1 - through), 1, figure(PAINTS.W));
		drawGlint(take.canvas, {x, y}, PAINTS.Y);
	});
}

function drain({event, foe, blow}: Cue): Animation {
	return withEffects(foeStrikes(foe, blow), take => {
		drawStream(take, PAINTS.R, take.elapsed - BITE.release);
		if (event.healed > 0) say(take, `+${event.healed}`, 'heal', take.elapsed - BITE.release);
	});
}

function explode({foe, blow}: Cue): Animation {
	const swelling = ({elapsed}: Take): FoeStance =>
		elapsed < BITE.impact
			? {
					shape: 'gaping',
					face: 'dazed',
					squash: 2 * (elapsed / BITE.impact),
					tint: {colour: PAINTS.O, amount: (0.7 * elapsed) / BITE.impact},
				}
			: {};
	return withEffects({...knightSuffers({...blow, heavy: true}), foe: swelling}, take => {
		drawBlast(take, above(take, 'foe', 6, -3), take.elapsed - BITE.impact);
		drawShatter(take, foe, take.elapsed - BITE.impact);
		shake(take.canvas, take.elapsed - BITE.impact, take.calm);
	});
}

function bristle({foe, blow}: Cue): Animation {
	if (blow.damage === 0)
		return gesture(
			done => ({squash: 2 * arc(done)}),
			(take, age) => say(take, 'no prick', 'miss', age),
		);
	return withEffects(knightSuffers(blow), take => {
		const shot = progress(take.elapsed, 60, BITE.impact);
		if (shot > 0 && shot < 1) drawSpikes(take, foe, shot * (take.marks.foe - take.marks.knight - foe.width / 2 - 6));
	});
}

const ACTS: Readonly<Record<MoveId, (cue: Cue) => Animation>> = {
	hit: ({foe, blow}) => foeStrikes(foe, blow),
	smash,
	pierce,
	drain,
	explode,
	bristle,
	heal: ({event}) =>
		gesture(
			done => ({lift: 2 * arc(done), tint: {colour: PAINTS.G, amount: 0.35 * arc(done)}}),
			(take, age) => {
				drawUprush(take, take.palette.good, age);
				say(take, `+${event.healed}`, 'heal', age);
			},
		),
	rise: ({amount}) =>
		gesture(
			done => ({face: 'furious', squash: -4 * arc(done)}),
			(take, age) => {
				drawUprush(take, PAINTS.O, age);
				say(take, `hits +${amount}`, 'gold', age);
			},
		),
	soak: ({stored}) =>
		gesture(
			done => ({shape: 'gaping', squash: 3 * arc(done)}),
			(take, age) => {
				if (stored > 0) drawStream(take, PAINTS.C, age + 100);
				say(take, stored > 0 ? `soaks ${stored}` : 'dry', 'power', age);
			},
		),
	curl: () => gesture(done => ({squash: 3 - 3 * easeIn(done), flip: done > 0.25 && done < 0.6, lift: 3 * arc(done)})),
	run: () => ({
		duration: 500,
		impact: 300,
		foe: take => ({flip: true, ...boundingOff(take, easeIn(progress(take.elapsed, -150, 500)))}),
		effects: take => floatText(take.canvas, 'got away', 'miss', above(take, 'foe', 9), take.elapsed - 300),
	}),
	wait: () =>
		gesture(
			done => ({lift: 1.5 * arc((2 * done) % 1)}),
			(take, age) => say(take, '...', 'miss', age),
		),
};

export function moveAct(event: MoveEvent, fight: Fight, {last, stored}: KnightView): Animation {
	const {damage, blocked, knight} = event;
	const guarded = last === 'guard' && blocked > 0;
	const blow: Blow = {
		outcome: guarded ? 'guarded' : 'wound',
		damage,
		heavy: damage >= HEAVY_DAMAGE,
		fatal: knight.health === 0,
	};
	const act = ACTS[event.move]({event, blow, stored, foe: pastryIn(fight), amount: fight.intent.amount});
	return withEffects(act, take => {
		if (blocked > 0)
			floatText(take.canvas, `${blocked} blocked`, 'power', above(take, 'knight', 12, 13), take.elapsed - act.impact);
	});
}
