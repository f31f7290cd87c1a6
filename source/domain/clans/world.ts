import type {Dice} from '../dice.js';
import {freshDice} from '../seed.js';
import type {Clan} from './clan.js';
import {MAX_CLANS} from './plan.js';

export type AttackReport = {
	readonly attacker: Clan;
	readonly defender: Clan;
	/** Neither, one or both, the attacker first. */
	readonly wipedOut: readonly Clan[];
};

const NOBODY: readonly Clan[] = Object.freeze([]);

export class World {
	readonly #clans: Clan[] = [];
	readonly #print: ((message: string) => void) | undefined;

	/** `print` is told of each attack, and of each clan that is wiped out. */
	constructor(print?: (message: string) => void) {
		this.#print = print;
	}

	addClan(clan: Clan): void {
		if (this.#clans.length === MAX_CLANS) throw new RangeError(`The world holds at most ${MAX_CLANS} clans.`);
		if (this.#clans.includes(clan)) throw new Error(`Clan ${clan.getName()} is already in the world.`);
		if (clan.isDead()) throw new Error(`Clan ${clan.getName()} is dead and cannot join the world.`);
		this.#clans.push(clan);
	}

	getNumClans(): number {
		return this.#clans.length;
	}

	getClans(): Clan[] {
		return [...this.#clans];
	}

	attack(attackerIndex: number, defenderIndex: number): AttackReport {
		const attacker = this.clanAt(attackerIndex);
		const defender = this.clanAt(defenderIndex);
		attacker.battle(defender);
		const report = {attacker, defender, wipedOut: this.removeDead(attacker, defender)};
		if (this.#print) for (const message of messagesOf(report)) this.#print(message);
		return report;
	}

	/** Every ordered pair of different clans is as likely as any other. */
	attackAtRandom(dice: Dice = freshDice()): AttackReport {
		if (this.#clans.length < 2) throw new Error('An attack needs two clans in the world.');
		const attacker = dice.between(0, this.#clans.length - 1);
		const other = dice.between(0, this.#clans.length - 2);
		return this.attack(attacker, other < attacker ? other : other + 1);
	}

	toString(): string {
		const count = this.#clans.length;
		const heading = count === 1 ? 'There is 1 clan in the world.' : `There are ${count} clans in the world.`;
		return [heading, ...this.#clans.map(String)].join('\n-----\n');
	}

	private clanAt(index: number): Clan {
		const clan = Number.isInteger(index) ? this.#clans[index] : undefined;
		if (!clan) throw new RangeError(`There is no clan at index ${index}; the world holds ${this.#clans.length}.`);
		return clan;
	}

	/** Goes by identity, because removing one clan shifts the other's index. */
	private removeDead(attacker: Clan, defender: Clan): readonly Clan[] {
		if (!attacker.isDead() && !defender.isDead()) return NOBODY;
		let standing = 0;
		for (const clan of this.#clans) if (!clan.isDead()) this.#clans[standing++] = clan;
		while (this.#clans.length > standing) this.#clans.pop();
		if (!attacker.isDead()) return [defender];
		return defender.isDead() ? [attacker, defender] : [attacker];
	}
}

function messagesOf({attacker, defender, wipedOut}: AttackReport): string[] {
	const endings = wipedOut.map(clan => describeWipeOut(clan.getName()));
	return [describeAttack(attacker.getName(), defender.getName()), ...endings];
}

export function describeAttack(attacker: string, defender: string): string {
	return `Clan ${attacker} attacks ${defender}!`;
}

export function describeWipeOut(clan: string): string {
	return `Clan ${clan} is wiped out!!`;
}

export function worldOf(clans: readonly Clan[]): World {
	const world = new World();
	for (const clan of clans) if (!clan.isDead()) world.addClan(clan);
	return world;
}
