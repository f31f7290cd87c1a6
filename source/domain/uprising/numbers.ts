// The numbers of the rules themselves. A change to one is a new version of the rules.

export const HAND = 3;
export const LARGEST_HAND = 5;
export const MOST_CALLS = 3;
/** A turn without a call is a rally: the next has the largest hand, and so many calls. */
export const RALLY_CALLS = 2;
export const MOST_FOES = 2;
export const CANDLES = 3;
/** The greatest health that each lit candle gives at the last camp, so that the last duel and war have a stake. */
export const CANDLE_HEALTH = 12;
export const FEWEST_FOLLOWERS = 3;
export const HIGHEST_RANK = 3;
/** What each promotion adds to a follower's numbers, as a share of the first. */
export const RANK_BONUS = 0.5;
/** A follower who is passed over counts as promoted once more until it is called, up to so many times. */
export const MOST_EAGER = 3;
/** What each promotion adds to a fighter's health in a war, likewise. */
export const RANK_HEALTH = 0.25;
/** The promotions' worth of attack that a rival's fighters gain in each act, so that only a growing army bears their charge. */
export const RIVAL_RANKS = 2;
export const WAR_SCALE = 10;
/** The shares of the knight's greatest health that an oven and a camp give back. */
export const OVEN_HEALING = 0.4;
export const CAMP_HEALING = 0.5;
/** The power of each of two minions, as a share of that of one. */
export const PAIR_POWER = 0.65;
/** The Strength, and so the health, that the champion gains from each duel, won or lost. */
export const DUEL_FAME = 15;
export const STARTING_GOLD = 20;
export const OFFERS = 3;
/** The common relics that the loser of a duel may choose from, before the last act. */
export const CONSOLATIONS = 2;
/** A relic is not offered again until so many others have been. */
export const RECENT_RELICS = 12;

export const PRICES = {
	follower: {common: 25, uncommon: 40, rare: 60},
	relic: {common: 55, uncommon: 75, rare: 105},
	/** For each of the captive's stars. */
	ransom: 25,
	dismiss: 20,
	promote: 35,
} as const;

/** A fight that is undecided after so many turns is lost. */
export const MOST_TURNS = 30;
/** The resolver's caps: links in one chain, effects from one choice, and any one number. */
export const DEEPEST_CHAIN = 8;
export const MOST_EFFECTS_RUN = 300;
export const LARGEST_NUMBER = 99_999;
