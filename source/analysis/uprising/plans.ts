// The ways to play out the rest of a turn, found by running the real rules on copies of the view.

import type {Dice} from '../../domain/dice.js';
import {Draft} from '../../domain/uprising/draft.js';
import {leaderOf} from '../../domain/uprising/fight/armies.js';
import {dealChance} from '../../domain/uprising/fight/chance.js';
import {type Play, play, playsOf} from '../../domain/uprising/fight/turn.js';
import type {Fight, UprisingView} from '../../domain/uprising/shapes.js';

/** A way to play out the rest of a turn: its first play, and where it ends. Plans share ends, so copy one to change it. */
export type Plan = {readonly first: Play; readonly end: Draft};

/** A point in a turn, with the plays that have been tried from it. They roll no dice, so none need be tried twice. */
type Position = {readonly draft: Draft; readonly tried: {readonly play: Play; readonly result: Position}[]};

/** Several quick calls have hundreds of orders, so each search has its limit. */
const MOST_PLANS = 48;
const MOST_CALLS = 48;

/** Where the last quick search began. It saves the next one work, and never changes what that finds. */
let lastStart: Position | undefined;

/** Calls in every order, and an end to the turn after each. Flight and potions are tried only as a first play. */
export function plansOf(view: UprisingView, dice: Dice): Plan[] {
	const start = copyOf(view);
	const firsts = playsOf(start, start.battle);
	return firsts.flatMap(first => {
		const ends: Draft[] = [];
		const follow = (draft: Draft): void => {
			if (isOver(draft, start)) return void ends.push(draft);
			for (const next of playsOf(draft, draft.battle)) {
				const isWanted = next.kind === 'call' ? ends.length * firsts.length <= MOST_PLANS : isAct(next);
				if (isWanted) follow(after(draft, next, dice));
			}
		};
		follow(after(start, first, dice));
		return ends.map(end => ({first, end}));
	});
}

/**
 * Enough plans for a bot that looks no further than this turn, in half the time. Of orders that end alike it keeps one,
 * and it leaves a harmless call unmade only as a first play, since the bot is asked again after each.
 */
export function quickPlansOf(view: UprisingView, dice: Dice): Plan[] {
	const start = positionOf(view);
	const firsts = playsOf(start.draft, start.draft.battle);
	const reached: Fight[] = [];
	const plans: Plan[] = [];
	for (const first of firsts) {
		let callsToTry = MOST_CALLS / firsts.length;
		const follow = (position: Position): void => {
			const {draft} = position;
			if (isOver(draft, start.draft)) return void plans.push({first, end: draft});
			if (reached.some(other => isReordering(draft.battle, other))) return;
			reached.push(draft.battle);

			const from = withDraws(position, dice);
			const plays = playsOf(from.draft, from.draft.battle);
			const called: Position[] = [];
			for (const call of plays.filter(({kind}) => kind === 'call')) {
				if (callsToTry-- <= 0 && called.length > 0) break;
				const result = resultOf(from, call);
				called.push(result);
				follow(result);
			}
			const costsHealth = (result: Position): boolean => result.draft.battle.us.health < draft.battle.us.health;
			if (called.length > 0 && !called.some(costsHealth)) return;
			for (const act of plays) if (isAct(act)) follow(resultOf(from, act));
		};
		follow(resultOf(start, first));
	}
	return plans;
}

export function copyOf(view: UprisingView): Draft {
	return new Draft(view, {silent: true});
}

/** Whoever steps forward within the turn is rolled for; the next turn is not. */
export function after(draft: Draft, chosen: Play, dice: Dice): Draft {
	const next = copyOf(draft);
	play(next, chosen);
	if (!isOver(next, draft)) dealChance(next, dice, draft.battle.turn);
	return next;
}

/** Whether the turn that was going on at `start` is over. */
export function isOver({battle}: Draft, start: Draft): boolean {
	return battle.outcome !== null || battle.turn > start.battle.turn;
}

export function isSamePlay(one: Play, other: Play): boolean {
	if (one.kind === 'call') return other.kind === 'call' && one.follower === other.follower;
	if (one.kind === 'drink') return other.kind === 'drink' && one.ware === other.ware;
	return one.kind === other.kind;
}

function isAct({kind}: Play): boolean {
	return kind === 'strike' || kind === 'guard';
}

/** A bot is asked again after each call, and has mostly been through the rest of the turn already. */
function positionOf(view: UprisingView): Position {
	const draft = copyOf(view);
	const known = lastStart?.tried.find(({result}) => isSameState(result.draft, draft));
	lastStart = known?.result ?? {draft, tried: []};
	return lastStart;
}

function resultOf({draft, tried}: Position, chosen: Play): Position {
	for (const known of tried) if (isSamePlay(known.play, chosen)) return known.result;
	const result: Position = {draft: copyOf(draft), tried: []};
	play(result.draft, chosen);
	tried.push({play: chosen, result});
	return result;
}

/** What is rolled belongs to one search, so it starts a position of its own. */
function withDraws(position: Position, dice: Dice): Position {
	const {draws, turn} = position.draft.battle;
	if (draws <= 0) return position;
	const draft = copyOf(position.draft);
	dealChance(draft, dice, turn);
	return {draft, tried: []};
}

/** Whether the same followers have been called, and have left both sides the same. */
function isReordering(one: Fight, other: Fight): boolean {
	return (
		one.called.length === other.called.length &&
		one.called.every(id => other.called.includes(id)) &&
		one.players === other.players &&
		(one.kind !== 'war' || leaderOf(one) === leaderOf(other)) &&
		isEqual(one.us, other.us) &&
		isEqual(one.foes, other.foes)
	);
}

/** But for the records, which a silent draft does not keep and no rule reads. */
function isSameState(one: Draft, other: Draft): boolean {
	return (
		isEqual(one.battle.called, other.battle.called) &&
		one.content === other.content &&
		isEqual({...one.battle, peaks: other.battle.peaks}, other.battle) &&
		isEqual(one.run, other.run)
	);
}

/** For plain data. Copies share most of theirs, which makes it quick. */
function isEqual(one: unknown, other: unknown): boolean {
	if (one === other) return true;
	if (Array.isArray(one) && Array.isArray(other)) {
		return one.length === other.length && one.every((item, place) => isEqual(item, other[place]));
	}
	if (!isRecord(one) || !isRecord(other)) return false;
	for (const key in one) if (!isEqual(one[key], other[key])) return false;
	return Object.keys(one).length === Object.keys(other).length;
}

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
	return typeof value === 'object' && value !== null;
}
