import type {ClanEvent, ClanView} from '../../domain/clans/shapes.js';
import {areSame} from '../kit/latest.js';
import type {Timing} from '../kit/scene.js';

/** What the stage can show of a war, whichever game it is part of. */
export type WarCue = {
	readonly action: ClanEvent | {readonly type: 'wait'} | {readonly type: 'rally'; readonly clan: number};
	readonly before: ClanView;
	readonly after: ClanView;
	/** The places of the clans on the stage, from left to right, before the cue and after it. */
	readonly left: readonly number[];
	readonly lineUp: readonly number[];
	/** Known once the war is over; null if nobody is left. */
	readonly winner?: number | null;
	readonly index: number;
};

export type WarTiming = Timing & {
	/** When those who were not on the stage have marched on. */
	readonly arrival: number;
};

const ATTACK_TIME = 960;
const CHANGE_TIME = 280;
const MUSTER_TIME = 900;

export function timingOf({action, left, lineUp}: WarCue): WarTiming {
	const arrival = areSame(left, lineUp) ? 0 : CHANGE_TIME;
	switch (action.type) {
		case 'muster':
			return {arrival: MUSTER_TIME, impact: 0, duration: MUSTER_TIME};
		case 'attack':
			return {arrival, impact: Math.round(arrival + 0.45 * (ATTACK_TIME - arrival)), duration: ATTACK_TIME};
		case 'wipedOut':
			return {arrival, impact: 450, duration: 750};
		case 'warOver':
			return {arrival, impact: arrival, duration: 950};
		case 'rally':
			return {arrival, impact: 250, duration: 900};
		case 'wait':
			return {arrival: 0, impact: 0, duration: 0};
	}
}
