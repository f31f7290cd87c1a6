import {ACTS} from '../../domain/campaign/content/acts.js';
import {withOffer} from '../../domain/campaign/offers.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {type Memo, memo} from '../../domain/memo.js';
import {chanceAmong, uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {type Advice, adviceFor} from './advice.js';
import {duelChances} from './duel-odds.js';
import {fightOdds, fightsOnRoad} from './fight-odds.js';
import {positionAtBoss} from './fight-policy.js';
import {comingWarChance} from './war-odds.js';

/** What lies ahead of a camp. Only `duel` is exact; both it and `war` suppose no tactic and no order. */
export type Outlook = {
	readonly duel: number;
	/** However the duel goes. */
	readonly war: number;
	/** The fights that the knight should last in the next raid; null in the last act. */
	readonly fights: number | null;
	/** The chance to beat the boss if no more wars are lost; null before the last act. */
	readonly boss: number | null;
};

export type CampOdds = Advice & {
	readonly now: Outlook;
	/** By the offer's id, for all that are not sold out. A figure that an offer cannot change equals that of `now`. */
	readonly offers: Readonly<Record<string, Outlook>>;
};

type Wars = {readonly won: number; readonly drawn: number; readonly lost: number};
type KnightOutlook = Pick<Outlook, 'fights' | 'boss'>;

type Kept<Result> = {result?: Result};

const knownWars = memo<Kept<Wars>>();
const knownKnightOutlooks = memo<Kept<KnightOutlook>>();

export function* campOdds(view: CampaignView): Computation<CampOdds> {
	const offers: Record<string, Outlook> = {};
	for (const offer of required(view.camp).offers.filter(({soldOut}) => !soldOut)) {
		offers[offer.id] = yield* outlookOf(withOffer(view, offer));
		yield;
	}
	return {now: yield* outlookOf(view), offers, ...(yield* adviceFor(view))};
}

function* outlookOf(view: CampaignView): Computation<Outlook> {
	const {act, difficulty, knight, relics, roster, champion} = view;
	const {rival} = chapterOf(view);
	const wars = yield* sampledOnce(knownWars, [act, rival, roster.archer, roster.barbarian], warsOf(view));
	const boss = act === ACTS.length && positionAtBoss(view);
	const forKnight = yield* sampledOnce(
		knownKnightOutlooks,
		[act, difficulty, knight, relics, boss],
		knightOutlookOf(view),
	);
	const {win, draw} = duelChances(champion, rival.player);
	const war = uncertain(win[0] * wars.won + draw * wars.drawn + win[1] * wars.lost);
	return {duel: chanceAmong(win[0], [win[1], draw]), war, ...forKnight};
}

/** An offer or a purchase leaves most figures as they were, so each is kept by all the `facts` that it rests on. */
function* sampledOnce<Result>(
	known: Memo<string, Kept<Result>>,
	facts: readonly unknown[],
	sampling: Computation<Result>,
): Computation<Result> {
	const kept = known(JSON.stringify(facts), () => ({}));
	return (kept.result ??= yield* sampling);
}

function* warsOf(view: CampaignView): Computation<Wars> {
	return {
		won: yield* comingWarChance(view, 'won'),
		drawn: yield* comingWarChance(view, 'drawn'),
		lost: yield* comingWarChance(view, 'lost'),
	};
}

function* knightOutlookOf(view: CampaignView): Computation<KnightOutlook> {
	if (view.act < ACTS.length) return {fights: yield* fightsOnRoad(view, view.act + 1), boss: null};
	return {fights: null, boss: (yield* fightOdds(view, positionAtBoss(view))).win};
}
