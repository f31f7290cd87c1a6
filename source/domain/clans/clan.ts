import type {Dice} from '../dice.js';
import {sumOf} from '../lists.js';
import {freshDice} from '../seed.js';
import {
	type Citizen,
	Civilian,
	type Combatant,
	Conscript,
	isCombatant,
	randomFighterKind,
	randomKind,
} from './citizens.js';
import type {ClanPlan} from './plan.js';
import {citizensFromLetters, citizenState, restoreCitizen} from './roster.js';
import type {ClanState} from './shapes.js';

/** Civilians have no state, so those that clans raise can all be one. */
const CIVILIAN = new Civilian();

type Member = Citizen | Conscript;

/** A clan as it starts: everyone, those of them who fight, and their attack in all. */
type Recruits = {readonly citizens: readonly Member[]; readonly fighters: Combatant[]; readonly power: number};

export class Clan {
	readonly #name: string;
	readonly #citizens: readonly Member[];
	readonly #dice: Dice;
	/** Fighters that were passed in may be wounded or trained behind the clan's back, so no count of them keeps. */
	#ownsFighters: boolean;
	// These two are as of the last roll call.
	readonly #living: Combatant[];
	#power = 0;
	#needsRollCall: boolean;

	constructor(name: string, size: number | readonly Citizen[], dice: Dice = freshDice()) {
		const {citizens, fighters, power} = typeof size === 'object' ? recruitsOf(size) : randomRecruits(size, dice);
		this.#name = name;
		this.#citizens = citizens;
		this.#dice = dice;
		this.#ownsFighters = typeof size !== 'object';
		this.#living = fighters;
		this.#power = power;
		this.#needsRollCall = !this.#ownsFighters;
		if (this.#living.length === 0) throw new RangeError(`Clan ${name} needs at least one fighter.`);
	}

	static of(name: string, citizens: readonly Citizen[], dice?: Dice): Clan {
		return new Clan(name, citizens, dice);
	}

	static restore({name, citizens}: ClanState, dice?: Dice): Clan {
		const clan = new Clan(name, citizens.map(restoreCitizen), dice);
		clan.#ownsFighters = true;
		return clan;
	}

	getName(): string {
		return this.#name;
	}

	attack(others: Clan): void {
		// Both limits come first, because the clans strike at the same moment.
		const againstUs = this.maxDamageFrom(others);
		const againstThem = others.maxDamageFrom(this);
		this.suffer(againstUs);
		others.suffer(againstThem);
	}

	/** An attack, after which the survivors on both sides gain power. */
	battle(others: Clan): void {
		const againstUs = this.maxDamageFrom(others);
		const againstThem = others.maxDamageFrom(this);
		this.sufferAndGain(againstUs);
		others.sufferAndGain(againstThem);
	}

	isDead(): boolean {
		return this.numFightersAlive() === 0;
	}

	gainPower(): void {
		for (const fighter of this.#living) if (!fighter.isDead()) fighter.gainPower();
		this.callRoll();
	}

	snapshot(): ClanState {
		return {name: this.#name, citizens: this.#citizens.map(citizenState)};
	}

	toString(): string {
		const listed = this.#citizens.filter(citizen => !(isCombatant(citizen) && citizen.isDead()));
		return [`Clan ${this.#name}:`, `Total attack power: ${this.totalAttackPower()}`, ...listed.map(String)].join('\n');
	}

	private totalAttackPower(): number {
		if (this.#needsRollCall) this.callRoll();
		return this.#power;
	}

	private numFightersAlive(): number {
		if (this.#needsRollCall) this.callRoll();
		return this.#living.length;
	}

	private suffer(maxDamage: number): void {
		for (const fighter of this.#living) fighter.decreaseHp(this.#dice.between(0, maxDamage));
		this.callRoll();
	}

	/** Does the work of `suffer` and `gainPower` in one indexed pass, since it is most of a simulation's time. */
	private sufferAndGain(maxDamage: number): void {
		const living = this.#living;
		const dice = this.#dice;
		let alive = 0;
		let power = 0;
		for (let place = 0; place < living.length; place++) {
			const fighter = living[place] as Combatant;
			fighter.decreaseHp(dice.between(0, maxDamage));
			if (fighter.isDead()) continue;
			fighter.gainPower();
			power += fighter.getCurrentAttack();
			if (alive < place) living[alive] = fighter;
			alive++;
		}
		this.endRollCall(alive, power);
	}

	/** Drops the fallen and adds up the rest. */
	private callRoll(): void {
		let alive = 0;
		let power = 0;
		for (const fighter of this.#living) {
			if (fighter.isDead()) continue;
			power += fighter.getCurrentAttack();
			this.#living[alive++] = fighter;
		}
		this.endRollCall(alive, power);
	}

	/** The living have been moved to the front of their list. */
	private endRollCall(alive: number, power: number): void {
		while (this.#living.length > alive) this.#living.pop();
		this.#power = power;
		this.#needsRollCall = !this.#ownsFighters;
	}

	private maxDamageFrom(enemy: Clan): number {
		if (enemy === this) throw new Error(`Clan ${this.#name} cannot attack itself.`);
		const alive = this.numFightersAlive();
		if (alive === 0) throw new Error(`Clan ${this.#name} is dead and cannot fight.`);
		return Math.floor(enemy.totalAttackPower() / alive);
	}
}

export function raiseClan({name, citizens}: ClanPlan, dice: Dice): Clan {
	return new Clan(name, typeof citizens === 'number' ? citizens : citizensFromLetters(citizens), dice);
}

function recruitsOf(citizens: readonly Citizen[]): Recruits {
	const fighters = citizens.filter(isCombatant);
	return {citizens: citizens.slice(), fighters, power: sumOf(fighters, fighter => fighter.getCurrentAttack())};
}

/** The first citizen is always a fighter. */
function randomRecruits(size: number, dice: Dice): Recruits {
	if (!Number.isInteger(size) || size < 1) throw new RangeError(`A clan needs a whole size of 1 or more, not ${size}.`);
	const citizens = new Array<Member>(size);
	// A list that is cut down is quicker than one that grows.
	const fighters = new Array<Combatant>(size);
	let found = 0;
	let power = 0;
	for (let place = 0; place < size; place++) {
		const kind = place === 0 ? randomFighterKind(dice) : randomKind(dice);
		const fighter = kind === undefined ? undefined : new Conscript(kind);
		citizens[place] = fighter ?? CIVILIAN;
		if (fighter === undefined) continue;
		fighters[found++] = fighter;
		power += fighter.getCurrentAttack();
	}
	while (fighters.length > found) fighters.pop();
	return {citizens, fighters, power};
}
