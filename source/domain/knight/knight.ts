import {healthAfter} from '../amounts.js';
import {type Dice, roll, succeeds} from '../dice.js';
import {freshDice} from '../seed.js';
import {type Blow, dealBlow, describeBlow} from './blow.js';
import type {CupcakeMinion} from './cupcake-minion.js';
import {FLEE_PERCENT, KNIGHT_DAMAGE, KNIGHT_HEALTH, KNIGHT_HIT_PERCENT} from './numbers.js';
import type {KnightState} from './shapes.js';

export class Knight {
	readonly #name: string;
	readonly #damage: number;
	readonly #dice: Dice;
	#health: number;

	constructor(name: string | KnightState, dice: Dice = freshDice()) {
		const state = typeof name === 'object' ? name : {name, health: KNIGHT_HEALTH, damage: roll(KNIGHT_DAMAGE, dice)};
		this.#name = state.name;
		this.#health = state.health;
		this.#damage = state.damage;
		this.#dice = dice;
	}

	static restore(state: KnightState, dice?: Dice): Knight {
		return new Knight(state, dice);
	}

	getName(): string {
		return this.#name;
	}

	getHealth(): number {
		return this.#health;
	}

	getDamage(): number {
		return this.#damage;
	}

	rest(): void {
		this.#health = KNIGHT_HEALTH;
	}

	defend(damage: number): void {
		this.#health = healthAfter(this.#health, damage);
	}

	strike(minion: CupcakeMinion): Blow {
		return dealBlow(this, minion, KNIGHT_HIT_PERCENT, this.#dice);
	}

	attack(minion: CupcakeMinion): string {
		return describeBlow(this.#name, 'the minion', this.strike(minion));
	}

	flee(): boolean {
		return this.#health > 0 && succeeds(FLEE_PERCENT, this.#dice);
	}

	snapshot(): KnightState {
		return {name: this.#name, health: this.#health, damage: this.#damage};
	}

	toString(): string {
		return `KNIGHT ${this.#name} (health: ${this.#health})`;
	}
}
