// What an amount comes to, whether a condition holds, and whom a target means.

import {sumOf} from '../../lists.js';
import type {Draft} from '../draft.js';
import {entryOf} from '../entries.js';
import {LARGEST_NUMBER} from '../numbers.js';
import {familySize, followerOf, powered, scaleOf, standingFoes, unitOf} from '../queries.js';
import type {Fight} from '../shapes.js';
import {type Amount, type Condition, type Count, type Family, isCount, type Target} from '../vocabulary.js';
import {attackPowerOf} from './armies.js';
import type {Listener} from './rulebook.js';

/** What set a rule off. */
export type Occasion = {
	readonly amount?: number;
	/** The other party, whom `foe` then means. */
	readonly other?: number;
	readonly family?: Family;
	readonly status?: string;
};

/** One link of a chain: a rule that is being carried out for someone. */
export type Firing = {
	readonly listener: Listener;
	readonly who: number;
	readonly power: number;
	readonly occasion: Occasion;
	readonly parent: Firing | undefined;
	readonly depth: number;
	/** As they stood when it began. */
	readonly foes: Fight['foes'];
};

type Counter = (draft: Draft, firing: Firing, whose: number) => number;

const COUNTERS: Readonly<Record<Count, Counter>> = {
	amount: (_, {occasion}) => occasion.amount ?? 0,
	stacks: ({battle}, {listener, who}) => unitOf(battle, who).statuses[listener.id] ?? 0,
	growth: ({run}, {listener: {kind, id, follower}}) =>
		(follower ? followerOf(run, follower.id) : run.relics.find(relic => kind === 'relic' && relic.id === id))?.growth ??
		0,
	followers: ({run}) => run.clan.length,
	archers: draft => familySize(draft, 'archer'),
	barbarians: draft => familySize(draft, 'barbarian'),
	civilians: draft => familySize(draft, 'civilian'),
	promotions: ({run}) => sumOf(run.clan, follower => follower.rank),
	departed: ({run}) => run.story.departed.length,
	relics: ({run}) => run.relics.length,
	gold: ({run}) => run.gold,
	act: ({run}) => run.act,
	turn: ({battle}) => battle.turn,
	calls: ({battle}) => battle.called.length,
	hits: ({battle}) => battle.hits,
	clanAttack: ({battle}, _, whose) => attackPowerOf(battle.armies[whose === 0 ? 0 : 1]),
	wounds: ({battle}, _, whose) => unitOf(battle, whose).maxHealth - unitOf(battle, whose).health,
	healthPercent: ({battle}, _, whose) => (100 * unitOf(battle, whose).health) / unitOf(battle, whose).maxHealth,
};

/** `plain` leaves out promotion and a war's scale, and `cost` only promotion. */
export type Scaling = 'full' | 'cost' | 'plain';

export function valueOf(draft: Draft, firing: Firing, amount: Amount, scaling: Scaling = 'full'): number {
	const power = scaling === 'full' ? firing.power : 1;
	const scale = scaling === 'plain' ? 1 : scaleOf(draft.battle);
	if (typeof amount === 'number') return capped(powered(amount, power) * scale);
	const {per, of, times = 1, plus = 0} = amount;
	const counted = countOf(draft, firing, per, of) / unitSize(draft, firing, per);
	// The margin keeps a product such as 30 × 0.1 from falling short of 3.
	const value = isMeasured(draft, firing, per)
		? Math.floor(counted * times * power * scale + 1e-9)
		: Math.floor(counted * times * power + 1e-9) * scale;
	return capped(value + powered(plus, power) * scale);
}

export function capped(value: number): number {
	return Math.max(0, Math.min(LARGEST_NUMBER, value));
}

export function holds(draft: Draft, firing: Firing, condition: Condition | undefined): boolean {
	if (!condition) return true;
	const {fight, family, status, every, count, of, atLeast = 0, atMost = Infinity} = condition;
	if (fight && !fight.includes(draft.battle.kind)) return false;
	if (family && family !== firing.occasion.family) return false;
	if (status !== undefined && status !== firing.occasion.status) return false;
	if (every !== undefined && draft.battle.turn % every !== 0) return false;
	if (count === undefined) return true;
	const counted = countOf(draft, firing, count, of) / unitSize(draft, firing, count);
	return counted >= atLeast && counted <= atMost;
}

/** Only those who stand. */
export function targetsOf(
	fight: Pick<Fight, 'us' | 'foes'>,
	{who, occasion: {other}}: Firing,
	target: Target,
): number[] {
	if (target === 'self') return unitOf(fight, who).health > 0 ? [who] : [];
	if (who > 0) return fight.us.health > 0 ? [0] : [];
	const foes = standingFoes(fight);
	if (target === 'all' || foes.length < 2) return foes;
	if (target === 'back') return foes.slice(-1);
	return other !== undefined && foes.includes(other) ? [other] : foes.slice(0, 1);
}

/** A harmful status is counted on the foe, and all else on the rule's bearer, unless `of` says otherwise. */
function countOf(draft: Draft, firing: Firing, word: string, of: 'self' | 'foe' | undefined): number {
	const counter = isCount(word) ? COUNTERS[word] : undefined;
	const side = of ?? (!counter && entryOf(draft.content.statuses, word).harmful ? 'foe' : 'self');
	const whose = side === 'self' ? firing.who : targetsOf(draft.battle, firing, 'foe')[0];
	if (whose === undefined) return 0;
	return counter ? counter(draft, firing, whose) : (unitOf(draft.battle, whose).statuses[word] ?? 0);
}

/** Whether a count is of health or damage, and so is already scaled in a war. */
function isMeasured({content}: Draft, {listener}: Firing, word: string): boolean {
	if (word === 'amount' || word === 'wounds' || word === 'clanAttack') return true;
	const status = content.statuses[word === 'stacks' && listener.kind === 'status' ? listener.id : word];
	return status !== undefined && !status.timed;
}

function unitSize(draft: Draft, firing: Firing, word: string): number {
	return draft.battle.kind === 'war' && isMeasured(draft, firing, word) ? scaleOf(draft.battle) : 1;
}
