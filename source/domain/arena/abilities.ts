import type {Dice, Range} from '../dice.js';

export const ABILITY_NAMES = ['strength', 'constitution', 'dexterity', 'charisma'] as const;

export type AbilityName = (typeof ABILITY_NAMES)[number];
export type Abilities = Readonly<Record<AbilityName, number>>;

export const ABILITY_LABELS: Readonly<Record<AbilityName, string>> = {
	strength: 'Strength',
	constitution: 'Constitution',
	dexterity: 'Dexterity',
	charisma: 'Charisma',
};

/** For narrow panels. */
export const SHORT_LABELS: typeof ABILITY_LABELS = {
	strength: 'Str',
	constitution: 'Con',
	dexterity: 'Dex',
	charisma: 'Cha',
};

/** Rolling a one again until it is something else leaves the faces 2 to 6, evenly. */
const ABILITY_DIE: Range = {min: 2, max: 6};
const DICE_PER_ABILITY = 4;

export function rollAbilities(dice: Dice): Abilities {
	return {
		strength: rollAbility(dice),
		constitution: rollAbility(dice),
		dexterity: rollAbility(dice),
		charisma: rollAbility(dice),
	};
}

function rollAbility(dice: Dice): number {
	let total = 0;
	let worst = ABILITY_DIE.max;
	for (let rolled = 0; rolled < DICE_PER_ABILITY; rolled++) {
		const face = dice.between(ABILITY_DIE.min, ABILITY_DIE.max);
		total += face;
		worst = Math.min(worst, face);
	}
	return total - worst;
}

/** Fills in zeroes, for gear that changes only some abilities. */
export function changes(some: Partial<Abilities>): Abilities {
	return {strength: 0, constitution: 0, dexterity: 0, charisma: 0, ...some};
}

export function added(abilities: Abilities, some: Partial<Abilities>): Abilities {
	const more = changes(some);
	return {
		strength: abilities.strength + more.strength,
		constitution: abilities.constitution + more.constitution,
		dexterity: abilities.dexterity + more.dexterity,
		charisma: abilities.charisma + more.charisma,
	};
}

/** Also a player's health as a battle starts. */
export function totalOf({strength, constitution, dexterity, charisma}: Abilities): number {
	return strength + constitution + dexterity + charisma;
}
