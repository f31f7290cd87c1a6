// Where each fighter is, and in what pose, at any moment of a cue.

import type {Bout, Swing} from '../../domain/arena/shapes.js';
import type {WeaponName} from '../../domain/arena/weapons.js';
import {itemAt, opposite, type Side} from '../../domain/lists.js';
import {alternating, arc, easeIn, easeInOut, easeOut, lerp, progress} from '../kit/motion.js';
import type {RunningCue} from './cue.js';
import type {Posture} from './fighter.js';
import type {PoseName} from './poses.js';

/** `away` is the distance from the middle of the ring, and `lift` the height above the sand. */
export type Placement = {readonly posture: Posture; readonly away: number; readonly lift?: number};

/** Distances from the middle of the ring: out of sight, waiting, and within a lunge of each other. */
export type RingDistances = {readonly wings: number; readonly corner: number; readonly guard: number};

type Style = {
	/** The poses up to the blow, evenly spaced. */
	readonly windUp: readonly PoseName[];
	readonly blow: readonly [strike: PoseName, after: PoseName];
	/** From the fighter's feet to the opponent's as the blow lands. */
	readonly reach: number;
	readonly leap?: number;
};

const STYLES: Readonly<Record<WeaponName, Style>> = {
	katanas: {windUp: ['draw', 'draw', 'strike'], blow: ['strike', 'strike'], reach: 16},
	broadsword: {windUp: ['catch', 'raise', 'raise', 'raise', 'descend'], blow: ['strike', 'follow'], reach: 16},
	axe: {windUp: ['drag', 'raise', 'raise', 'overhead', 'descend'], blow: ['strike', 'follow'], reach: 15, leap: 4},
	'two-handed sword': {
		windUp: ['drag', 'drag', 'drag', 'raise', 'overhead', 'descend'],
		blow: ['strike', 'follow'],
		reach: 18,
		leap: 1,
	},
	flail: {
		windUp: ['whirlLow', 'whirlBack', 'whirlHigh', 'whirlLow', 'whirlBack', 'whirlHigh', 'descend'],
		blow: ['strike', 'follow'],
		reach: 17,
	},
	'bare hands': {windUp: ['block', 'drag', 'drag'], blow: ['strike', 'strike'], reach: 11},
};
const SECOND_KATANA: Style = {windUp: ['raise', 'raise', 'overhead'], blow: ['cross', 'cross'], reach: 15, leap: 2};

const KNOCKED_BACK = 4;
const WEARY_BELOW = 0.25;
/** The part of the time after a blow for which both fighters are frozen. */
const HIT_STOP = 0.2;

export function stanceIn(playing: RunningCue, side: Side, marks: RingDistances, clock: number): Placement {
	const {action, age, duration, impact, before, after} = playing;
	const rest = atRest(age < impact ? before : after, side, marks, clock);
	if (age >= duration) return rest;
	switch (action.type) {
		case 'enter':
			return walking(lerp(marks.wings, marks.corner, progress(age, impact, duration)));
		case 'gear':
			return action.player === side && !action.worn ? {...rest, posture: 'hurt'} : {...rest, posture: 'catch'};
		case 'weapon':
			return action.player === side ? {...rest, posture: age < impact ? 'catch' : 'flourish'} : rest;
		case 'equipped':
			return {...rest, posture: 'cheer', lift: 2 * arc(age / duration)};
		case 'resolve':
			return side === 0 ? {...rest, posture: age < impact ? 'weary' : 'cheer'} : rest;
		case 'dazzle':
			if (age < 0.6 * impact) return walking(lerp(marks.corner, marks.guard, age / (0.6 * impact)));
			if (age < impact) return {posture: 'idle', away: marks.guard};
			return {...rest, posture: action.first === side ? 'flourish' : 'dazzled'};
		case 'swing':
			return action.attacker === side ? attacking(playing, action, marks) : defending(playing, action, rest, marks);
		case 'round':
			return action.wornOff[side].length > 0 ? {...rest, posture: 'weary'} : rest;
		default:
			return rest;
	}
}

export function atRest(bout: Bout, side: Side, marks: RingDistances, clock: number): Placement {
	const away = bout.first === null ? marks.corner : marks.guard;
	const inhaling = (period: number): boolean => (clock / period + 0.3 * side) % 1 < 0.55;
	if (bout.health[side] === 0) return {posture: 'fallen', away: away + KNOCKED_BACK};
	if (bout.outcome?.winner === null) return {posture: 'sit', away};
	if (bout.outcome) return {posture: inhaling(760) ? 'cheer' : 'flourish', away};
	if (bout.health[side] < WEARY_BELOW * bout.maxHealth[side]) return {posture: inhaling(620) ? 'pant' : 'weary', away};
	return {posture: inhaling(1100) ? 'idle' : 'breathe', away};
}

function walking(away: number): Placement {
	return {posture: alternating(away, 3, 'stride', 'pass'), away};
}

function attacking({age, impact, duration, before}: RunningCue, swing: Swing, {guard}: RingDistances): Placement {
	const {windUp, blow, reach, leap = 0} = swing.nth > 1 ? SECOND_KATANA : STYLES[before.players[swing.attacker].weapon];
	const closest = reach - guard;
	if (age < impact) {
		const done = age / impact;
		const dash = progress(done, 0.45, 1);
		const away = lerp(guard + 2 * easeOut(progress(done, 0, 0.45)), closest, (dash + easeIn(dash)) / 2);
		return {posture: itemAt(windUp, Math.floor(done * windUp.length)), away, lift: leap * arc(dash)};
	}
	const done = progress(age, impact, duration);
	const away = lerp(closest, guard, easeInOut(progress(done, 0.45, 0.9)));
	if (done < HIT_STOP) return {posture: blow[0], away};
	if (swing.hit && swing.damage === 0) return {posture: done < 0.6 ? 'hurt' : 'idle', away};
	return {posture: done < 0.55 ? blow[1] : 'breathe', away};
}

function defending(
	{age, impact, duration, after}: RunningCue,
	swing: Swing,
	rest: Placement,
	{guard}: RingDistances,
): Placement {
	const done = progress(age, impact, duration);
	if (age < impact) return age < 0.6 * impact ? rest : {posture: 'block', away: guard};
	if (!swing.hit) {
		const back = Math.min(easeOut(progress(done, -0.15, 0.2)), 1 - easeInOut(progress(done, 0.5, 0.95)));
		return {posture: done < 0.6 ? 'dodge' : 'breathe', away: guard + 6 * back, lift: arc(progress(done, 0, 0.4))};
	}
	if (swing.damage === 0) return done < 0.7 ? {posture: 'block', away: guard} : rest;
	const reel = progress(done, HIT_STOP, 0.8);
	if (after.health[opposite(swing.attacker)] > 0) {
		return reel < 1 ? {posture: 'hurt', away: guard + Math.min(5, 1 + swing.damage / 3) * arc(reel)} : rest;
	}
	return {posture: reel < 0.5 ? 'hurt' : 'fallen', away: guard + KNOCKED_BACK * reel, lift: 4 * arc(reel)};
}
