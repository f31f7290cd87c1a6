import type {Dice} from '../dice.js';
import {freshDice} from '../seed.js';
import {Archer, Barbarian, Citizen, Fighter} from './citizens.js';
import {citizenState, restoreCitizen} from './roster.js';
import type {ClanState} from './shapes.js';

export class Clan {
	readonly #name: string;
	readonly #citizens: readonly Citizen[];
	readonly #fighters: readonly Fighter[];
	readonly #dice: Dice;

	constructor(name: string, size: number | readonly Citizen[], dice: Dice = freshDice()) {
		this.#name = name;
		this.#citizens = typeof size === 'object' ? size.slice() : randomCitizens(size, dice);
		this.#fighters = this.#citizens.filter(citizen => citizen instanceof Fighter);
		this.#dice = dice;
		if (this.#fighters.length === 0) throw new RangeError(`Clan ${name} needs at least one fighter.`);
	}

	static of(name: string, citizens: readonly Citizen[], dice?: Dice): Clan {
		return new Clan(name, citizens, dice);
	}

	static restore({name, citizens}: ClanState, dice?: Dice): Clan {
		return new Clan(name, citizens.map(restoreCitizen), dice);
	}

	getName(): string {
		return this.#name;
	}

	attack(others: Clan): void {
		if (others === this) throw new Error(`Clan ${this.#name} cannot attack itself.`);
		// Both limits come first, because the clans strike at the same moment.
		const againstUs = this.maxDamageFrom(others);
		const againstThem = others.maxDamageFrom(this);
		this.suffer(againstUs);
		others.suffer(againstThem);
	}

	isDead(): boolean {
		return this.numFightersAlive() === 0;
	}

	gainPower(): void {
		for (const fighter of this.#fighters) if (!fighter.isDead()) fighter.gainPower();
	}

	snapshot(): ClanState {
		return {name: this.#name, citizens: this.#citizens.map(citizenState)};
	}

	toString(): string {
		const listed = this.#citizens.filter(citizen => !(citizen instanceof Fighter && citizen.isDead()));
		return [`Clan ${this.#name}:`, `Total attack power: ${this.totalAttackPower()}`, ...listed.map(String)].join('\n');
	}

	private totalAttackPower(): number {
		let power = 0;
		for (const fighter of this.#fighters) if (!fighter.isDead()) power += fighter.getCurrentAttack();
		return power;
	}

	private numFightersAlive(): number {
		let alive = 0;
		for (const fighter of this.#fighters) if (!fighter.isDead()) alive++;
		return alive;
	}

	private maxDamageFrom(enemy: Clan): number {
		const alive = this.numFightersAlive();
		if (alive === 0) throw new Error(`Clan ${this.#name} is dead and cannot fight.`);
		return Math.floor(enemy.totalAttackPower() / alive);
	}

	private suffer(maxDamage: number): void {
		for (const fighter of this.#fighters) if (!fighter.isDead()) fighter.decreaseHp(this.#dice.between(0, maxDamage));
	}
}

function randomCitizens(size: number, dice: Dice): Citizen[] {
	if (!Number.isInteger(size) || size < 1) throw new RangeError(`A clan needs a size of 1 or more, not ${size}.`);
	const citizens: Citizen[] = [dice.between(1, 2) === 1 ? new Archer() : new Barbarian()];
	while (citizens.length < size) citizens.push(Citizen.randomCitizen(dice));
	return citizens;
}
