// Choosing a verb: a look at the next turn as well as this one, and the planner's estimate beyond.

import {amountsOf, bossOf, foesBehind, moveOf, rallyOf} from '../../domain/campaign/foes.js';
import type {CampaignView, Door, Fight, Foe, Intent, KnightView, Verb} from '../../domain/campaign/shapes.js';
import {type Turn, turnOf} from '../../domain/campaign/turn.js';
import {bestBy, itemAt} from '../../domain/lists.js';
import {logistic} from '../certainty.js';
import {type FightPosition, type Planner, positionAfter} from './planner.js';

/** What the ways out of a fight are worth. */
export type ExitValues = {
	/** Of a fight that is over. */
	ending(turn: Turn): number;
	/** Of one that goes on, from the knight's health and what the rest should cost. */
	outlook(health: number, cost: number): number;
	readonly mayFlee: boolean;
};

/** With this much health to spare, the next roll needs no closer look. */
const SAFE_MARGIN = 14;

export const TO_THE_DEATH: ExitValues = {
	ending: turn => Number(turn.ending !== 'fallen' && turn.ending !== 'ran'),
	outlook: chanceToOutlast,
	mayFlee: false,
};

export function chanceToOutlast(health: number, cost: number): number {
	return logistic((health - cost - 0.5) / (0.6 + 0.4 * Math.sqrt(Math.max(0, cost))));
}

export function positionIn(knight: KnightView, {foe, next, rally}: Fight): FightPosition {
	return {knight, foe, next, rally};
}

export function positionBehind(knight: KnightView, door: Omit<Door, 'reward'>): FightPosition {
	return positionBefore(knight, foesBehind(door), 0);
}

export function positionAtBoss(view: CampaignView): FightPosition {
	return positionBefore(view.knight, bossOf(view), rallyOf(view.roster));
}

function positionBefore(knight: KnightView, foes: readonly Foe[], rally: number): FightPosition {
	return {knight: {...knight, last: null}, foe: itemAt(foes, 0), next: foes.slice(1), rally};
}

export function bestVerb(planner: Planner, stakes: ExitValues, position: FightPosition, intent: Intent): Verb {
	const policy = {planner, stakes};
	return bestBy(verbsFor(policy, position), verb => worthOf(policy, position, intent, verb, true));
}

type Policy = {readonly planner: Planner; readonly stakes: ExitValues};

function verbsFor({planner, stakes}: Policy, position: FightPosition): Verb[] {
	return stakes.mayFlee ? [...planner.verbsIn(position), 'flee'] : planner.verbsIn(position);
}

function worthOf(policy: Policy, position: FightPosition, intent: Intent, verb: Verb, looksAhead: boolean): number {
	const {planner, stakes} = policy;
	const turn = turnOf(planner.kit, {knight: position.knight, foe: position.foe, intent}, verb, position.rally);
	const after = positionAfter(position, verb, turn);
	if (!after) return stakes.ending(turn);
	const isClose = looksAhead && turn.health < SAFE_MARGIN;
	return isClose ? averageWorth(policy, after) : stakes.outlook(turn.health, planner.cost(after));
}

function averageWorth(policy: Policy, position: FightPosition): number {
	const {min, max} = amountsOf(position.foe);
	const move = moveOf(position.foe);
	const verbs = verbsFor(policy, position);
	let total = 0;
	for (let amount = min; amount <= max; amount++) {
		total += Math.max(...verbs.map(verb => worthOf(policy, position, {move, amount}, verb, false)));
	}
	return total / (max - min + 1);
}
