// What rides on how a fight is won. Rewards, forecasts and bots all ask here.

import {itemAt} from '../../lists.js';
import {FEWEST_FOLLOWERS} from '../numbers.js';
import {actOf, hasFallen} from '../queries.js';
import type {Fight, Follower, Run, RunView} from '../shapes.js';
import {leadersIn} from './armies.js';

/** Fights give one promotion for each act so far, so that no one follower takes them all. */
function canEarnPromotion({act}: Run, {rank}: Pick<Follower, 'rank'>): boolean {
	return rank < act;
}

/** Whom a fight promotes once it is won: the last to be called in its last turn, and in a war all who led and lived. */
export function honouredIn(run: Run, fight: Fight): Follower[] {
	const {kind, outcome, past} = fight;
	if (outcome !== 'won' || kind === 'boss') return [];
	const honoured = new Set([...itemAt(past, past.length - 1).called.slice(-1), ...leadersIn(fight)]);
	return run.clan.filter(each => honoured.has(each.id) && !hasFallen(fight, each.id) && canEarnPromotion(run, each));
}

/** Those who fell while leading in a war. If it is won they are lost for good, while the clan can spare them. */
export function mournedIn({clan}: Run, {mourned}: Fight): Follower[] {
	return clan.filter(({id}) => mourned.includes(id)).slice(0, Math.max(0, clan.length - FEWEST_FOLLOWERS));
}

/** A duel's wounds do not last, so they come off its prize instead. */
export function purseOf(view: RunView, {us}: Fight): number {
	return Math.ceil((actOf(view).purse * us.health) / us.maxHealth);
}
