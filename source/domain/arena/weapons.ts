import {type Dice, pick, type Range} from '../dice.js';
import type {Abilities, AbilityName} from './abilities.js';

export const WEAPON_NAMES = ['katanas', 'broadsword', 'axe', 'two-handed sword', 'flail', 'bare hands'] as const;

export type WeaponName = (typeof WEAPON_NAMES)[number];

type Weapon = {
	readonly damage: Range;
	readonly swings: number;
	/** The roll is halved unless this ability is above `HANDLING_THRESHOLD`. */
	readonly needs?: AbilityName;
};

export const HANDLING_THRESHOLD = 14;

export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
	katanas: {damage: {min: 4, max: 6}, swings: 2},
	broadsword: {damage: {min: 6, max: 10}, swings: 1},
	axe: {damage: {min: 6, max: 10}, swings: 1},
	'two-handed sword': {damage: {min: 8, max: 12}, swings: 1, needs: 'strength'},
	flail: {damage: {min: 8, max: 12}, swings: 1, needs: 'dexterity'},
	'bare hands': {damage: {min: 0, max: 0}, swings: 1},
};

const ARMORY: readonly WeaponName[] = WEAPON_NAMES.filter(name => name !== 'bare hands');

export function drawFromArmory(dice: Dice): WeaponName {
	return pick(ARMORY, dice);
}

export function isUnwieldy(weapon: WeaponName, abilities: Abilities): boolean {
	const {needs} = WEAPONS[weapon];
	return needs !== undefined && abilities[needs] <= HANDLING_THRESHOLD;
}

/** What a roll of the weapon's dice is worth in these hands. */
export function handledRoll(weapon: WeaponName, abilities: Abilities, rolled: number): number {
	return isUnwieldy(weapon, abilities) ? Math.floor(rolled / 2) : rolled;
}
