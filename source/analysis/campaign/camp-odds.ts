import {ACTS} from '../../domain/campaign/content/acts.js';
import {isFighter, withOffer} from '../../domain/campaign/offers.js';
import {chapterOf, present} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {chanceAmong, uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {type Advice, adviceFor} from './advice.js';
import {duelChances} from './duelling.js';
import {positionAtBoss} from './fencing.js';
import {fightOdds, fightsOnRoad} from './fight-odds.js';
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
type Errand = Pick<Outlook, 'fights' | 'boss'>;

export function* campOdds(view: CampaignView): Computation<CampOdds> {
	const wars = yield* warsOf(view);
	const errand = yield* errandOf(view);
	const offers: Record<string, Outlook> = {};
	for (const offer of present(view.camp).offers.filter(({soldOut}) => !soldOut)) {
		const after = withOffer(view, offer);
		const helpsKnight = offer.kind === 'relic' || offer.kind === 'recruit';
		offers[offer.id] = outlookOf(
			after,
			isFighter(offer) ? yield* warsOf(after) : wars,
			helpsKnight ? yield* errandOf(after) : errand,
		);
		yield;
	}
	return {now: outlookOf(view, wars, errand), offers, ...(yield* adviceFor(view))};
}

function* warsOf(view: CampaignView): Computation<Wars> {
	return {
		won: yield* comingWarChance(view, 'won'),
		drawn: yield* comingWarChance(view, 'drawn'),
		lost: yield* comingWarChance(view, 'lost'),
	};
}

function* errandOf(view: CampaignView): Computation<Errand> {
	if (view.act < ACTS.length) return {fights: yield* fightsOnRoad(view, view.act + 1), boss: null};
	return {fights: null, boss: (yield* fightOdds(view, positionAtBoss(view))).win};
}

function outlookOf(view: CampaignView, wars: Wars, errand: Errand): Outlook {
	const {win, draw} = duelChances(view.champion, chapterOf(view).rival.player);
	const war = uncertain(win[0] * wars.won + draw * wars.drawn + win[1] * wars.lost);
	return {duel: chanceAmong(win[0], [win[1], draw]), war, ...errand};
}
