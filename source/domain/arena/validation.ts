import type {Validation} from '../game.js';
import {SIDES} from '../lists.js';
import type {ArenaEvent, ArenaTypes} from './shapes.js';
import {battlesIn} from './tally.js';

/** The stage draws more for a heavier blow. */
const MOST_DAMAGE = 1000;
const MOST_GEAR = 100;

export const arenaValidation: Validation<ArenaTypes> = {
	mostEvents: 100_000,
	isSound: ({bout, unworn}) => SIDES.every(side => bout.players[side].gear.length + unworn[side].length <= MOST_GEAR),
	fits: ({event}) => fitsBout(event),
	resultAt: ({phase, tally}) => ({finished: phase === 'closed', battles: battlesIn(tally), ...tally}),
};

export function fitsBout(event: ArenaEvent): boolean {
	return event.type !== 'swing' || event.damage <= MOST_DAMAGE;
}
