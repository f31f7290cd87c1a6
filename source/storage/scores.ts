import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import {sumOf} from '../domain/lists.js';
import type {Summary, UnrankedReason} from './shapes.js';

type Scoring<Name extends GameName> = {
	/** Only a game that ranks has this. It gives nothing for an ending that earns no place. */
	readonly score?: (result: ResultOf<Name>) => number | undefined;
	/** Why it gives nothing. */
	readonly withoutScore?: Reason;
	/** What each finished game adds to the totals, by the total's id. */
	readonly totals: Readonly<Record<string, {readonly label: string; readonly of: (result: ResultOf<Name>) => number}>>;
};

const WARS: Scoring<'clans'> = {totals: {attacks: {label: 'Attacks', of: result => result.attacks}}};
const SERIES: Scoring<'arena'> = {
	totals: {
		battles: {label: 'Battles', of: result => result.battles},
		draws: {label: 'Draws', of: result => result.draws},
	},
};

const SCORING: {readonly [Name in GameName]: Scoring<Name>} = {
	uprising: {
		score: ({edition, score}) => (edition === RULES.uprising.defaults.content.edition ? score : undefined),
		withoutScore: 'otherEdition',
		totals: {
			wins: {label: 'Runs won', of: result => Number(result.won)},
			victories: {label: 'Fights won', of: ({wins}) => (wins['minions'] ?? 0) + (wins['elite'] ?? 0)},
			duelsWon: {label: 'Duels won', of: ({wins}) => wins['duel'] ?? 0},
			warsWon: {label: 'Wars won', of: ({wins}) => wins['war'] ?? 0},
		},
	},
	campaign: {
		score: result => result.score,
		totals: {
			wins: {label: 'Runs won', of: result => Number(result.won)},
			victories: {label: 'Minions beaten', of: result => result.victories},
			duelsWon: {label: 'Duels won', of: result => result.duelsWon},
			warsWon: {label: 'Wars won', of: result => result.warsWon},
		},
	},
	clans: WARS,
	seatedclans: WARS,
	arena: SERIES,
	seatedarena: SERIES,
	knight: {
		score: ({alive, gold}) => (alive ? gold : undefined),
		withoutScore: 'fallen',
		totals: {
			goldHome: {label: 'Gold brought home', of: ({alive, gold}) => (alive ? gold : 0)},
			victories: {label: 'Minions beaten', of: result => result.victories},
			falls: {label: 'Knights fallen', of: ({alive}) => (alive ? 0 : 1)},
		},
	},
};

export type Ranked<Name extends GameName = GameName> = Summary<Name> & {readonly score: number; readonly place: number};
export type Total = {readonly id: string; readonly label: string; readonly value: number};
type Reason = UnrankedReason | 'noScores' | 'fallen' | 'otherEdition' | 'notStored';

/** What a finished game came to. `why` is a sentence for the player. */
export type Standing =
	| {readonly ranked: true; readonly score: number; readonly place: number; readonly newRecord: boolean}
	| {readonly ranked: false; readonly reason: Reason; readonly why: string};

const WHY: Readonly<Record<Reason, string>> = {
	noScores: 'This game keeps no scores.',
	fallen: 'Not ranked: only those who come home are.',
	otherEdition: 'Not ranked: the run began in another edition of the game.',
	packs: 'Not ranked: packs changed the game.',
	givenSeed: 'Not ranked: the seed was chosen.',
	laterAttempt: "Not ranked: only the day's first attempt counts.",
	secondCopy: 'Not ranked: another copy of Crumbfall has this game.',
	finishedBefore: 'Not ranked: this game has been finished before.',
	notStored: 'Not ranked: the game could not be stored.',
};

export function keepsScores(game: GameName): boolean {
	return SCORING[game].score !== undefined;
}

/** The best first, from a history that has the latest first. Of equal scores, the earlier stands higher. */
export function hallOfFame<Name extends GameName>(games: readonly Summary<Name>[]): Ranked<Name>[] {
	return games
		.flatMap(game => {
			const score = game.unranked === null ? SCORING[game.game].score?.(game.result) : undefined;
			return score === undefined ? [] : {...game, score};
		})
		.reverse()
		.sort((one, other) => other.score - one.score)
		.map((game, index) => ({...game, place: index + 1}));
}

export function totalsOf<Name extends GameName>(game: Name, games: readonly Summary<Name>[]): Total[] {
	const sums = Object.entries(SCORING[game].totals).map(([id, {label, of}]) => ({
		id,
		label,
		value: sumOf(games, ({result}) => of(result)),
	}));
	return [{id: 'games', label: 'Games finished', value: games.length}, ...sums];
}

/** `hall` is asked only for a game that could be in it. */
export function standingOf<Name extends GameName>(
	{id, game, unranked, result}: Pick<Summary<Name>, 'id' | 'game' | 'unranked' | 'result'>,
	hall: () => readonly Ranked[],
): Standing {
	if (!keepsScores(game)) return notRanked('noScores');
	if (unranked !== null) return notRanked(unranked);
	const {score, withoutScore = 'noScores'} = SCORING[game];
	if (score?.(result) === undefined) return notRanked(withoutScore);
	const entry = hall().find(ranked => ranked.id === id);
	if (!entry) return notRanked('notStored');
	return {ranked: true, score: entry.score, place: entry.place, newRecord: entry.place === 1 && entry.score > 0};
}

function notRanked(reason: Reason): Standing {
	return {ranked: false, reason, why: WHY[reason]};
}
