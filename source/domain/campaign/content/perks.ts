// A perk changes one thing about a verb, at some moments. Relics and knights are both made of them.

import type {FoeId} from './foes.js';
import {type MoveId, MOVES} from './moves.js';
import {idsOf, tableOf} from './table.js';

export const MOST_STORED = 99;

const DESPERATE_HEALTH = 10;
const CRUSHING_HIT = 14;
const HEAVY_HIT = 10;
const LIGHT_HIT = 5;
const WELL_STORED = 7;

/** The fight as the knight chooses. */
export type Circumstances = {
	readonly knight: {
		readonly health: number;
		readonly maxHealth: number;
		readonly stored: number;
		readonly last: string | null;
	};
	readonly foe: {readonly kind: FoeId; readonly health: number; readonly maxHealth: number; readonly rage: number};
	readonly intent: {readonly move: MoveId; readonly amount: number};
};

type Condition = {readonly words: string; readonly holds: (moment: Circumstances) => boolean};

const hitOf = ({intent}: Circumstances): number => (MOVES[intent.move].hurts ? intent.amount : 0);

export const CONDITIONS = tableOf<Condition>()({
	always: {words: '', holds: () => true},
	lull: {words: 'when no hit is coming', holds: moment => hitOf(moment) === 0},
	crushing: {words: `against a hit of ${CRUSHING_HIT}+`, holds: moment => hitOf(moment) >= CRUSHING_HIT},
	heavy: {words: `against a hit of ${HEAVY_HIT}+`, holds: moment => hitOf(moment) >= HEAVY_HIT},
	light: {words: `against hits up to ${LIGHT_HIT}`, holds: moment => hitOf(moment) > 0 && hitOf(moment) <= LIGHT_HIT},
	charged: {words: 'with damage stored', holds: ({knight}) => knight.stored > 0},
	primed: {words: `with ${WELL_STORED}+ stored`, holds: ({knight}) => knight.stored >= WELL_STORED},
	unhurt: {words: 'on an unhurt foe', holds: ({foe}) => foe.health === foe.maxHealth},
	desperate: {words: `at ${DESPERATE_HEALTH} health or less`, holds: ({knight}) => knight.health <= DESPERATE_HEALTH},
	afterStrike: {words: 'after a Strike', holds: ({knight}) => knight.last === 'strike'},
	afterGuard: {words: 'after a Guard', holds: ({knight}) => knight.last === 'guard'},
});

/** What each effect does, in words. `turn.ts` holds the rule of each. */
const EFFECTS = tableOf<(by: number) => string>()({
	strike: by => `Strike +${by}`,
	echo: by => `Guard stores ${by + 1} times as much of a hit`,
	finish: by => `Strike +${by} to finish a foe`,
	parry: by => `Strike takes ${by} less`,
	keep: by => `Strike stores ${by}`,
	block: by => `Guard takes ${by} less`,
	store: by => `Guard stores ${by} more`,
	thorns: by => `Guard deals ${by}`,
	heal: by => `A kill heals ${by}`,
	exact: by => `A kill with no damage to spare heals ${by}`,
	carry: by => `A kill stores up to ${by} spare damage`,
	loot: by => `A win pays ${by} more gold`,
	snatch: by => `Flee snatches ${by}% of the gold on offer`,
});

export type EffectId = keyof typeof EFFECTS;
export const EFFECT_IDS = idsOf(EFFECTS);

export type Perk = {readonly effect: EffectId; readonly by: number; readonly when?: keyof typeof CONDITIONS};

export function describePerk({effect, by, when = 'always'}: Perk): string {
	return `${EFFECTS[effect](by)} ${CONDITIONS[when].words}`.trim();
}
