// Attacks, hits, wounds and statuses: the few things that change a fighter, each with the triggers that it sets off.

import {abilitiesIn} from '../../arena/gear.js';
import {damageOf, lands} from '../../arena/swing.js';
import {handledRoll, WEAPONS} from '../../arena/weapons.js';
import {opposite, type Side, sumOf, withSide} from '../../lists.js';
import type {Draft} from '../draft.js';
import {scaleOf, strikeOf, unitOf} from '../queries.js';
import type {Fight} from '../shapes.js';
import type {Trigger} from '../vocabulary.js';
import {healed, latestLeaderIn, lossesOf, numberAlive, type Spread, wounded} from './armies.js';
import {capped} from './quantities.js';
import type {Resolver} from './resolver.js';

export type Blow = {
	readonly from: number;
	readonly to: number;
	readonly amount: number;
	readonly pierce?: boolean | undefined;
	readonly spread?: Spread;
};

const OF_AN_ATTACK: readonly Trigger[] = ['attacking', 'dealing'];
const OF_A_HIT: readonly Trigger[] = ['dealing'];
const OF_THE_TARGET: readonly Trigger[] = ['taking'];

export function sideOf(who: number): Side {
	return who === 0 ? 0 : 1;
}

/** The damage of each of a champion's swings this round, by the Arena's formulas; nothing for a miss. */
export function swingsOf({players, swings, turn}: Fight, side: Side): (number | null)[] {
	if (!players) return [];
	const mine = abilitiesIn(players[side], turn);
	const theirs = abilitiesIn(players[opposite(side)], turn);
	return swings[side].map(({striking, avoidance, weapon}) =>
		lands(mine.strength + striking, theirs.dexterity + avoidance)
			? damageOf(mine, handledRoll(players[side].weapon, mine, weapon), theirs)
			: null,
	);
}

/** What a champion's swings come to in a round if all land with the highest roll, before any rule changes them. */
export function bestSwingOf(fight: Fight, side: Side): number {
	return sumOf(swingsOf(withBestRolls(fight, side), side), Number);
}

export function withBestRolls(fight: Fight, side: Side): Fight {
	if (!fight.players) return fight;
	const {swings, damage} = WEAPONS[fight.players[side].weapon];
	const best = Array.from({length: swings}, () => ({striking: Infinity, avoidance: 0, weapon: damage.max}));
	return {...fight, swings: withSide(fight.swings, side, best)};
}

/** A side's own act: a Strike, a champion's swings or a clan's charge. The blow's amount comes on top. */
export function attack(resolver: Resolver, blow: Blow): void {
	const {draft} = resolver;
	const {from, to} = blow;
	const fight = draft.battle;
	if (fight.kind === 'war') {
		const spread = (from > 0 ? resolver.fixedLosses : undefined) ?? lossesOf(fight, sideOf(to));
		const charge = sumOf(spread, loss => loss);
		hit(resolver, raised(blow, charge, spread), true);
	} else if (fight.kind === 'duel') {
		for (const damage of swingsOf(fight, sideOf(from))) {
			if (unitOf(fight, to).health === 0 || unitOf(fight, from).health === 0) return;
			if (damage === null) draft.emit({type: 'missed', from});
			else hit(resolver, raised(blow, damage), true);
		}
	} else {
		strike(resolver, blow);
	}
}

/** A minion's blow or the knight's Strike, which is also what any extra attack of yours is, in every kind of fight. */
export function strike(resolver: Resolver, blow: Blow): void {
	const {draft} = resolver;
	const own = blow.from === 0 ? strikeOf(draft) * scaleOf(draft.battle) : 0;
	hit(resolver, raised(blow, own), true);
}

/** Spelled out, so that all blows have one layout. */
function raised(blow: Blow, by: number, spread = blow.spread ?? 'front'): Blow {
	return {from: blow.from, to: blow.to, amount: blow.amount + by, pierce: blow.pierce, spread};
}

export function hit(resolver: Resolver, {from, to, amount, pierce, spread = 'front'}: Blow, isAttack = false): void {
	const {draft} = resolver;
	const fight = draft.battle;
	if (from === 0) fight.hits++;
	const dealt = resolver.reckon(isAttack ? OF_AN_ATTACK : OF_A_HIT, from, {amount, other: to}).value;
	const {value, excess, absorbers} = resolver.reckon(OF_THE_TARGET, to, {amount: dealt, other: from});
	let through = value;
	for (const status of pierce ? [] : absorbers) through += changeStacks(draft, to, status, -through);
	const blocked = value - through;
	const {health} = unitOf(fight, to);
	const {damage, kills} = wound(draft, to, through, spread);
	draft.emit({type: 'hit', from, to, amount: damage, blocked, wasted: excess + through - damage, attack: isAttack});

	const stands = unitOf(fight, to).health > 0;
	if (blocked > 0 && stands) resolver.fire('blocked', to, {amount: blocked, other: from});
	afterWound(resolver, to, damage, kills, from);
	// Overkill is for show: a rule that feeds on a hit gets only the health that it took.
	const taken = {amount: Math.min(damage, health), other: to};
	resolver.fire('hit', from, taken);
	if (!isAttack) return;
	resolver.fire('attacked', from, taken);
	if (stands) resolver.fire('struck', to, {amount: value, other: from});
}

/** A loss of health that is no hit: nothing changes it and nothing blocks it. */
export function hurt(resolver: Resolver, who: number, amount: number): void {
	if (amount <= 0) return;
	const {damage, kills} = wound(resolver.draft, who, amount, 'even');
	resolver.draft.emit({type: 'hurt', who, amount: damage});
	afterWound(resolver, who, damage, kills, who === 0 ? undefined : 0);
}

export function heal(draft: Draft, who: number, amount: number): void {
	const {health, maxHealth} = unitOf(draft.battle, who);
	if (draft.battle.kind === 'war') setArmy(draft, who, healed(draft.battle.armies[sideOf(who)], amount));
	else draft.changeUnit(who, {health: Math.min(maxHealth, health + amount)});
	const gain = unitOf(draft.battle, who).health - health;
	if (gain > 0) draft.emit({type: 'healed', who, amount: gain});
}

export function changeStatus(draft: Draft, who: number, status: string, by: number, faded = false): void {
	const change = changeStacks(draft, who, status, by);
	if (change !== 0) draft.emit({type: 'status', who, status, change, faded});
}

/** Returns the change that there was room for. */
function changeStacks(draft: Draft, who: number, status: string, by: number): number {
	const before = unitOf(draft.battle, who).statuses;
	const stacks = capped((before[status] ?? 0) + by);
	const change = stacks - (before[status] ?? 0);
	if (change === 0) return 0;
	const statuses: Record<string, number> = {};
	for (const id in before) if (id !== status || stacks > 0) statuses[id] = before[id] ?? 0;
	if (stacks > 0) statuses[status] = stacks;
	draft.changeUnit(who, {statuses});
	return change;
}

/** All of a blow counts against one foe, so that a huge turn looks huge; against an army, only what its fighters lose. */
function wound(draft: Draft, who: number, amount: number, spread: Spread): {damage: number; kills: number} {
	const fight = draft.battle;
	const {health} = unitOf(fight, who);
	if (amount === 0 || health === 0) return {damage: 0, kills: 0};
	const army = fight.armies[sideOf(who)];
	const isWar = fight.kind === 'war';
	if (isWar) setArmy(draft, who, wounded(army, amount, spread));
	else draft.changeUnit(who, {health: Math.max(0, health - amount)});
	const damage = isWar ? health - unitOf(fight, who).health : amount;
	if (who > 0) fight.dealt += damage;
	else if (isWar) mournLeader(draft, army);
	return {damage, kills: isWar ? numberAlive(army) - numberAlive(fight.armies[sideOf(who)]) : Number(amount >= health)};
}

function mournLeader({battle: fight}: Draft, before: Fight['armies'][0]): void {
	const leader = latestLeaderIn(fight);
	const stands = (army: typeof before): boolean => army.some(({follower, health}) => follower === leader && health > 0);
	if (leader !== undefined && stands(before) && !stands(fight.armies[0])) fight.mourned = [...fight.mourned, leader];
}

function setArmy(draft: Draft, who: number, army: Fight['armies'][0]): void {
	draft.battle.armies = withSide(draft.battle.armies, sideOf(who), army);
	draft.changeUnit(who, {health: sumOf(army, troop => troop.health)});
}

function afterWound(resolver: Resolver, who: number, amount: number, kills: number, by: number | undefined): void {
	const {draft} = resolver;
	if (unitOf(draft.battle, who).health > 0) {
		if (amount > 0) resolver.fire('wounded', who, {amount});
	} else if (kills > 0) {
		draft.emit({type: 'fell', who});
		resolver.fire('fell', who);
	}
	if (kills > 0 && by !== undefined) resolver.fire('killed', by);
}
