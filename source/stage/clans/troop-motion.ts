// What one figure does at any moment.

import {alternating, arc, easeIn, easeInOut, lerp, noise, progress} from '../kit/motion.js';
import type {TroopPose} from './troop-art.js';
import type {Troop} from './troops.js';

/** `ahead` and `lift` are from its slot. */
export type TroopMotion = {
	readonly pose: TroopPose;
	readonly ahead?: number;
	readonly lift?: number;
	readonly glow?: number;
};

export type Morale = 'steady' | 'beaten' | 'triumphant';

/** One figure's part in an attack. */
export type Clash = {
	readonly after: Troop;
	/** How far a barbarian has to run. */
	readonly charge: number;
	/** Whether its clan gave better than it got. */
	readonly ahead: boolean;
	/** Whether a barbarian is held up behind another, with its axe still raised. */
	readonly waiting?: boolean;
};

/** The time at which arrows are loosed and the charge begins. */
export const LOOSE = -0.7;
const HIT_STOP = 0.25;
const RECOVERED = 0.7;

export function resting({kind, standing, citizen}: Troop, morale: Morale, clock: number): TroopMotion {
	if (!standing) return {pose: 'fallen'};
	const cycle = (period: number): number => (clock / period + noise(citizen)) % 1;
	if (morale === 'triumphant') return cycle(700) < 0.55 ? {pose: 'cheer', lift: 1} : {pose: 'breathe'};
	if (morale === 'beaten' && kind === 'civilian') return {pose: 'cower', ahead: cycle(1300) < 0.15 ? -1 : 0};
	return {pose: cycle(2800) < 0.6 ? 'idle' : 'breathe'};
}

export function marching({standing, citizen}: Troop, ahead: number): TroopMotion {
	if (!standing) return {pose: 'fallen', ahead};
	return {pose: alternating(ahead / 4 + citizen, 1, 'stride', 'pass'), ahead};
}

/** `time` is -1 at the start of the attack, 0 as the blows land and 1 at its end. */
export function fighting(troop: Troop, clash: Clash, time: number): TroopMotion {
	if (!troop.standing) return {pose: 'fallen'};
	if (troop.kind === 'civilian') return watching(clash, time);
	const {after} = clash;
	const charge = troop.kind === 'barbarian' ? clash.charge : 0;
	if (time < LOOSE) return {pose: 'ready', ahead: charge > 0 ? -1 : 0};
	if (time < 0 && troop.kind === 'archer') return {pose: time < LOOSE / 2 ? 'strike' : 'idle'};
	if (time < 0) {
		const run = progress(time, LOOSE, 0);
		const pose = alternating<TroopPose>(run, 0.2, 'rush', 'ready');
		return {pose, ahead: lerp(-1, charge, (run + easeIn(run)) / 2), lift: 2 * arc(progress(run, 0.55, 1))};
	}
	const hurt = after.health < troop.health;
	if (time < HIT_STOP && charge > 0 && clash.waiting) return {pose: 'cheer', ahead: charge};
	if (time < HIT_STOP) return {pose: charge > 0 ? 'strike' : hurt ? 'hurt' : 'idle', ahead: charge};
	const back = progress(time, HIT_STOP, RECOVERED);
	const ahead = charge * (1 - easeInOut(back));
	if (!after.standing) return {pose: back < 0.6 ? 'hurt' : 'fallen', ahead, lift: 3 * arc(back)};
	if (back < 1) return {pose: hurt ? 'hurt' : 'stride', ahead: ahead - Number(hurt) * arc(back)};
	return {pose: time < 0.9 ? 'cheer' : 'idle', glow: arc(progress(time, RECOVERED, 1))};
}

function watching({ahead}: Clash, time: number): TroopMotion {
	if (time < LOOSE) return {pose: 'idle'};
	return time > 0.35 && ahead ? {pose: 'cheer', lift: 2 * arc(progress(time, 0.35, 1))} : {pose: 'cower'};
}
