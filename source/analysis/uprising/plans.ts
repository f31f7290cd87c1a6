// The ways to play out the rest of a turn, found by running the real rules on copies of the view.

import type {Dice} from '../../domain/dice.js';
import {sumOf} from '../../domain/lists.js';
import {Draft} from '../../domain/uprising/draft.js';
import {latestLeaderIn} from '../../domain/uprising/fight/armies.js';
import {dealChance} from '../../domain/uprising/fight/chance.js';
import {type Play, play, playsOf} from '../../domain/uprising/fight/turn.js';
import type {Fight, UprisingView} from '../../domain/uprising/shapes.js';

/** A way to play out the rest of a turn: its plays, and where it ends. */
export type Plan = {readonly plays: readonly Play[]; readonly end: Draft};

/**
 * Calls in every order, and an end to the turn after each. Flight and potions are tried only as a first play.
 * A `hasty` search tries one of the orders that come to the same, and never stops short of a call that does no harm.
 * It tries no other act after one that leaves it unhurt, and no other plan if that also wins the fight.
 */
export function plansOf(view: UprisingView, dice: Dice, {hasty = false} = {}): Plan[] {
	const start = copyOf(view);
	const plans: Plan[] = [];
	const isRepeat = repeatFinder();
	const follow = (made: readonly Play[], from: Draft): void => {
		// The calls are listed before the acts.
		let hasHarmlessPlay = false;
		for (const next of playsOf(from, from.battle)) {
			if (hasty && isCleanWin(plans.at(-1), start)) return;
			if (made.length > 0 && (next.kind === 'flee' || next.kind === 'drink')) continue;
			if (hasty && hasHarmlessPlay && isAct(next)) continue;
			const plan = {plays: [...made, next], end: after(from, next, dice)};
			hasHarmlessPlay ||= next.kind !== 'drink' && isUnhurt(plan.end, from);
			if (isTurnOver(plan.end, start)) plans.push(plan);
			else if (!hasty || !isRepeat(plan)) follow(plan.plays, plan.end);
		}
	};
	follow([], start);
	return plans;
}

/** The plans without a call or a potion. */
export function actsAlone(view: UprisingView, dice: Dice): Plan[] {
	const start = copyOf(view);
	const acts = playsOf(start, start.battle).filter(isAct);
	return acts.map(act => ({plays: [act], end: after(start, act, dice)}));
}

function isCleanWin(plan: Plan | undefined, start: Draft): boolean {
	return plan?.end.battle.outcome === 'won' && isUnhurt(plan.end, start);
}

function isUnhurt({battle}: Draft, since: Draft): boolean {
	return battle.us.health >= since.battle.us.health;
}

function isAct({kind}: Play): boolean {
	return kind !== 'call' && kind !== 'drink';
}

/** Tells whether the same calls, in an order that it was shown earlier, came to the same. */
function repeatFinder(): (unfinished: Plan) => boolean {
	const seen = new Set<string>();
	return ({plays, end}) => {
		if (plays.length < 2 || plays[0]?.kind !== 'call') return false;
		const known = seen.size;
		return seen.add(gistOf(end.battle)).size === known;
	};
}

/** Enough of a turn so far to tell whether the order of its calls has mattered. */
function gistOf(fight: Fight): string {
	const {called, dealt, us, foes} = fight;
	const stacks = sumOf([us, ...foes], ({statuses}) => sumOf(Object.values(statuses), Number));
	return `${called.toSorted().join()} ${dealt} ${stacks} ${String(latestLeaderIn(fight))}`;
}

export function copyOf(view: UprisingView): Draft {
	return new Draft(view, {silent: true});
}

/** Whoever steps forward within the turn is rolled for; the next turn is not. */
export function after(draft: Draft, chosen: Play, dice: Dice): Draft {
	const next = copyOf(draft);
	play(next, chosen);
	if (!isTurnOver(next, draft)) dealChance(next, dice, draft.battle.turn);
	return next;
}

/** Whether the turn that was going on at `start` is over. */
export function isTurnOver({battle}: Draft, start: Draft): boolean {
	return battle.outcome !== null || battle.turn > start.battle.turn;
}
