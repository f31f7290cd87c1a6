import type {Range} from '../dice.js';

export const RECRUITS = ['archer', 'barbarian', 'civilian'] as const;
export const JOBS = ['forge', 'heal', 'enlist'] as const;

export type Recruit = (typeof RECRUITS)[number];
export type Job = (typeof JOBS)[number];

export const PURSE = 40;

/** Prices are rolled for each war, so that the best muster has to be found again. */
export const PRICES: Readonly<Record<Recruit, Range>> = {
	archer: {min: 5, max: 7},
	barbarian: {min: 8, max: 11},
	civilian: {min: 5, max: 8},
};

/** What one civilian gives in a turn, shared among the living fighters. */
export const FORGED_ATTACK = 35;
export const HEALED_HEALTH = 80;

/** More than all the purses of the largest war could hire. */
export const MOST_CITIZENS = 120;
