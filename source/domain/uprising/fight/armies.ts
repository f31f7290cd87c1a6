// How a war's armies stand, strike and suffer. The attack is that of Clan War, with its rolls made beforehand.

import {FIGHTER_KINDS, type FighterKind} from '../../clans/citizens.js';
import {itemAt, opposite, type Side, sumOf} from '../../lists.js';
import {RANK_HEALTH} from '../numbers.js';
import type {Fight, Troop} from '../shapes.js';

export const FULL_EXPOSURE = 100;

/** A veteran starts with the power of one attack for each promotion, and with more health. */
export function troopOf(kind: FighterKind, rank = 0, follower: number | null = null): Troop {
	const {health, attack, gain} = FIGHTER_KINDS[kind];
	const maxHealth = Math.round(health * (1 + rank * RANK_HEALTH));
	return {follower, kind, health: maxHealth, maxHealth, attack: attack + rank * gain};
}

export function attackPowerOf(army: readonly Troop[]): number {
	return sumOf(army, troop => (troop.health > 0 ? troop.attack : 0));
}

export function numberAlive(army: readonly Troop[]): number {
	return sumOf(army, troop => Number(troop.health > 0));
}

/** What each fighter of a side would lose: its own roll, from 0 to the enemy's power divided among the living. */
export function lossesOf({armies, exposure}: Fight, side: Side): number[] {
	const most = Math.floor(attackPowerOf(armies[opposite(side)]) / Math.max(1, numberAlive(armies[side])));
	return armies[side].map((troop, place) =>
		troop.health > 0 ? Math.round((most * (exposure[side][place] ?? 0)) / FULL_EXPOSURE) : 0,
	);
}

/** Your fighters in the order in which they were called, and so came to lead. */
export function leadersIn({armies: [army], past, called}: Fight): number[] {
	return [...past.flatMap(turn => turn.called), ...called].filter(id => army.some(({follower}) => follower === id));
}

/** The last of `leadersIn`, found from the end, since every wound in a war asks for it. */
export function latestLeaderIn({armies: [army], past, called}: Fight): number | undefined {
	const fights = (id: number): boolean => army.some(({follower}) => follower === id);
	return called.findLast(fights) ?? past.findLast(turn => turn.called.some(fights))?.called.findLast(fights);
}

/** The place of your fighter who leads: the latest to be called, or the foremost if there is none or that one has fallen. */
export function leaderOf(fight: Fight): number {
	const [army] = fight.armies;
	const latest = latestLeaderIn(fight);
	const place = army.findIndex(troop => troop.follower === latest && isAlive(troop));
	return place === -1 ? army.findIndex(isAlive) : place;
}

/** Where damage falls on an army: on the fighter at its front, its back or this place; on all alike; or in these proportions. */
export type Spread = 'front' | 'back' | number | 'even' | readonly number[];

/** What is too much for a single fighter is wasted, so no one call ends a war. What falls on all passes to the living. */
export function wounded(army: readonly Troop[], damage: number, spread: Spread): Troop[] {
	if (spread !== 'even' && typeof spread !== 'object') {
		const aimedAt =
			spread === 'front' ? army.findIndex(isAlive) : spread === 'back' ? army.findLastIndex(isAlive) : spread;
		return army.map((troop, place) => (place === aimedAt ? changed(troop, -Math.min(troop.health, damage), 0) : troop));
	}
	const shares = spread === 'even' ? army.map(troop => Number(isAlive(troop))) : spread;
	const total = sumOf(shares, share => share) || 1;
	const losses = army.map((troop, place) =>
		Math.min(troop.health, Math.floor((damage * (shares[place] ?? 0)) / total)),
	);
	let rest = damage - sumOf(losses, loss => loss);
	return army.map((troop, place) => {
		const more = Math.min(rest, troop.health - itemAt(losses, place));
		rest -= more;
		return changed(troop, -itemAt(losses, place) - more, 0);
	});
}

function isAlive(troop: Troop): boolean {
	return troop.health > 0;
}

/** Heals the living from the front. The fallen stay down. */
export function healed(army: readonly Troop[], amount: number): Troop[] {
	let left = amount;
	return army.map(troop => {
		const gain = troop.health > 0 ? Math.min(left, troop.maxHealth - troop.health) : 0;
		left -= gain;
		return changed(troop, gain, 0);
	});
}

export function empowered(army: readonly Troop[]): Troop[] {
	return army.map(troop => changed(troop, 0, troop.health > 0 ? FIGHTER_KINDS[troop.kind].gain : 0));
}

/** Spelled out, since a spread here was a tenth of a search's time. */
function changed(troop: Troop, inHealth: number, inAttack: number): Troop {
	if (inHealth === 0 && inAttack === 0) return troop;
	const {follower, kind, health, maxHealth, attack} = troop;
	return {follower, kind, health: health + inHealth, maxHealth, attack: attack + inAttack};
}
