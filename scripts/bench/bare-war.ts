// The default clan war with no classes, checks or tallies: the pace that the real code is held against.

import type {Dice} from '../../source/domain/dice.js';

type Fighter = {health: number; attack: number; readonly gain: number};

const SIZES = [6, 5, 7];

/** Fights one war, and returns how many attacks it took. */
export function bareWar(dice: Dice): number {
	const clans = SIZES.map(size => raise(size, dice));
	let attacks = 0;
	for (; clans.length > 1; attacks++) {
		const first = dice.between(0, clans.length - 1);
		const other = dice.between(0, clans.length - 2);
		const attacker = clans[first] as Fighter[];
		const defender = clans[other < first ? other : other + 1] as Fighter[];
		const againstAttacker = Math.floor(powerOf(defender) / attacker.length);
		const againstDefender = Math.floor(powerOf(attacker) / defender.length);
		suffer(attacker, againstAttacker, dice);
		suffer(defender, againstDefender, dice);
		if (attacker.length === 0) clans.splice(first, 1);
		if (defender.length === 0) clans.splice(clans.indexOf(defender), 1);
	}
	return attacks;
}

function raise(size: number, dice: Dice): Fighter[] {
	const fighters: Fighter[] = [];
	for (let place = 0; place < size; place++) {
		const face = dice.between(place === 0 ? 2 : 1, 3);
		if (face === 2) fighters.push({health: 100, attack: 15, gain: 10});
		if (face === 3) fighters.push({health: 200, attack: 20, gain: 15});
	}
	return fighters;
}

function powerOf(fighters: readonly Fighter[]): number {
	let power = 0;
	for (const fighter of fighters) power += fighter.attack;
	return power;
}

/** Leaves only the survivors in the list, with their gain. */
function suffer(fighters: Fighter[], maxDamage: number, dice: Dice): void {
	let alive = 0;
	for (const fighter of fighters) {
		fighter.health -= dice.between(0, maxDamage);
		fighter.attack += fighter.gain;
		if (fighter.health > 0) fighters[alive++] = fighter;
	}
	while (fighters.length > alive) fighters.pop();
}
