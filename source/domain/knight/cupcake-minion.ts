import {healthAfter} from '../amounts.js';
import {type Dice, roll} from '../dice.js';
import {freshDice} from '../seed.js';
import {type Blow, dealBlow, describeBlow} from './blow.js';
import type {Knight} from './knight.js';
import {MINION_HIT_PERCENT, minionDamage, minionHealth} from './numbers.js';
import type {MinionState} from './shapes.js';

export class CupcakeMinion {
	readonly #level: number;
	readonly #damage: number;
	readonly #dice: Dice;
	#health: number;

	constructor(level: number | MinionState, dice: Dice = freshDice()) {
		const state = typeof level === 'object' ? level : freshMinion(level, dice);
		this.#level = state.level;
		this.#health = state.health;
		this.#damage = state.damage;
		this.#dice = dice;
	}

	static restore(state: MinionState, dice?: Dice): CupcakeMinion {
		return new CupcakeMinion(state, dice);
	}

	getLevel(): number {
		return this.#level;
	}

	getHealth(): number {
		return this.#health;
	}

	getDamage(): number {
		return this.#damage;
	}

	defend(damage: number): void {
		this.#health = healthAfter(this.#health, damage);
	}

	strike(knight: Knight): Blow {
		return dealBlow(this, knight, MINION_HIT_PERCENT, this.#dice);
	}

	attack(knight: Knight): string {
		return describeBlow('The minion', knight.getName(), this.strike(knight));
	}

	snapshot(): MinionState {
		return {level: this.#level, health: this.#health, damage: this.#damage};
	}

	toString(): string {
		return `Level ${this.#level} MINION (health: ${this.#health})`;
	}
}

function freshMinion(level: number, dice: Dice): MinionState {
	if (!Number.isInteger(level) || level < 1)
		throw new RangeError(`A minion needs a whole level of 1 or more, not ${level}.`);
	return {level, health: minionHealth(level), damage: roll(minionDamage(level), dice)};
}
