import type {Range} from '../dice.js';

export const KNIGHT_HEALTH = 20;
export const KNIGHT_DAMAGE: Range = {min: 5, max: 10};
export const KNIGHT_HIT_PERCENT = 80;
export const FLEE_PERCENT = 75;
export const MINION_HIT_PERCENT = 60;

const MINION_BASE_HEALTH = 3;
const MINION_HEALTH_PER_LEVEL = 3;
const MINION_EXTRA_DAMAGE_PER_LEVEL = 2;
const ENCOUNTERS_PER_LEVEL = 3;
const LEVEL_SPREAD = 2;
const GOLD_PER_LEVEL_SQUARED = 10;

export function minionHealth(level: number): number {
	return MINION_HEALTH_PER_LEVEL * level + MINION_BASE_HEALTH;
}

export function minionDamage(level: number): Range {
	return {min: level, max: level + MINION_EXTRA_DAMAGE_PER_LEVEL * level};
}

/** The levels that the nth minion may have. */
export function minionLevels(nth: number): Range {
	const lowest = Math.ceil(nth / ENCOUNTERS_PER_LEVEL);
	return {min: lowest, max: lowest + LEVEL_SPREAD};
}

export function rewardFor(level: number): number {
	return GOLD_PER_LEVEL_SQUARED * level * level;
}
