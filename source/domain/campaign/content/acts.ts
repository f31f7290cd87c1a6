import type {Abilities} from '../../arena/abilities.js';
import {belt, footwear, headgear, potion} from '../../arena/bag.js';
import type {Gear} from '../../arena/shapes.js';
import {itemAt} from '../../lists.js';

type Act = {
	readonly name: string;
	/** Added to the rival champion. */
	readonly training: Partial<Abilities>;
	/** How many of the best fighters sit out the war when their champion loses. */
	readonly benched: number;
	/** The gold at stake in a greedy tactic or order. */
	readonly purse: number;
	/** The stall offers one piece from each shelf. Every belt of a run fits at once. */
	readonly shelves: readonly (readonly Gear[])[];
};

export const ACTS: readonly Act[] = [
	{
		name: 'The Sugar Meadows',
		training: {},
		benched: 1,
		purse: 20,
		shelves: [
			[headgear('Colander of Courage', 1), headgear('Pudding Basin', 2), footwear('Buttered Slippers', 2)],
			[belt("Butcher's Twine", 'small', {strength: 1}), belt('Cursed Corset', 'medium', {strength: 2, dexterity: -2})],
			[potion('Bottled Thunder', 3, {strength: 3}), potion('Granite Gravy', 5, {constitution: 3})],
		],
	},
	{
		name: 'The Treacle Marsh',
		training: {strength: 2, constitution: 2},
		benched: 3,
		purse: 30,
		shelves: [
			[headgear('Copper Jelly Mould', 3), footwear('Winged Clogs', 3), footwear('Treacle Waders', 2)],
			[belt("Miller's Strap", 'medium', {strength: 1, constitution: 1}), belt('Bell Rope', 'medium', {strength: 2})],
			[potion('Ox Broth', 6, {strength: 2}), potion('Quicksilver Fizz', 5, {dexterity: 3})],
		],
	},
	{
		name: 'The Burnt Peaks',
		training: {strength: 4, constitution: 3, dexterity: 2},
		benched: 4,
		purse: 40,
		shelves: [
			[headgear('Cast-Iron Cauldron', 4), footwear('Hot-Coal Sandals', 4)],
			[
				belt('Anchor Chain', 'large', {strength: 2, constitution: 2}),
				belt('Cursed Girdle', 'large', {strength: 4, constitution: -3}),
			],
			[potion('Dragon Espresso', 4, {strength: 4}), potion('Molten Toffee', 6, {constitution: 4})],
		],
	},
];

/** Acts count from 1. */
export function actOf(act: number): Act {
	return itemAt(ACTS, act - 1);
}
