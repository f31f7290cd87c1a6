import {type Dice, shuffled} from '../dice.js';
import type {Pair} from '../lists.js';
import {type Abilities, changes} from './abilities.js';
import type {BELT_UNITS} from './gear.js';
import type {Gear} from './shapes.js';

const ITEMS_DEALT = 20;

export function headgear(name: string, constitution: number): Gear {
	return {kind: 'headgear', name, effects: changes({constitution})};
}

export function footwear(name: string, dexterity: number): Gear {
	return {kind: 'footwear', name, effects: changes({dexterity})};
}

export function belt(name: string, size: keyof typeof BELT_UNITS, effects: Partial<Abilities>): Gear {
	return {kind: 'belt', name, effects: changes(effects), size};
}

export function potion(name: string, rounds: number, effects: Partial<Abilities>): Gear {
	return {kind: 'potion', name, effects: changes(effects), rounds};
}

/** Exactly a quarter of these diminish their wearer, so items are added four at a time. */
export const BAG: readonly Gear[] = [
	headgear('Colander of Courage', 1),
	headgear('Great Helm of the Ox', 2),
	headgear('Horned Pudding Basin', 2),
	headgear('Plumed Tea Cosy', 1),
	headgear('Paper Crown', -1),

	footwear('Boots of the Late Postman', 1),
	footwear('Buttered Slippers', 2),
	footwear('Goat-Path Sandals', 1),
	footwear('Winged Clogs', 2),
	footwear('Two Left Boots', -2),

	belt('Apron String of Resolve', 'small', {constitution: 1}),
	belt("Butcher's Twine", 'small', {strength: 1}),
	belt("Juggler's Cord", 'small', {dexterity: 1}),
	belt('Prize Rosette Ribbon', 'small', {charisma: 1}),
	belt('Damp Shoelace', 'small', {constitution: -1}),
	belt("Bell-Ringer's Rope", 'medium', {strength: 2}),
	belt('Eelskin Sash', 'medium', {dexterity: 1, charisma: 1}),
	belt("Miller's Strap", 'medium', {strength: 1, constitution: 1}),
	belt('Belt of Second Helpings', 'medium', {dexterity: -2}),
	belt('Nettle Cummerbund', 'medium', {strength: -1, charisma: -1}),
	belt('Anchor Chain', 'large', {strength: 2, constitution: 2}),
	belt("Champion's Buckle", 'large', {constitution: 2, charisma: 2}),
	belt('Dragon-Tail Girdle', 'large', {constitution: 2, dexterity: 2}),
	belt("Ringmaster's Sash", 'large', {dexterity: 2, charisma: 2}),
	belt('Corset of Regret', 'large', {strength: -2, charisma: -2}),

	potion('Bottled Thunder', 3, {strength: 3}),
	potion('Ox Broth', 6, {strength: 2}),
	potion('Spinach Cordial', 8, {strength: 2}),
	potion('Chamomile Nightcap', 5, {strength: -2}),
	potion('Granite Gravy', 4, {constitution: 3}),
	potion('Oak-Bark Tea', 7, {constitution: 1}),
	potion("Yesterday's Porridge", 5, {constitution: 2}),
	potion('Suspicious Oysters', 6, {constitution: -2}),
	potion('Quicksilver Fizz', 4, {dexterity: 3}),
	potion('Squirrel Espresso', 6, {dexterity: 2}),
	potion('Weasel Tonic', 7, {dexterity: 1}),
	potion('Cold Treacle', 8, {dexterity: -1}),
	potion('Essence of Swagger', 3, {charisma: 3}),
	potion('Honeyed Words', 7, {charisma: 2}),
	potion('Garlic Liqueur', 4, {charisma: -3}),
];

/** Two hands from the one bag, so no item is in both. */
export function dealHands(dice: Dice): Pair<readonly Gear[]> {
	const items = shuffled(BAG, dice);
	return [items.slice(0, ITEMS_DEALT), items.slice(ITEMS_DEALT, 2 * ITEMS_DEALT)];
}
