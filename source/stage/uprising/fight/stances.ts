// What each unit is doing, in words that suit a knight, a pastry, a champion and an army alike.

import {unitOf} from '../../../domain/uprising/queries.js';
import type {SpriteOptions} from '../../kit/canvas.js';
import {woundFlash} from '../../kit/effects.js';
import {arc, clamp, easeIn, easeInOut, easeOut, lerp, progress} from '../../kit/motion.js';
import type {Playing} from '../frame.js';
import {type Cue, weightOf} from '../timeline.js';
import {facingOf, type FightFrame, markOf} from './marks.js';

export type Motion =
	'idle' | 'walk' | 'windUp' | 'strike' | 'gesture' | 'guard' | 'hurt' | 'dodge' | 'cheer' | 'kneel' | 'down';

export type Stance = Pick<SpriteOptions, 'tint' | 'flip'> & {
	readonly motion: Motion;
	/** Towards the enemy. */
	readonly ahead?: number;
	readonly lift?: number;
	/** As a share of its full size. */
	readonly size?: number;
};

/** After a blow lands, everybody stops dead for this long, and then takes this long to get back. */
export const HIT_STOP = 70;
const RECOVERY = 190;
const WEAPON_REACH = 4;
const GESTURE_TIME = 260;

/** From 0 to 1 at the impact and back to 0, with a step back first. */
export function lungeOf({cue, age, since}: Playing): number {
	if (since >= 0) return 1 - easeInOut(progress(since, HIT_STOP, HIT_STOP + RECOVERY));
	const done = age / cue.impact;
	return done < 0.5 ? -0.15 * easeOut(2 * done) : lerp(-0.15, 1, easeIn(progress(done, 0.5, 1)));
}

export function isOver({since}: Playing): boolean {
	return since >= HIT_STOP + RECOVERY;
}

/** The same order, but for those who pass in front of the rest, and so are drawn last. */
export function withLast<Figure>(
	figures: readonly Figure[],
	isInFront: (figure: Figure) => boolean,
): readonly Figure[] {
	return figures.some(isInFront)
		? [...figures.filter(each => !isInFront(each)), ...figures.filter(isInFront)]
		: figures;
}

/** The latest beat decides the pose, but a lunge goes on through those that follow it. */
export function stanceOf(frame: FightFrame, who: number): Stance {
	let stance = atRest(frame, who);
	let forward = 0;
	let back = 0;
	const stands = unitOf(frame.fight, who).health > 0;
	for (const playing of frame.recent) {
		const next = stanceIn(frame, playing, who, stands);
		if (!next) continue;
		stance = next;
		forward = Math.max(forward, next.ahead ?? 0);
		back = Math.min(back, next.ahead ?? 0);
	}
	const {motion, lift, size, tint, flip} = stance;
	return {motion, ahead: forward + back, lift, size, tint, flip};
}

function atRest({fight, clock, now}: FightFrame, who: number): Stance {
	if (unitOf(fight, who).health === 0) return {motion: 'down'};
	if (fight.outcome === 'lost' && who === 0) return {motion: 'kneel'};
	if (fight.outcome === (who === 0 ? 'won' : 'lost')) {
		return {motion: 'cheer', lift: Math.round(1.4 * arc((clock / 800) % 1))};
	}
	return {motion: who === 0 && isGuarding(now.cue) ? 'guard' : 'idle'};
}

/** A guard is held until the next turn, however long the foes take. */
function isGuarding(now: Cue): boolean {
	for (let cue: Cue | undefined = now; cue && cue.beat.event.type !== 'turnBegan'; cue = cue.previous) {
		if (cue.beat.event.type === 'acted') return cue.beat.event.act === 'guard';
	}
	return false;
}

function stanceIn(frame: FightFrame, playing: Playing, who: number, stands: boolean): Stance | undefined {
	const {event, cue, age, since} = playing;
	switch (event.type) {
		case 'hit':
			if (event.to === who) return struck(frame, playing, event.amount, stands);
			if (event.from !== who || cue.by) return undefined;
			return event.attack ? attacking(frame, playing, who, event.to) : gesturing(age, stands);
		case 'missed':
			if (event.from === who) return attacking(frame, playing, who, 1 - who);
			return since < -40 || isOver(playing) ? undefined : {motion: 'dodge', ahead: -6 * lungeOf(playing)};
		case 'hurt':
			return event.who === who && since >= 0 && since < 140 ? {motion: 'hurt', ahead: -1} : undefined;
		case 'moved':
			return event.who === who ? gesturing(age, stands) : undefined;
		case 'drank':
			return who === 0 && age < cue.duration ? {motion: 'gesture'} : undefined;
		case 'swallowed':
			return who === 1 && age < cue.duration ? {motion: 'strike', ahead: 3 * arc(age / cue.duration)} : undefined;
		case 'summoned': {
			const grown = progress(age, cue.impact, cue.duration);
			if (event.who !== who || since < 0 || grown >= 1) return undefined;
			return {motion: 'idle', size: 0.2 + 0.8 * easeOut(grown), lift: 4 * arc(grown)};
		}
		case 'left':
			return event.who === who && since < 0 ? leaving(frame, who, age / cue.impact) : undefined;
		case 'fightOver':
			return who === 0 && frame.fight.outcome === 'fled' ? leaving(frame, who, age / cue.duration) : undefined;
		case 'fightBegan':
			return entering(playing, who);
		default:
			return undefined;
	}
}

function attacking(frame: FightFrame, playing: Playing, who: number, target: number): Stance | undefined {
	if (isOver(playing)) return undefined;
	const [from, to] = [markOf(frame, who), markOf(frame, target)];
	const weapon =
		who === 0 && frame.fight.kind !== 'war' ? WEAPON_REACH : frame.fight.kind === 'duel' ? WEAPON_REACH : -1;
	const reach = Math.max(2, Math.abs(to.x - from.x) - (from.width + to.width) / 2 - weapon);
	const lunge = lungeOf(playing);
	const motion = playing.since < -25 ? 'windUp' : playing.since < HIT_STOP + 60 ? 'strike' : 'idle';
	return {motion, ahead: lunge < 0 ? 14 * lunge : reach * lunge, lift: who > 0 ? 3 * arc(clamp(lunge)) : 0};
}

function struck({calm, fight}: FightFrame, playing: Playing, damage: number, stands: boolean): Stance | undefined {
	const {since, cue} = playing;
	if (since < 0 || isOver(playing) || (!stands && since >= HIT_STOP)) return undefined;
	const give = easeOut(progress(since, 0, HIT_STOP)) * lungeOf(playing);
	if (damage === 0) return {motion: 'guard', ahead: -give};
	const weight = Math.min(2, weightOf(damage, fight));
	return {motion: 'hurt', ahead: -(2 + 2 * weight) * give, tint: woundFlash(since, calm || !cue.jolts)};
}

function gesturing(age: number, stands: boolean): Stance | undefined {
	return stands && age < GESTURE_TIME ? {motion: 'gesture', lift: 1.5 * arc(age / GESTURE_TIME)} : undefined;
}

function leaving(frame: FightFrame, who: number, done: number): Stance {
	const {x, width} = markOf(frame, who);
	const edge = facingOf(who) === 1 ? x : frame.canvas.width - x;
	return {motion: 'walk', flip: true, ahead: -(edge + width) * clamp(done) ** 2};
}

function entering({cue, age}: Playing, who: number): Stance | undefined {
	if (age >= cue.duration) return undefined;
	const come = progress(age, cue.cut, cue.cut + 200);
	if (who === 0) return come < 1 ? {motion: 'walk', ahead: -10 * (1 - come)} : undefined;
	return {motion: come < 0.6 ? 'idle' : 'gesture'};
}
