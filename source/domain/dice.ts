import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';
import type {RandomGenerator} from 'pure-rand/types/RandomGenerator';
import {itemAt} from './lists.js';

/** The source of all chance. */
export interface Dice {
	/** A whole number from `min` to `max`, both included. */
	between(min: number, max: number): number;
}

export type DiceState = readonly number[];
export type Range = {readonly min: number; readonly max: number};

/** The most faces whose product with 32 random bits is still exact. */
const MOST_QUICK_FACES = 2 ** 21;

/** Dice that roll the same for the same seed on every machine, and can be saved between rolls. */
export class SeededDice implements Dice {
	readonly #generator: RandomGenerator;

	constructor(seed: string | DiceState) {
		this.#generator = xoroshiro128plusFromState(typeof seed === 'string' ? stateFromText(seed) : seed);
	}

	static restore(state: DiceState): SeededDice {
		return new SeededDice(state);
	}

	between(min: number, max: number): number {
		if (!Number.isInteger(min) || !Number.isInteger(max) || min > max) {
			throw new RangeError(`Dice cannot roll from ${min} to ${max}.`);
		}
		const faces = max - min + 1;
		if (faces > MOST_QUICK_FACES) return uniformInt(this.#generator, min, max);
		// Lemire's method: as even as `uniformInt`, without the two divisions that are most of a simulation's time.
		for (;;) {
			const bits = this.#generator.next();
			const fraction = Math.imul(bits, faces) >>> 0;
			if (fraction >= faces || fraction >= 2 ** 32 % faces) return min + ((((bits >>> 0) * faces) / 2 ** 32) | 0);
		}
	}

	snapshot(): DiceState {
		return this.#generator.getState();
	}
}

/** For a roll whose outcome will not count, and which must not use up one of the game's. */
export const LOWEST_ROLLS: Dice = {between: min => min};

export function roll(range: Range, dice: Dice): number {
	return dice.between(range.min, range.max);
}

/** True `percent` times in a hundred: a roll of 1 to 100 succeeds up to and including `percent`. */
export function succeeds(percent: number, dice: Dice): boolean {
	return dice.between(1, 100) <= percent;
}

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
	return itemAt(items, dice.between(0, items.length - 1));
}

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
	const result = [...items];
	for (let index = result.length - 1; index > 0; index--) {
		const other = dice.between(0, index);
		const moved = result[index] as Item;
		result[index] = result[other] as Item;
		result[other] = moved;
	}
	return result;
}

/** Hashes a text four ways. Changing this changes the game behind every seed ever shared. */
function stateFromText(seed: string): DiceState {
	const text = seed.normalize('NFC');
	return [1, 2, 3, 4].map(lane => {
		let hash = scramble(lane);
		for (let index = 0; index < text.length; index++) hash = scramble(hash ^ text.charCodeAt(index)) + lane;
		return scramble(hash);
	});
}

function scramble(value: number): number {
	let mixed = Math.imul(value ^ (value >>> 16), 0x7feb352d);
	mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
	return mixed ^ (mixed >>> 16);
}
