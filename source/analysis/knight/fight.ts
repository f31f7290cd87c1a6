// The one model of an encounter, which the odds and the best bot share.

import type {Range} from '../../domain/dice.js';
import {
	FLEE_PERCENT,
	KNIGHT_HEALTH,
	KNIGHT_HIT_PERCENT,
	MINION_HIT_PERCENT,
	minionDamage,
	minionHealth,
	minionLevels,
} from '../../domain/knight/numbers.js';
import type {MinionState} from '../../domain/knight/shapes.js';

const KNIGHT_HITS = KNIGHT_HIT_PERCENT / 100;
const MINION_HITS = MINION_HIT_PERCENT / 100;
const ESCAPES = FLEE_PERCENT / 100;

/** Far more than any real minion takes. It keeps the work on a forged file small. */
const MOST_BLOWS = 1000;

export type Fight = {
	/** How many more hits fell the minion; at least 1. */
	readonly blows: number;
	/** What each of the minion's hits takes. */
	readonly wound: number;
	readonly health: number;
};

/** What each ending is worth. Death is worth nothing. */
export type EndingValues = {readonly won: number; readonly fled: (health: number) => number};

/** What each choice is worth if the knight plays on as well as he can, by his health from 0 up to the fight's. */
export type ChoiceValues = {readonly attack: readonly number[]; readonly flee: readonly number[]};

export function blowsToFell(health: number, damage: number): number {
	return Math.min(MOST_BLOWS, Math.ceil(health / damage));
}

export function prospectsOf({blows, wound, health}: Fight, {won, fled}: EndingValues): ChoiceValues {
	const prospects = {attack: [0], flee: [0]};
	const afterHitting = new Array<number>(health + 1).fill(won);
	for (let needed = 1; needed <= blows; needed++) {
		for (let left = 1; left <= health; left++) {
			const wounded = left > wound ? bestOf(prospects, left - wound) : 0;
			prospects.attack[left] = worthOfTrying(KNIGHT_HITS, afterHitting[left] ?? 0, wounded);
			prospects.flee[left] = worthOfTrying(ESCAPES, fled(left), wounded);
			afterHitting[left] = beforeMinionStrikes(bestOf(prospects, left), wounded);
		}
	}
	return prospects;
}

export function bestOf({attack, flee}: ChoiceValues, health: number): number {
	const attacking = attack[health] ?? 0;
	const fleeing = flee[health] ?? 0;
	return attacking > fleeing ? attacking : fleeing;
}

export function beforeMinionStrikes(unhurt: number, wounded: number): number {
	return MINION_HITS * wounded + (1 - MINION_HITS) * unhurt;
}

/** A round in which both sides fail changes nothing, so only the other rounds are weighed. */
function worthOfTrying(chance: number, success: number, wounded: number): number {
	const setback = (1 - chance) * MINION_HITS;
	return (chance * success + setback * wounded) / (chance + setback);
}

/** The minions that the nth encounter may bring, with their chances. Of those that kill at a blow, one stands for all. */
export function possibleMinions(
	nth: number,
	knightHealth = KNIGHT_HEALTH,
): (MinionState & {readonly chance: number})[] {
	const levels = valuesIn(minionLevels(nth));
	return levels.flatMap(level => {
		const {min, max} = minionDamage(level);
		const each = 1 / levels.length / (max - min + 1);
		const greatest = Math.min(max, Math.max(min, knightHealth));
		return valuesIn({min, max: greatest}).map(damage => {
			const chance = damage === greatest ? each * (max - greatest + 1) : each;
			return {level, health: minionHealth(level), damage, chance};
		});
	});
}

function valuesIn({min, max}: Range): number[] {
	return Array.from({length: max - min + 1}, (_, offset) => min + offset);
}
