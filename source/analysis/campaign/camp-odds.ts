import {ACTS} from '../../domain/campaign/content/acts.js';
import {warsLost} from '../../domain/campaign/foes.js';
import {withOffer} from '../../domain/campaign/offers.js';
import {FATAL_WARS} from '../../domain/campaign/progress.js';
import {recorded} from '../../domain/campaign/reduce.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignView, Chapter} from '../../domain/campaign/shapes.js';
import {Barbarian, type Citizen, Civilian} from '../../domain/clans/citizens.js';
import {memo} from '../../domain/memo.js';
import {chanceAmong, uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {type Advice, adviceFor} from './advice.js';
import {duelChances} from './duel-odds.js';
import {fightOdds, fightsOnRoad} from './fight-odds.js';
import {positionAtBoss} from './fight-policy.js';
import type {FightPosition} from './planner.js';
import {comingWarChance} from './war-odds.js';

/** What lies ahead of a camp. Only `duel` is exact; both it and `war` suppose no tactic and no order. */
export type Outlook = {
	readonly duel: number;
	/** However the duel goes. */
	readonly war: number;
	/** The fights that the knight should last in the next raid; null in the last act. */
	readonly fights: number | null;
	/** The chance to reach and beat the boss, however the war goes; null before the last act. */
	readonly boss: number | null;
};

export type CampOdds = Advice & {
	readonly now: Outlook;
	/** The war's chance if the unscouted are all barbarians, and if they are all civilians. */
	readonly warRange: {readonly worst: number; readonly best: number};
	/** By the offer's id, for all that are not sold out. A figure that an offer cannot change equals that of `now`. */
	readonly offers: Readonly<Record<string, Outlook>>;
};

/** What the unscouted may all turn out to be, at the worst and at the best. */
const EXTREMES = {worst: (): Citizen => new Barbarian(), best: (): Citizen => new Civilian()};

const knownFigures = memo<{result?: number}>(2000);

export function* campOdds(view: CampaignView): Computation<CampOdds> {
	const offers: Record<string, Outlook> = {};
	for (const offer of required(view.camp).offers.filter(({soldOut}) => !soldOut)) {
		offers[offer.id] = yield* outlookOf(withOffer(view, offer));
		yield;
	}
	const warRange = {worst: yield* warChance(view, 'worst'), best: yield* warChance(view, 'best')};
	return {now: yield* outlookOf(view), offers, warRange, ...(yield* adviceFor(view))};
}

function* outlookOf(view: CampaignView): Computation<Outlook> {
	const {act, difficulty, knight, relics, champion} = view;
	const {win, draw} = duelChances(champion, chapterOf(view).rival.player);
	const contests = {duel: chanceAmong(win[0], [win[1], draw]), war: yield* warChance(view)};
	if (act === ACTS.length) return {...contests, fights: null, boss: yield* bossChance(view, contests.war)};
	const fights = yield* sampledOnce(['road', act, difficulty, knight, relics], fightsOnRoad(view, act + 1));
	return {...contests, fights, boss: null};
}

function* warChance(view: CampaignView, extreme?: keyof typeof EXTREMES): Computation<number> {
	const {act, roster, champion} = view;
	const {rival} = chapterOf(view);
	const after = (duel: Chapter['duel']): Computation<number> =>
		sampledOnce(
			['war', act, rival, roster.archer, roster.barbarian, duel, extreme],
			comingWarChance(view, duel, extreme && EXTREMES[extreme]),
		);
	const {win, draw} = duelChances(champion, rival.player);
	return uncertain(win[0] * (yield* after('won')) + draw * (yield* after('drawn')) + win[1] * (yield* after('lost')));
}

/** Losing the coming war feeds the boss, or ends the run before it is met. */
function* bossChance(view: CampaignView, war: number): Computation<number> {
	const defeated = recorded(view, {war: 'lost'});
	const afterDefeat = warsLost(defeated) >= FATAL_WARS ? 0 : yield* bossChanceAsItStands(defeated);
	return uncertain(war * (yield* bossChanceAsItStands(view)) + (1 - war) * afterDefeat);
}

function bossChanceAsItStands(view: CampaignView): Computation<number> {
	const position = positionAtBoss(view);
	return sampledOnce(['boss', view.relics, position], fightChance(view, position));
}

function* fightChance(view: CampaignView, position: FightPosition): Computation<number> {
	return (yield* fightOdds(view, position)).win;
}

/** An offer or a purchase leaves most figures as they were, so each is kept by all the `facts` that it rests on. */
function* sampledOnce(facts: readonly unknown[], sampling: Computation<number>): Computation<number> {
	const kept = knownFigures(JSON.stringify(facts), () => ({}));
	return (kept.result ??= yield* sampling);
}
