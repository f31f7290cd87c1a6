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

/** The place of your fighter who leads: the latest to be called of those who stand, or else the foremost. */
export function leaderOf({armies: [army], past, called}: Fight): number {
	const placeOf = (id: number): number => army.findIndex(troop => troop.follower === id && troop.health > 0);
	const places = [...past.flatMap(turn => turn.called), ...called].map(placeOf);
	return places.findLast(place => place !== -1) ?? army.findIndex(troop => troop.health > 0);
}

/** Where damage falls on an army: on the fighter at its front or back, on all alike, or in proportion to these losses. */
export type Spread = 'front' | 'back' | 'even' | readonly number[];

/** As in Clan War, what is too much for a fighter is wasted, so no one blow ends a war. */
export function wounded(army: readonly Troop[], damage: number, spread: Spread): Troop[] {
	const isAlive = (troop: Troop): boolean => troop.health > 0;
	const shares =
		spread === 'even' ? army.map(troop => Number(isAlive(troop))) : typeof spread === 'string' ? [] : spread;
	const total = Math.max(
		1,
		sumOf(shares, share => share),
	);
	const losses = army.map((_, place) => Math.floor((damage * (shares[place] ?? 0)) / total));
	const aimedAt = spread === 'back' ? army.findLastIndex(isAlive) : army.findIndex(isAlive);
	const rest = damage - sumOf(losses, loss => loss);
	return army.map((troop, place) =>
		changed(troop, -Math.min(troop.health, itemAt(losses, place) + (place === aimedAt ? rest : 0)), 0),
	);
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
