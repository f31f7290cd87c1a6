import {ordersFor, withOrder} from '../../domain/campaign/armies.js';
import {type OrderId, TACTIC_IDS, type TacticId} from '../../domain/campaign/content/commands.js';
import {withTactic} from '../../domain/campaign/duel.js';
import {required} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {type BoutOdds, boutOdds} from '../arena/odds.js';
import type {Computation} from '../computation.js';
import {type CampOdds, campOdds} from './camp-odds.js';
import {type FightOdds, fightOdds} from './fight-odds.js';
import {positionAtBoss, positionBehind, positionIn} from './fight-policy.js';
import {fieldChance} from './war-odds.js';

/** A duel's chances are exact, and the others sampled. `tactics` and `orders` are empty unless one is to be chosen. */
export type CampaignOdds =
	| ({readonly kind: 'fight'} & FightOdds)
	| {readonly kind: 'doors'; readonly doors: readonly FightOdds[]}
	| ({readonly kind: 'camp'} & CampOdds)
	| {readonly kind: 'duel'; readonly bout: BoutOdds; readonly tactics: Partial<Record<TacticId, number>>}
	| {readonly kind: 'war'; readonly win: number; readonly orders: Partial<Record<OrderId, number>>}
	| {readonly kind: 'none'};

export function* campaignOdds(view: CampaignView): Computation<CampaignOdds> {
	const {phase, step} = view;
	if (phase === 'fight') return {kind: 'fight', ...(yield* oddsInFight(view))};
	if (phase === 'map' && step === 'boss') return {kind: 'fight', ...(yield* fightOdds(view, positionAtBoss(view)))};
	if (phase === 'doors') return yield* oddsOfDoors(view);
	if (step === 'camp') return {kind: 'camp', ...(yield* campOdds(view))};
	if (step === 'duel') return yield* oddsInDuel(view);
	return step === 'war' ? yield* oddsInWar(view) : {kind: 'none'};
}

/** The view may be from the middle of a turn, with either side just fallen. */
export function* oddsInFight(view: CampaignView): Computation<FightOdds> {
	const fight = required(view.fight);
	const position = positionIn(view.knight, fight);
	const [successor, ...next] = fight.next;
	if (view.knight.health === 0) return {win: 0, cost: 0};
	if (fight.foe.health > 0) return yield* fightOdds(view, position, fight.intent);
	return successor ? yield* fightOdds(view, {...position, foe: successor, next}) : {win: 1, cost: 0};
}

function* oddsOfDoors(view: CampaignView): Computation<CampaignOdds> {
	const doors: FightOdds[] = [];
	for (const door of required(view.raid).doors) doors.push(yield* fightOdds(view, positionBehind(view.knight, door)));
	return {kind: 'doors', doors};
}

function* oddsInDuel(view: CampaignView): Computation<CampaignOdds> {
	const {bout} = required(view.duel);
	const tactics: Partial<Record<TacticId, number>> = {};
	for (const tactic of view.phase === 'tactic' ? TACTIC_IDS : []) {
		tactics[tactic] = boutOdds(withTactic(bout, tactic)).win[0];
		yield;
	}
	return {kind: 'duel', bout: boutOdds(bout), tactics};
}

function* oddsInWar(view: CampaignView): Computation<CampaignOdds> {
	const {field} = required(view.war);
	const orders: Partial<Record<OrderId, number>> = {};
	for (const order of view.phase === 'order' ? ordersFor(view.roster) : []) {
		orders[order] = yield* fieldChance(withOrder(field, order));
	}
	return {kind: 'war', win: orders.hold ?? (yield* fieldChance(field)), orders};
}
