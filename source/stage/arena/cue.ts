import type {ArenaEvent, Bout, BoutEvent} from '../../domain/arena/shapes.js';
import type {Timing} from '../kit/scene.js';

/** What the stage can show of a bout, whichever game it is part of. */
export type BoutAction =
	| BoutEvent
	| Extract<ArenaEvent, {readonly type: 'gear' | 'weapon'}>
	| {readonly type: 'enter' | 'equipped' | 'wait'}
	// The first player has had a word from their corner.
	| {readonly type: 'resolve'};

export type Cue = {
	readonly action: BoutAction;
	readonly before: Bout;
	readonly after: Bout;
	readonly index: number;
	/** In place of the usual. */
	readonly timing?: Timing;
	/** Whether it answers a question, for which the game may have waited. */
	readonly chosen?: boolean;
};

/** A cue that began `age` milliseconds ago. */
export type RunningCue = Cue & Timing & {readonly age: number};

/** Whether it comes straight after the cue before, with no wait for the player, so that their effects may overlap. */
export function followsOn({action, before, chosen}: Cue): boolean {
	if (chosen) return false;
	switch (action.type) {
		case 'gear':
			return before.players.some(player => player.gear.length > 0);
		case 'swing':
			return action.nth > 1;
		default:
			return !['enter', 'dazzle', 'resolve'].includes(action.type);
	}
}
