// The hierarchy shares a module because `Citizen.randomCitizen` needs its own subclasses.

import {assertAmount, healthAfter} from '../amounts.js';
import type {Dice} from '../dice.js';
import {freshDice} from '../seed.js';

export const FIGHTER_KINDS = {
	archer: {health: 100, attack: 15, gain: 10},
	barbarian: {health: 200, attack: 20, gain: 15},
} as const;

const {archer: ARCHER, barbarian: BARBARIAN} = FIGHTER_KINDS;

export type FighterKind = keyof typeof FIGHTER_KINDS;

export abstract class Citizen {
	static randomCitizen(dice: Dice = freshDice()): Citizen {
		const face = dice.between(1, 3);
		if (face === 1) return new Civilian();
		return face === 2 ? new Archer() : new Barbarian();
	}

	toString(): string {
		return 'Citizen';
	}
}

export class Civilian extends Citizen {
	override toString(): string {
		return 'Civilian';
	}
}

export abstract class Fighter extends Citizen {
	// Fields that are numbers from the start are quicker than ones that begin undefined.
	#currentHealth = 0;
	#currentAttack = 0;

	constructor(currentHealth: number, currentAttack: number) {
		super();
		assertAmount(currentHealth, 'Health');
		assertAmount(currentAttack, 'Attack');
		this.#currentHealth = currentHealth;
		this.#currentAttack = currentAttack;
	}

	getCurrentHealth(): number {
		return this.#currentHealth;
	}

	getCurrentAttack(): number {
		return this.#currentAttack;
	}

	decreaseHp(amount: number): void {
		this.#currentHealth = healthAfter(this.#currentHealth, amount);
	}

	isDead(): boolean {
		return this.#currentHealth === 0;
	}

	gainPower(amount = 0): void {
		assertAmount(amount, 'A gain in power');
		this.#currentAttack += amount;
	}

	override toString(): string {
		return `Fighter: health=${this.#currentHealth} attack=${this.#currentAttack}`;
	}
}

export class Archer extends Fighter {
	constructor(health: number = ARCHER.health, attack: number = ARCHER.attack) {
		super(health, attack);
	}

	override gainPower(amount: number = ARCHER.gain): void {
		super.gainPower(amount);
	}

	override toString(): string {
		return `${super.toString()} (Archer)`;
	}
}

export class Barbarian extends Fighter {
	constructor(health: number = BARBARIAN.health, attack: number = BARBARIAN.attack) {
		super(health, attack);
	}

	override gainPower(amount: number = BARBARIAN.gain): void {
		super.gainPower(amount);
	}

	override toString(): string {
		return `${super.toString()} (Barbarian)`;
	}
}
