// How bots fight. They run the real rules on copies of the view, and roll their own dice for what is still hidden.

import {type Dice, SeededDice} from '../../domain/dice.js';
import {bestBy, itemAt, sumOf} from '../../domain/lists.js';
import type {Draft} from '../../domain/uprising/draft.js';
import type {Trade} from '../../domain/uprising/entries.js';
import {dealChance} from '../../domain/uprising/fight/chance.js';
import {honouredIn, mournedIn} from '../../domain/uprising/fight/stakes.js';
import {type Play, playsOf} from '../../domain/uprising/fight/turn.js';
import {followerOf, isKnightsFight, scaleOf, tradeOf} from '../../domain/uprising/queries.js';
import type {Fight, Follower, Unit, UprisingView} from '../../domain/uprising/shapes.js';
import {after, copyOf, isTurnOver, type Plan, plansOf} from './plans.js';

const STRIKE: Play = {kind: 'strike'};
const GUARD: Play = {kind: 'guard'};
const SEARCH = {plans: 3, rollouts: 3, turns: 2} as const;
/** The most turns that a status is expected to pay for. */
const HORIZON = 4;
/** As shares of full health. */
const PROMOTION_WORTH = {none: 0.05, common: 0.09, uncommon: 0.12, rare: 0.14} as const;
/** As shares of the foes' full health. `standing` is what any foe that still acts counts against you. */
const WORTH = {call: 1 / 7, potion: 1 / 25, win: 1 / 4, standing: 1 / 10, flight: -1, fall: -2} as const;
/** In points of damage. That of health is for foes with as much health as your side. */
const POINTS = {health: 1.5, gold: 1 / 4, eager: 1} as const;
/** The share of a stack that is expected to tell: in all for the first two, and in each turn for the others. */
const USE = {shield: 0.7, stored: 0.9, thorns: 0.8, armour: 1.5} as const;
/** However much is stored up, finishing the fight must look better than storing more. As a share of the health left. */
const MOST_PREPARED = 0.8;
const PROMOTIONS_IN_A_LIFE = 1.5;

/** The most promising plans are each played on through the same few deals. */
export function searchedPlay(view: UprisingView, dice: Dice): Play {
	const {turn} = copyOf(view).battle;
	const ranked = plansOf(view, dice)
		.map(({plays, end}) => ({first: itemAt(plays, 0), end, worth: worthOf(end)}))
		.sort((one, other) => other.worth - one.worth)
		.filter((plan, place, all) => all.findIndex(other => other.first === plan.first) === place)
		.slice(0, SEARCH.plans);
	const leader = itemAt(ranked, 0);
	if (ranked.length === 1 || leader.end.battle.outcome === 'won') return leader.first;
	const seeds = Array.from({length: SEARCH.rollouts}, () => seedFrom(dice));
	const outlook = ({end}: Pick<Plan, 'end'>): number =>
		sumOf(seeds, seed => {
			const draft = copyOf(end);
			const rolls = new SeededDice(seed);
			dealChance(draft, rolls, turn);
			return worthOf(playOn(draft, rolls, SEARCH.turns));
		});
	return bestBy(ranked, plan => outlook(plan) + plan.worth).first;
}

/** Plays so many turns of a fight, looking only one call ahead. */
export function playOn(start: Draft, dice: Dice, turns: number): Draft {
	let draft = start;
	for (let left = turns; left > 0 && !draft.battle.outcome; left--) {
		const {turn} = draft.battle;
		draft = quickTurn(draft, dice);
		dealChance(draft, dice, turn);
	}
	return draft;
}

export function seedFrom(dice: Dice): number[] {
	return Array.from({length: 4}, () => dice.between(1, 2 ** 21) * 1021);
}

/** Takes every quick call, then the call that looks best with a Strike after it, and then the better act. */
function quickTurn(start: Draft, dice: Dice): Draft {
	let draft = start;
	for (;;) {
		const from = draft;
		const plays = playsOf(from, from.battle);
		const calls = plays.filter(each => each.kind === 'call');
		if (calls.length === 0) {
			const acts = plays.some(({kind}) => kind === 'guard') ? [STRIKE, GUARD] : [STRIKE];
			return bestBy(
				acts.map(act => after(from, act, dice)),
				worthOf,
			);
		}
		const eager = calls.find(({follower}) => isAlwaysWelcome(tradeOf(from.content, followerOf(from.run, follower))));
		const tried = (eager ? [eager] : from === start ? [...calls, STRIKE] : calls).map(next => after(from, next, dice));
		draft = tried.length === 1 ? itemAt(tried, 0) : bestBy(tried, next => promiseOf(next, start, dice));
		if (isTurnOver(draft, start)) return draft;
	}
}

/** A quick call costs nothing, but one that repeats another is better kept for last. */
function isAlwaysWelcome({quick = false, rules}: Trade): boolean {
	return quick && !rules.some(rule => rule.do.some(({verb}) => verb === 'repeat'));
}

function promiseOf(next: Draft, start: Draft, dice: Dice): number {
	if (isTurnOver(next, start)) return worthOf(next);
	const {callsLeft, foes} = next.battle;
	return worthOf(after(next, STRIKE, dice)) + callsLeft * WORTH.call * sumOf(foes, foe => foe.maxHealth);
}

/** A rule of thumb for a fight that is not played to its end, in points of damage to the foe. */
function worthOf({content, run, battle: fight}: Draft): number {
	const {us, foes, outcome} = fight;
	const full = sumOf(foes, foe => foe.maxHealth);
	const left = sumOf(foes, foe => foe.health);
	const healthWorth = POINTS.health * Math.sqrt(full / us.maxHealth);
	const worthOfAll = (followers: readonly Follower[]): number =>
		healthWorth * us.maxHealth * sumOf(followers, each => PROMOTION_WORTH[tradeOf(content, each).rarity ?? 'none']);
	const mourned = fight.kind === 'war' ? PROMOTIONS_IN_A_LIFE * worthOfAll(mournedIn(run, fight)) : 0;
	// Those with most stars are the likeliest to be called again.
	const eager = POINTS.eager * scaleOf(fight) * sumOf(run.clan, each => each.eager * (1 + each.rank));
	const kept = run.potions.length * full * WORTH.potion + run.gold * POINTS.gold + eager - mourned;
	if (outcome === 'won') {
		const health = isKnightsFight(fight) ? us.health : us.maxHealth + us.health / 4;
		return healthWorth * health + worthOfAll(honouredIn(run, fight)) + full * WORTH.win + kept;
	}
	if (outcome) return full * WORTH[outcome === 'fled' ? 'flight' : 'fall'] - left;
	const turns = Math.min(HORIZON, 0.5 + (HORIZON * left * (fight.kind === 'boss' ? 2 : 1)) / full);
	const foeWorth = (foe: Unit): number =>
		foe.health === 0
			? 0
			: Math.max(0, foe.health + statusWorth(foe, fight, turns, 1, healthWorth)) + full * WORTH.standing;
	const prepared = Math.min(MOST_PREPARED * left, statusWorth(us, fight, turns, healthWorth, 1));
	const spareCalls = (fight.callsLeft - 1) * Math.min(left / 2, full * WORTH.call);
	return healthWorth * us.health + prepared + spareCalls - sumOf(foes, foeWorth) + kept;
}

/** What its statuses are worth to their bearer, given the worth of a point of its own health and of its enemy's. */
function statusWorth({statuses}: Unit, fight: Fight, turns: number, own: number, enemy: number): number {
	const {shield = 0, stored = 0, fury = 0, thorns = 0, armour = 0, burn = 0, chill = 0, crack = 0} = statuses;
	const burning = Math.max(burn, burn * turns - (scaleOf(fight) * turns * (turns - 1)) / 2);
	const defence = USE.shield * shield + USE.armour * turns * (armour - crack) - burning;
	return own * defence + enemy * (USE.stored * stored + turns * (fury + USE.thorns * thorns) - chill);
}
