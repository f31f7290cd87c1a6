import type {Dice} from '../dice.js';
import {type Pair, pairOf} from '../lists.js';
import {Arena, arenaOf} from './arena.js';
import {battleChances, openingPosition} from './chances.js';
import {Player} from './player.js';
import type {Gear, PlayerState} from './shapes.js';

/** In an even match, each player has at least this chance to win. */
export const EVEN_CHANCE = 0.3;
/** Some pairs are too unequal for any gear to bridge, so the bar comes down a little with every deal past these. */
const DEALS_AT_FULL_BAR = 200;
const DEALS_WHILE_LOWERING = 100;
/** New players for an even match must show, in so many trial deals, that they can be given one. */
const TRIAL_DEALS = 10;

export function rollPlayers(names: Pair<string>, even: boolean, dice: Dice): Pair<Player> {
	for (;;) {
		const players = pairOf(side => new Player(names[side], dice));
		if (!even || canBeMatched(players, dice)) return players;
	}
}

function canBeMatched(players: Pair<Player>, dice: Dice): boolean {
	const trial = arenaOf(statesOf(players), dice);
	for (let deals = 0; deals < TRIAL_DEALS; deals++) {
		deal(trial, false);
		if (underdogChance(trial) >= EVEN_CHANCE) return true;
	}
	return false;
}

/** Deals gear and weapons once, or until the match is even. Returns the hands of the last deal. */
export function deal(arena: Arena, even: boolean): Pair<readonly Gear[]> {
	for (let deals = 0; ; deals++) {
		const hands = arena.assignGears();
		arena.assignWeapons();
		if (!even || underdogChance(arena) >= barAfter(deals)) return hands;
	}
}

function barAfter(deals: number): number {
	return EVEN_CHANCE * Math.min(1, 1 - (deals - DEALS_AT_FULL_BAR) / DEALS_WHILE_LOWERING);
}

function underdogChance(arena: Arena): number {
	return Math.min(...battleChances(openingPosition(statesOf(arena.getPlayers()))).win);
}

function statesOf(players: Pair<Player>): Pair<PlayerState> {
	return pairOf(side => players[side].snapshot());
}
