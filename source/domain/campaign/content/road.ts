import {itemAt} from '../../lists.js';

export const FIGHTS_IN_A_RAID = 10;

/** Before this fight the second door is a level higher, and holds a relic instead of gold. */
export const RELIC_FIGHT = 5;

/** Otherwise it is sometimes a level higher, and pays so many times as much. */
export const TOUGH_DOOR = {oneIn: 3, pay: 1.75};

const LEVELS = [3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6];
const PAY = [6, 7, 8, 10, 12, 15, 18, 22, 27, 33, 40, 48];

/** Each act starts one stretch further down the same road. */
export function stretchOf(act: number, nth: number): {readonly level: number; readonly pay: number} {
	const stretch = act + nth - 2;
	return {level: itemAt(LEVELS, stretch), pay: itemAt(PAY, stretch)};
}
