// The exact chance of winning a fight with the safest play. The bots' planner estimates, and errs in a close one.

import {amountsOf, moveOf} from '../../domain/campaign/foes.js';
import type {Intent, Verb} from '../../domain/campaign/shapes.js';
import {turnOf} from '../../domain/campaign/turn.js';
import {bestBy} from '../../domain/lists.js';
import type {Computation} from '../computation.js';
import {TO_THE_DEATH} from './fight-policy.js';
import {type FightPosition, keyOf, type Planner, positionAfter} from './planner.js';

const TURNS_BETWEEN_PAUSES = 1000;
/** Enough for a minion, and for the end of the boss. */
const MOST_PAUSES = 40;
/** Above any knight's, so that a position's key and his health fit in one number. */
const HEALTH_LIMIT = 256;

/** Serves one fight. The search cannot go round in circles, since every foe's moves include a hit that costs health. */
export class Solver {
	readonly #planner: Planner;
	readonly #chances = new Map<number, number>();
	#turnsLeft = 0;

	constructor(planner: Planner) {
		this.#planner = planner;
	}

	/**
	 * Without an intent, the foe's move is still to be rolled. Nothing if the fight is too long to solve.
	 * A search that runs out of turns gives NaN. What it finished is kept, so the next one gets further.
	 */
	*chance(position: FightPosition, intent?: Intent): Computation<number | undefined> {
		for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
			this.#turnsLeft = TURNS_BETWEEN_PAUSES;
			const chance = intent ? this.bestChance(position, intent) : this.meanChance(position);
			if (!Number.isNaN(chance)) return chance;
			yield;
		}
		return undefined;
	}

	/** In a fight that has been solved: the preferred verb, unless another is safer. */
	safestVerb(position: FightPosition, intent: Intent, preferred: Verb): Verb {
		this.#turnsLeft = Infinity;
		if (this.chanceAfter(position, intent, preferred) === this.bestChance(position, intent)) return preferred;
		return bestBy(this.#planner.verbsIn(position), verb => this.chanceAfter(position, intent, verb));
	}

	private meanChance(position: FightPosition): number {
		const key = keyOf(position) * HEALTH_LIMIT + position.knight.health;
		const known = this.#chances.get(key);
		if (known !== undefined) return known;
		if (this.#turnsLeft <= 0) return NaN;
		const {min, max} = amountsOf(position.foe);
		const move = moveOf(position.foe);
		let total = 0;
		for (let amount = min; amount <= max; amount++) {
			total += this.bestChance(position, {move, amount});
			if (Number.isNaN(total)) return NaN;
		}
		const chance = total / (max - min + 1);
		this.#chances.set(key, chance);
		this.#turnsLeft -= max - min + 1;
		return chance;
	}

	private bestChance(position: FightPosition, intent: Intent): number {
		let best = 0;
		for (const verb of this.#planner.verbsIn(position)) {
			best = Math.max(best, this.chanceAfter(position, intent, verb));
			if (best === 1 || Number.isNaN(best)) break;
		}
		return best;
	}

	private chanceAfter(position: FightPosition, intent: Intent, verb: Verb): number {
		const turn = turnOf(this.#planner.kit, {knight: position.knight, foe: position.foe, intent}, verb, position.rally);
		const after = positionAfter(position, verb, turn);
		return after ? this.meanChance(after) : TO_THE_DEATH.ending(turn);
	}
}
