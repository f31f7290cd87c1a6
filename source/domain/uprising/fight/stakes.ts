// What rides on how a fight is won. Rewards, forecasts and bots all ask here.

import {itemAt} from '../../lists.js';
import {actOf, followerOf} from '../queries.js';
import type {Fight, Follower, Run, RunView} from '../shapes.js';

/** Fights give one promotion for each act so far, so that no one follower takes them all. */
function canEarnPromotion({act}: Run, {rank}: Pick<Follower, 'rank'>): boolean {
	return rank < act;
}

/** Whom a fight promotes once it is won: the last to be called in its last turn, and in a war all who led and lived. */
export function honouredIn(run: Run, {kind, outcome, past, armies}: Fight): Follower[] {
	if (outcome !== 'won' || kind === 'boss') return [];
	const troopOf = (id: number): Fight['armies'][0][number] | undefined => armies[0].find(each => each.follower === id);
	const leaders = past.flatMap(turn => turn.called).filter(troopOf);
	const finisher = itemAt(past, past.length - 1).called.slice(-1);
	return [...new Set([...finisher, ...leaders])]
		.filter(id => troopOf(id)?.health !== 0)
		.map(id => followerOf(run, id))
		.filter(follower => canEarnPromotion(run, follower));
}

/** A duel's wounds do not last, so they come off its prize instead. */
export function purseOf(view: RunView, {us}: Fight): number {
	return Math.ceil((actOf(view).purse * us.health) / us.maxHealth);
}
