// The bot that looks no further than the end of the turn, or the rarity of an offer.

import {type Dice, pick} from '../../domain/dice.js';
import {bestBy, itemAt, sumOf} from '../../domain/lists.js';
import type {Answer, Meaning} from '../../domain/uprising/choices.js';
import {entryOf} from '../../domain/uprising/entries.js';
import {mournedIn} from '../../domain/uprising/fight/stakes.js';
import type {Play} from '../../domain/uprising/fight/turn.js';
import {tradeOf} from '../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../domain/uprising/shapes.js';
import {RARITIES, type Rarity} from '../../domain/uprising/vocabulary.js';
import {actsAlone, type Plan, plansOf} from './plans.js';

/** Below this share of its health, the greedy bot looks for an oven or goes home. */
const WARY_HEALTH = 0.55;
/** What a follower who is lost for good counts as, in shares of a side's health. */
const LIFE = 0.2;

/** The latest plan for a hand, with the calls that had been made before it. A new turn or a draw makes a new hand. */
const intentions = new WeakMap<Fight['hand'], {readonly plays: readonly Play[]; readonly since: number}>();

/** The next play of the plan with the best result. It keeps to that plan until someone new steps forward. */
export function greedyPlay(view: UprisingView, dice: Dice): Play {
	const {hand = [], called = []} = view.fight ?? {};
	const kept = intentions.get(hand);
	const next = kept && called.length > kept.since && kept.plays[called.length - kept.since];
	if (next) return next;
	const hasty = bestBy(plansOf(view, dice, {hasty: true}), worthOf);
	const {plays} = isCostly(hasty, view) ? bestBy([hasty, ...actsAlone(view, dice)], worthOf) : hasty;
	intentions.set(hand, {plays, since: called.length});
	return itemAt(plays, 0);
}

/** Whether a plan loses the fight or a follower, so that calling nobody, or flight, may be better. */
function isCostly({end: {battle}}: Plan, {fight}: UprisingView): boolean {
	return battle.outcome === 'lost' || battle.mourned.length > (fight?.mourned.length ?? 0);
}

/** Counts only the share of its health that each side has left, and followers who are lost for good. */
function worthOf({end: {run, battle: fight}}: Plan): number {
	const {us, foes, outcome} = fight;
	const mourned = fight.kind === 'war' ? mournedIn(run, fight).length : 0;
	const ending = outcome === 'won' ? 1e6 : outcome === null ? 0 : -1e6;
	const theirs = sumOf(foes, foe => foe.health) / sumOf(foes, foe => foe.maxHealth);
	return us.health / us.maxHealth - theirs - mourned * LIFE + ending;
}

/** Takes the rarest offer and the richest door. Of equals it takes any. */
export function greedyOnTheRoad({content, run}: UprisingView, answers: readonly Answer[], dice: Dice): Answer {
	const isWary = run.health < WARY_HEALTH * run.maxHealth;
	const rank = ({rarity}: {readonly rarity?: Rarity | undefined}): number =>
		rarity ? 1 + RARITIES.indexOf(rarity) : 0;
	const appeal = (means: Meaning): number => {
		switch (means.kind) {
			case 'take':
				if (means.offer.kind === 'follower') return rank(tradeOf(content, means.offer.follower));
				if (means.offer.kind === 'relic') return RARITIES.length + rank(entryOf(content.relics, means.offer.id));
				// The duel comes next, so what serves in it has the best immediate result.
				return RARITIES.length;
			case 'door':
				if ('gold' in means.door) return isWary ? -1 : means.door.gold;
				return isWary && means.door.kind === 'oven' ? 2 : 1;
			case 'follower':
				return means.deed === 'dismiss'
					? RARITIES.length + 1 - rank(tradeOf(content, means.follower))
					: 1 + rank(tradeOf(content, means.follower));
			case 'rest':
				return isWary ? 2 : 0;
			case 'service':
			case 'option':
				return 1;
			default:
				return 0;
		}
	};
	const most = Math.max(...answers.map(({means}) => appeal(means)));
	return pick(
		answers.filter(({means}) => appeal(means) === most),
		dice,
	);
}
