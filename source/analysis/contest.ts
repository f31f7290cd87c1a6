// Most seeds all but settle the Arena or Clan War before the first blow. This finds one that does not.

import {Arena} from '../domain/arena/arena.js';
import {boutOf} from '../domain/arena/bout.js';
import {deal, rollPlayers} from '../domain/arena/even-match.js';
import type {GameName, OptionsOf} from '../domain/catalogue.js';
import {raiseClan} from '../domain/clans/clan.js';
import {SeededDice} from '../domain/dice.js';
import type {Setup} from '../domain/recording.js';
import {freshSeed} from '../domain/seed.js';
import {boutOdds} from './arena/odds.js';
import {clanOdds, WORK_IN_A_SECOND} from './clans/odds.js';
import {finish} from './computation.js';

type Search<Name extends GameName> = {
	/** As many as can be judged without a wait. */
	readonly mostSeeds: number;
	/** At most 1 for a contest, and the more the further from one. Nothing if no seed can be told from another. */
	imbalance(options: OptionsOf<Name>, seed: string): number | undefined;
};

type Limits = {readonly favourite: number; readonly draw: number};

const ARENA_LIMITS: Limits = {favourite: 0.75, draw: 0.1};
/** A war's odds are sampled, so its favourite is kept further off. Close wars often end with both clans dead. */
const WAR_LIMITS: Limits = {favourite: 0.66, draw: 0.16};
/** Most wars can be turned down at a glance. */
const WAR_WORK = {glance: WORK_IN_A_SECOND / 2000, check: WORK_IN_A_SECOND / 300};
const FEWEST_WARS = 5;

const SEARCHES: {readonly [Name in GameName]?: Search<Name>} = {
	arena: {mostSeeds: 200, imbalance: arenaImbalance},
	clans: {mostSeeds: 40, imbalance: warImbalance},
};

/** The set-up's own seed if it opens a contest, or else the first that does of those drawn from it, or the closest. */
export function contestSeed<Name extends GameName>({game, options, seed: first}: Setup<Name>): string {
	const search = SEARCHES[game];
	if (!search) return first;
	const dice = new SeededDice(`contest ${first}`);
	let closest = {seed: first, imbalance: Infinity};
	for (let tried = 0; tried < search.mostSeeds && closest.imbalance > 1; tried++) {
		const seed = tried === 0 ? first : freshSeed(dice);
		const imbalance = search.imbalance(options, seed);
		if (imbalance === undefined) break;
		if (imbalance < closest.imbalance) closest = {seed, imbalance};
	}
	return closest.seed;
}

function imbalanceOf(wins: readonly number[], draw: number, limits: Limits): number {
	return Math.max(Math.max(...wins) / limits.favourite, draw / limits.draw);
}

/** Rolls the dice in the order in which the game will, without its events. */
function arenaImbalance({players, even}: OptionsOf<'arena'>, seed: string): number {
	const dice = new SeededDice(seed);
	const arena = new Arena(...rollPlayers(players, even, dice), dice);
	deal(arena, even);
	const imbalanceWhen = (announced: boolean): number => {
		const {win, draw} = boutOdds(boutOf(arena, {announced}));
		return imbalanceOf(win, draw, ARENA_LIMITS);
	};
	// A coin toss for the first swing moves the odds, which are to be close on both sides of it.
	const before = imbalanceWhen(false);
	return before > 1 ? before : imbalanceWhen(true);
}

function warImbalance({clans: plans}: OptionsOf<'clans'>, seed: string): number | undefined {
	if (plans.every(({citizens}) => typeof citizens === 'string')) return undefined;
	const dice = new SeededDice(seed);
	const view = {attacks: 0, clans: plans.map(plan => ({...raiseClan(plan, dice).snapshot(), wipedOut: false}))};
	const sampled = (work: number): number | undefined => {
		const {win, noSurvivor, samples} = finish(clanOdds(view, work));
		return samples < FEWEST_WARS ? undefined : imbalanceOf(win, noSurvivor, WAR_LIMITS);
	};
	const glance = sampled(WAR_WORK.glance);
	return glance === undefined || glance > 1 ? glance : sampled(WAR_WORK.check);
}
