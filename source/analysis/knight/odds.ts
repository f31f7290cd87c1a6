import type {KnightState, KnightView, MinionState} from '../../domain/knight/shapes.js';
import {uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {bestOf, blowsToFell, type EndingValues, possibleMinions, prospectsOf} from './fight.js';

/** Each chance is for the moment when the knight is to choose. */
export type FightOdds = {
	/** If he attacks to the end. */
	readonly win: number;
	/** If he keeps trying to flee. */
	readonly escape: number;
	/** Of winning or escaping, if he always takes the safer choice. */
	readonly survive: number;
};

type RoadOdds = {
	readonly goldAtStake: number;
	/** Of dying in the next encounter, if he fights it to the end. */
	readonly risk: number;
	/** The same, if he flees whenever that is safer. */
	readonly leastRisk: number;
};

export type KnightOdds =
	({readonly kind: 'fight'} & FightOdds) | ({readonly kind: 'road'} & RoadOdds) | {readonly kind: 'over'};

export function* knightOdds({phase, knight, minion, encounter, gold}: KnightView): Computation<KnightOdds> {
	if (phase === 'fight' && minion) return {kind: 'fight', ...fightOdds(knight, minion)};
	if (phase !== 'road') return {kind: 'over'};
	// A victor always rests, even if the view is from just before he does.
	const rider = minion?.health === 0 ? {...knight, health: knight.maxHealth} : knight;
	let risk = 0;
	let leastRisk = 0;
	for (const next of possibleMinions(encounter + 1, rider.health)) {
		const {win, survive} = fightOdds(rider, next);
		risk += next.chance * (1 - win);
		leastRisk += next.chance * (1 - survive);
		yield;
	}
	return {kind: 'road', goldAtStake: gold, risk: uncertain(risk), leastRisk: uncertain(leastRisk)};
}

export function fightOdds(knight: KnightState, minion: MinionState): FightOdds {
	if (knight.health <= 0) return {win: 0, escape: 0, survive: 0};
	if (minion.health === 0) return {win: 1, escape: 1, survive: 1};
	// Only the number of wounds that he can bear matters here, so health is counted in wounds.
	const health = blowsToFell(knight.health, minion.damage);
	const fight = {blows: blowsToFell(minion.health, knight.damage), wound: 1, health};
	const chanceOf = (stakes: EndingValues): number => uncertain(bestOf(prospectsOf(fight, stakes), health));
	return {
		win: chanceOf({won: 1, fled: () => 0}),
		escape: chanceOf({won: 0, fled: () => 1}),
		survive: chanceOf({won: 1, fled: () => 1}),
	};
}
