// What a turn should do, on average: for the bot, and for the menu of a person.

import {type Abilities, changes} from '../../domain/arena/abilities.js';
import {hitChance} from '../../domain/arena/chances.js';
import {damageOf} from '../../domain/arena/swing.js';
import {handledRoll, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {memo} from '../../domain/memo.js';

/** One player's swings at the other. */
export type Assault = {
	readonly attacker: Abilities;
	readonly weapon: WeaponName;
	readonly swings: number;
	readonly defender: Abilities;
};

const chancesByLead = memo<number>();

export function landingChance({attacker, defender}: Pick<Assault, 'attacker' | 'defender'>): number {
	const lead = attacker.strength - defender.dexterity;
	return chancesByLead(lead, () => hitChance(changes({strength: lead}), changes({})));
}

function woundOf({attacker, weapon, defender}: Assault, rolled: number): number {
	return damageOf(attacker, handledRoll(weapon, attacker, rolled), defender);
}

export function meanDamage(assault: Assault): number {
	const {min, max} = WEAPONS[assault.weapon].damage;
	let sum = 0;
	for (let rolled = min; rolled <= max; rolled++) sum += woundOf(assault, rolled);
	return (assault.swings * landingChance(assault) * sum) / (max - min + 1);
}

export function knockoutChance(assault: Assault, health: number, swings = assault.swings): number {
	if (health <= 0) return 1;
	const {min, max} = WEAPONS[assault.weapon].damage;
	if (swings * woundOf(assault, max) < health) return 0;
	let afterHit = 0;
	for (let rolled = min; rolled <= max; rolled++) {
		afterHit += knockoutChance(assault, health - woundOf(assault, rolled), swings - 1) / (max - min + 1);
	}
	const lands = landingChance(assault);
	return lands * afterHit + (1 - lands) * knockoutChance(assault, health, swings - 1);
}
