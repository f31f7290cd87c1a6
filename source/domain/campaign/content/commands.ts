// The one decision of a duel and of a war: leave it be, stake it for gold, or pay for a better chance.

import {type Abilities, changes, SHORT_LABELS} from '../../arena/abilities.js';
import {describeEffects} from '../../arena/description.js';
import {actOf} from './acts.js';
import {idsOf, tableOf} from './table.js';

type Tactic = {
	readonly name: string;
	/** For the rest of the duel. */
	readonly effects?: Partial<Abilities>;
	/** For the rest of the run, once the duel is over. */
	readonly scar?: Partial<Abilities>;
	/** Whether a win pays the act's purse. */
	readonly pays?: true;
};

export const TACTICS = tableOf<Tactic>()({
	steady: {name: 'Fight on'},
	showboat: {name: 'Play to the crowd', effects: {dexterity: -3}, pays: true},
	frenzy: {name: 'Go berserk', effects: {strength: 3}, scar: {constitution: -2}},
});

type Order = {
	readonly name: string;
	/** How many civilians join as archers, never to come home. */
	readonly levy?: number;
	/** The attack that every fighter loses. */
	readonly slack?: number;
	readonly pays?: true;
};

export const ORDERS = tableOf<Order>()({
	hold: {name: 'Hold the line'},
	plunder: {name: 'Loot their wagons', slack: 10, pays: true},
	levy: {name: 'Arm the civilians', levy: 2},
});

export type TacticId = keyof typeof TACTICS;
export type OrderId = keyof typeof ORDERS;
export const TACTIC_IDS = idsOf(TACTICS);
export const ORDER_IDS = idsOf(ORDERS);

/** Such as `Str +2, Dex -2`. */
export function effectsInBrief(effects: Partial<Abilities>): string {
	return describeEffects(changes(effects), SHORT_LABELS).join(', ');
}

export function describeTactic(id: TacticId, act: number): string {
	const {effects, scar, pays} = TACTICS[id];
	return termsOf([
		effects && effectsInBrief(effects),
		scar && `then ${effectsInBrief(scar)} for good`,
		pays && describePurse(act),
	]);
}

export function describeOrder(id: OrderId, act: number): string {
	const {levy, slack, pays} = ORDERS[id];
	return termsOf([
		levy && `${levy} civilians fight, and never come home`,
		slack && `All lose ${slack} attack`,
		pays && describePurse(act),
	]);
}

function describePurse(act: number): string {
	return `a win pays ${actOf(act).purse} gold`;
}

function termsOf(parts: readonly (string | 0 | undefined)[]): string {
	return parts.filter(Boolean).join('; ') || 'No risk and no cost';
}
