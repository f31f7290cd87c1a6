// The ways to play out the rest of a turn, found by running the real rules on copies of the view.

import type {Dice} from '../../domain/dice.js';
import {Draft} from '../../domain/uprising/draft.js';
import {dealChance} from '../../domain/uprising/fight/chance.js';
import {type Play, play, playsOf} from '../../domain/uprising/fight/turn.js';
import type {UprisingView} from '../../domain/uprising/shapes.js';

/** A way to play out the rest of a turn: its first play, and where it ends. */
export type Plan = {readonly first: Play; readonly end: Draft};

/** Calls in every order, and an end to the turn after each. Flight and potions are tried only as a first play. */
export function plansOf(view: UprisingView, dice: Dice): Plan[] {
	const start = copyOf(view);
	const plans: Plan[] = [];
	const follow = (first: Play, draft: Draft): void => {
		if (isOver(draft, start)) return void plans.push({first, end: draft});
		for (const next of playsOf(draft, draft.battle)) {
			if (next.kind !== 'flee' && next.kind !== 'drink') follow(first, after(draft, next, dice));
		}
	};
	for (const first of playsOf(start, start.battle)) follow(first, after(start, first, dice));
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
