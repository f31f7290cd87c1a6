import {type KnightId, KNIGHTS} from './content/knights.js';
import {type Circumstances, CONDITIONS, EFFECT_IDS, type EffectId} from './content/perks.js';
import {HEALTH_PER_CIVILIAN} from './content/recruits.js';
import {type RelicId, RELICS} from './content/relics.js';
import type {KnightView, Roster} from './shapes.js';

type Bonus = (moment: Circumstances) => number;

/** What a knight and some relics add up to: plain damage, and the sum of each effect at any moment. */
export type Kit = {readonly damage: number} & Readonly<Record<EffectId, Bonus>>;

const none: Bonus = () => 0;

export function kitOf(knight: KnightId, relics: readonly RelicId[]): Kit {
	const bonuses = {...NO_BONUSES};
	for (const {effect, by, when = 'always'} of [...KNIGHTS[knight].perks, ...relics.map(id => RELICS[id])]) {
		const others = bonuses[effect];
		const {holds} = CONDITIONS[when];
		bonuses[effect] = moment => others(moment) + (holds(moment) ? by : 0);
	}
	return {damage: KNIGHTS[knight].damage, ...bonuses};
}

const NO_BONUSES = Object.fromEntries(EFFECT_IDS.map(effect => [effect, none])) as Record<EffectId, Bonus>;

export function restedKnight(id: KnightId, roster: Roster): KnightView {
	const health = KNIGHTS[id].health + HEALTH_PER_CIVILIAN * roster.civilian;
	return {id, health, maxHealth: health, stored: 0, last: null};
}
