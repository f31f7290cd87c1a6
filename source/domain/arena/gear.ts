import {type Abilities, totalOf} from './abilities.js';
import type {Gear, PlayerState} from './shapes.js';

export const BELT_UNITS = {small: 1, medium: 2, large: 4} as const;
export const MAX_BELT_UNITS = 10;
export const LOWEST_ABILITY = 1;

const KIND_ORDER: readonly Gear['kind'][] = ['headgear', 'potion', 'belt', 'footwear'];

export function fits(item: Gear, worn: readonly Gear[]): boolean {
	if (item.kind === 'potion') return true;
	if (item.kind === 'belt') return beltUnitsOf(worn) + BELT_UNITS[item.size] <= MAX_BELT_UNITS;
	return !worn.some(other => other.kind === item.kind);
}

function beltUnitsOf(worn: readonly Gear[]): number {
	let units = 0;
	for (const item of worn) if (item.kind === 'belt') units += BELT_UNITS[item.size];
	return units;
}

export function diminishes({effects}: Gear): boolean {
	return Object.values(effects).some(change => change < 0);
}

/** The last round in which any potion works; 0 without potions. */
export function lastPotionRound(worn: readonly Gear[]): number {
	let last = 0;
	for (const item of worn) if (item.kind === 'potion') last = Math.max(last, item.rounds);
	return last;
}

export function worksIn(item: Gear, round: number): boolean {
	return item.kind !== 'potion' || round <= item.rounds;
}

/** The floor applies to the sum, so the order of the gear does not matter. */
export function abilitiesWith(basic: Abilities, worn: readonly Gear[], round: number): Abilities {
	let {strength, constitution, dexterity, charisma} = basic;
	for (const item of worn) {
		if (!worksIn(item, round)) continue;
		strength += item.effects.strength;
		constitution += item.effects.constitution;
		dexterity += item.effects.dexterity;
		charisma += item.effects.charisma;
	}
	return {
		strength: Math.max(LOWEST_ABILITY, strength),
		constitution: Math.max(LOWEST_ABILITY, constitution),
		dexterity: Math.max(LOWEST_ABILITY, dexterity),
		charisma: Math.max(LOWEST_ABILITY, charisma),
	};
}

export function abilitiesIn({basic, gear}: PlayerState, round: number): Abilities {
	return abilitiesWith(basic, gear, round);
}

export function startingHealthOf(player: PlayerState): number {
	return totalOf(abilitiesIn(player, 1));
}

/** Headgear, potions, belts, footwear; alphabetically within each, and the same in every locale. */
export function inListingOrder(gear: readonly Gear[]): Gear[] {
	return gear.toSorted(
		(one, other) =>
			KIND_ORDER.indexOf(one.kind) - KIND_ORDER.indexOf(other.kind) ||
			(one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1),
	);
}
