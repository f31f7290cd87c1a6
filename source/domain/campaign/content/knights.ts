import {describePerk, type Perk} from './perks.js';
import {HEALTH_PER_CIVILIAN} from './recruits.js';
import {idsOf, tableOf} from './table.js';

type Knight = {
	readonly name: string;
	readonly style: string;
	/** Before what the civilians add. */
	readonly health: number;
	readonly damage: number;
	readonly perks: readonly Perk[];
};

export const KNIGHTS = tableOf<Knight>()({
	duncan: {name: 'Sir Duncan', style: 'Steady with sword and shield', health: 38, damage: 5, perks: []},
	brioche: {
		name: 'Dame Brioche',
		style: 'Waits behind her shield, then ends it',
		health: 32,
		damage: 3,
		perks: [{effect: 'echo', by: 1}],
	},
	ginger: {
		name: 'Ginger Snap',
		style: 'Frail, quick and always hungry',
		health: 35,
		damage: 4,
		perks: [
			{effect: 'strike', by: 2, when: 'afterStrike'},
			{effect: 'heal', by: 1},
		],
	},
});

export type KnightId = keyof typeof KNIGHTS;
export const KNIGHT_IDS = idsOf(KNIGHTS);

/** A line for each of the knight's numbers and perks. */
export function describeKnight(id: KnightId): string[] {
	return [`${KNIGHTS[id].health} health, and ${HEALTH_PER_CIVILIAN} more for each civilian`, ...describeFighting(id)];
}

export function describeFighting(id: KnightId): string[] {
	const {damage, perks} = KNIGHTS[id];
	return [`Strike deals ${damage}`, ...perks.map(describePerk)];
}
