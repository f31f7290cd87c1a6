import type {GameName, ViewOf} from '../domain/catalogue.js';
import {type ArenaOdds, arenaOdds} from './arena/odds.js';
import {type CampaignOdds, campaignOdds} from './campaign/odds.js';
import {type ClanOdds, clanOdds, WORK_IN_A_SECOND} from './clans/odds.js';
import {alreadyKnown, type Computation} from './computation.js';
import {type KnightOdds, knightOdds} from './knight/odds.js';
import {seatedArenaOdds, TRIAL_BATTLES} from './seated-arena/odds.js';
import {seatedClanOdds, TRIAL_WARS} from './seated-clans/odds.js';

type Odds = {
	uprising: undefined;
	campaign: CampaignOdds;
	clans: ClanOdds;
	arena: ArenaOdds;
	knight: KnightOdds;
	seatedclans: ClanOdds;
	seatedarena: ArenaOdds;
};

export type OddsOf<Name extends GameName> = Odds[Name];

/** The Uprising shows facts and exact previews, and leaves the judging to the player. */
export function hasOdds(game: GameName): boolean {
	return game !== 'uprising';
}

const ODDS: {readonly [Name in GameName]: (view: ViewOf<Name>) => Computation<OddsOf<Name>>} = {
	uprising: () => alreadyKnown(undefined),
	campaign: campaignOdds,
	clans: clanOdds,
	arena: arenaOdds,
	knight: knightOdds,
	seatedclans: seatedClanOdds,
	seatedarena: seatedArenaOdds,
};

const QUICK_WORK = WORK_IN_A_SECOND / 130;
/** With fewer, a chance could be out by ten points. */
const FEWEST_QUICK_SAMPLES = 100;

/** Rougher, for a view that will be gone in a moment. Those that help only to choose are left out. */
const QUICK_ODDS: typeof ODDS = {
	...ODDS,
	clans: view => clanOdds(view, QUICK_WORK, FEWEST_QUICK_SAMPLES),
	seatedclans: view => seatedClanOdds(view, TRIAL_WARS.quick),
	seatedarena: view => seatedArenaOdds(view, TRIAL_BATTLES.quick),
	*campaign(view) {
		return view.duel || view.war ? yield* campaignOdds(view) : {kind: 'none'};
	},
};

/** The odds of any view, from the view alone. A chance is 0 or 1 only when it is certain. */
export function oddsFor<Name extends GameName>(
	game: Name,
	view: ViewOf<Name>,
	{quick = false} = {},
): Computation<OddsOf<Name>> {
	return (quick ? QUICK_ODDS : ODDS)[game](view);
}
