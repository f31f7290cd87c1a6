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

/** By the face of a die. The first is a civilian. */
const KIND_BY_FACE = [undefined, 'archer', 'barbarian'] as const;

/** The kind of fighter that a random citizen is, if any. */
export function randomKind(dice: Dice): FighterKind | undefined {
	return KIND_BY_FACE[dice.between(1, 3) - 1];
}

export function randomFighterKind(dice: Dice): FighterKind {
	return dice.between(1, 2) === 1 ? 'archer' : 'barbarian';
}

export function fighterOf(kind: FighterKind, health?: number, attack?: number): Fighter {
	return kind === 'archer' ? new Archer(health, attack) : new Barbarian(health, attack);
}

export abstract class Citizen {
	static randomCitizen(dice: Dice = freshDice()): Citizen {
		const kind = randomKind(dice);
		return kind === undefined ? new Civilian() : fighterOf(kind);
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

/** What a clan needs of those who fight for it. */
export type Combatant = Pick<Fighter, 'getCurrentAttack' | 'decreaseHp' | 'isDead' | 'gainPower'>;

export function isCombatant(citizen: Citizen | Conscript): citizen is Fighter | Conscript {
	return citizen instanceof Conscript || citizen instanceof Fighter;
}

/**
 * A fighter that a clan raises itself, and never hands out. A simulation makes millions, and is much quicker when all are
 * of one class that has no parent to construct.
 */
export class Conscript implements Combatant {
	readonly #kind: FighterKind;
	readonly #gain: number = 0;
	#health = 0;
	#attack = 0;

	constructor(kind: FighterKind) {
		const {health, attack, gain} = kind === 'archer' ? ARCHER : BARBARIAN;
		this.#kind = kind;
		this.#gain = gain;
		this.#health = health;
		this.#attack = attack;
	}

	/** The archer or barbarian that it stands for. */
	asFighter(): Fighter {
		return fighterOf(this.#kind, this.#health, this.#attack);
	}

	getCurrentAttack(): number {
		return this.#attack;
	}

	decreaseHp(amount: number): void {
		this.#health = healthAfter(this.#health, amount);
	}

	isDead(): boolean {
		return this.#health === 0;
	}

	gainPower(): void {
		this.#attack += this.#gain;
	}

	toString(): string {
		return this.asFighter().toString();
	}
}
