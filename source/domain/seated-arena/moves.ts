import type {Abilities} from '../arena/abilities.js';
import {LOWEST_ABILITY} from '../arena/gear.js';
import {type WeaponName, WEAPONS} from '../arena/weapons.js';
import {opposite, type Pair, type Side} from '../lists.js';

export const MOVES = ['strike', 'press', 'cover'] as const;

export type Move = (typeof MOVES)[number];

/** A move, and whether the crowd cheered it. Both last until the player's next turn. */
export type Stance = {readonly move: Move; readonly cheered: boolean};

export const AT_EASE: Stance = {move: 'strike', cheered: false};

export const PRESS = {constitution: 4};
/** Cover costs Strength, and gives one Dexterity for so much Charisma. */
export const COVER = {strength: 2, charismaForDexterity: 2};
/** Without it, a point or two of gear would settle too many battles before the first swing. */
export const CHEER = {constitution: 3};

/** The crowd backs the underdog. */
export function stanceOf(move: Move, health: Pair<number>, side: Side): Stance {
	return {move, cheered: health[side] < health[opposite(side)]};
}

export function coverOf({charisma}: Abilities): number {
	return Math.floor(charisma / COVER.charismaForDexterity);
}

export function abilitiesInStance({move, cheered}: Stance, abilities: Abilities): Abilities {
	const {strength, constitution, dexterity, charisma} = abilities;
	const toughness = (cheered ? CHEER.constitution : 0) - (move === 'press' ? PRESS.constitution : 0);
	return {
		strength: move === 'cover' ? Math.max(LOWEST_ABILITY, strength - COVER.strength) : strength,
		constitution: Math.max(LOWEST_ABILITY, constitution + toughness),
		dexterity: move === 'cover' ? dexterity + coverOf(abilities) : dexterity,
		charisma,
	};
}

export function swingsOf(move: Move, weapon: WeaponName): number {
	return WEAPONS[weapon].swings + (move === 'press' ? 1 : 0);
}

/** Only a plain strike can be made twice running. */
export function movesAfter(last: Stance): Move[] {
	return MOVES.filter(move => move === 'strike' || move !== last.move);
}
