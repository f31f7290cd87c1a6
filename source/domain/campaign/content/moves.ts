import type {Range} from '../../dice.js';
import {minionDamage} from '../../knight/numbers.js';
import {idsOf, tableOf} from './table.js';

type Move = {
	readonly label: string;
	/** Set on a hit, which costs the knight its amount. */
	readonly hurts?: true;
	readonly amount?: (level: number) => Range;
	readonly describe: (amount: number) => string;
};

export const RISE = 2;

const exactly = (amount: number): Range => ({min: amount, max: amount});

/** What a foe can be about to do. `turn.ts` holds the rule of each. */
export const MOVES = tableOf<Move>()({
	hit: {label: 'Hit', hurts: true, amount: minionDamage, describe: amount => `Hits for ${amount}`},
	smash: {
		label: 'Smash',
		hurts: true,
		amount: level => ({min: 2 * level, max: 5 * level}),
		describe: amount => `Smashes for ${amount}`,
	},
	pierce: {
		label: 'Pierce',
		hurts: true,
		amount: level => ({min: 1, max: 4 * level - 1}),
		describe: amount => `Pierces any Guard for ${amount}`,
	},
	drain: {label: 'Drain', hurts: true, amount: minionDamage, describe: amount => `Drains ${amount} and heals by half`},
	explode: {
		label: 'Explode',
		hurts: true,
		amount: level => exactly(5 * level),
		describe: amount => `Explodes for ${amount}`,
	},
	bristle: {label: 'Bristle', amount: exactly, describe: amount => `Bristles: a Strike costs you ${amount}`},
	heal: {label: 'Heal', amount: exactly, describe: amount => `Heals ${amount}`},
	rise: {label: 'Rise', amount: () => exactly(RISE), describe: amount => `Rises: its hits grow by ${amount}`},
	soak: {label: 'Soak', describe: () => 'Soaks up whatever is stored'},
	curl: {label: 'Curl', describe: () => 'Curls up: a Strike does half'},
	run: {label: 'Run', describe: () => 'Runs off with the reward'},
	wait: {label: 'Wait', describe: () => 'Waits'},
});

export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = idsOf(MOVES);
