import {healthAfter} from '../amounts.js';
import {type Dice, roll, succeeds} from '../dice.js';
import {freshDice} from '../seed.js';
import {
	FLEE_PERCENT,
	KNIGHT_DAMAGE,
	KNIGHT_HEALTH,
	KNIGHT_HIT_PERCENT,
	MINION_HIT_PERCENT,
	minionDamage,
	minionHealth,
} from './numbers.js';
import type {KnightState, MinionState} from './shapes.js';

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

export type Blow = {
	readonly hit: boolean;
	readonly damage: number;
	/** What the target has left. */
	readonly health: number;
};

type Attacker = {getHealth(): number; getDamage(): number};
type Target = {getHealth(): number; defend(damage: number): void};

/** A hit does the attacker's full damage. The fallen never land one. */
function dealBlow(attacker: Attacker, target: Target, hitPercent: number, dice: Dice): Blow {
	const hit = attacker.getHealth() > 0 && succeeds(hitPercent, dice);
	const damage = hit ? attacker.getDamage() : 0;
	target.defend(damage);
	return {hit, damage, health: target.getHealth()};
}

export function describeBlow(attacker: string, target: string, {hit, damage}: Blow): string {
	return hit ? `${attacker} hits ${target} for ${damage} damage.` : `${attacker} misses ${target}.`;
}
