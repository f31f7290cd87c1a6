import {itemAt} from '../../lists.js';

export const FIGHTS_IN_A_RAID = 10;

/** Before this fight the second door is a level higher, and holds a relic instead of gold. */
export const RELIC_FIGHT = 5;

/** Otherwise it is sometimes a level higher, and pays so many times as much. */
export const TOUGH_DOOR = {oneIn: 3, pay: 1.75};

const LEVELS = [3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
const PAY = [14, 15, 16, 17, 18, 22, 24, 26, 30, 32, 34, 40, 42, 44];
const STRETCHES_PER_ACT = 2;

/** Each act starts further down the same road. */
export function stretchOf(act: number, nth: number): {readonly level: number; readonly pay: number} {
	const stretch = STRETCHES_PER_ACT * (act - 1) + nth - 1;
	return {level: itemAt(LEVELS, stretch), pay: itemAt(PAY, stretch)};
}
