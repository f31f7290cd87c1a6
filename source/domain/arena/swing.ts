import type {Range} from '../dice.js';
import type {Abilities} from './abilities.js';
import type {Swing} from './shapes.js';
import {handledRoll, type WeaponName, WEAPONS} from './weapons.js';

export const STRIKING_DIE: Range = {min: 1, max: 10};
export const AVOIDANCE_DIE: Range = {min: 1, max: 6};

export function lands(strikingPower: number, avoidance: number): boolean {
	return strikingPower > avoidance;
}

export function damageOf(attacker: Abilities, weaponRoll: number, defender: Abilities): number {
	return Math.max(0, attacker.strength + weaponRoll - defender.constitution);
}

/** Whether the best rolls against the worst would both land and wound. */
export function canWound(attacker: Abilities, weapon: WeaponName, defender: Abilities): boolean {
	return (
		lands(attacker.strength + STRIKING_DIE.max, defender.dexterity + AVOIDANCE_DIE.min) &&
		damageOf(attacker, handledRoll(weapon, attacker, WEAPONS[weapon].damage.max), defender) > 0
	);
}

export function describeSwing(attacker: string, defender: string, swing: Swing): string {
	const rolls = `striking power ${swing.strikingPower} against avoidance ${swing.avoidance}`;
	const outcome = swing.hit ? `a hit, weapon roll ${swing.weaponRoll}, ${swing.damage} damage` : 'a miss';
	return `${attacker} swings, ${rolls}: ${outcome}. ${defender} has ${swing.health} health left.`;
}
