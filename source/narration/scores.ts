import type {FoeId} from '../domain/campaign/content/foes.js';
import {KNIGHTS} from '../domain/campaign/content/knights.js';
import {type GameName, RULES} from '../domain/catalogue.js';
import {dateOf, formatNumber, listed} from '../domain/words.js';
import type {Ranked, Standing, Summary, Total} from '../storage/store.js';
import {bestiaryInWords} from './campaign/phrases.js';
import {NARRATORS} from './narrators.js';

const MOST_LISTED = 10;

/** All that is remembered of one game. Only a game that ranks has a hall of fame. */
export type GameScores = {
	readonly game: GameName;
	readonly totals: readonly Total[];
	readonly hallOfFame: readonly Ranked[] | undefined;
	readonly history: readonly Summary[];
	/** Only the campaign has a bestiary. */
	readonly met?: readonly FoeId[] | undefined;
};

export function standingInWords(standing: Standing): string {
	if (!standing.ranked) return standing.why;
	const place = `Place ${formatNumber(standing.place)} in the hall of fame, with ${formatNumber(standing.score)}.`;
	return standing.newRecord ? `A new record! ${place}` : place;
}

export function scoresInWords({game, totals, hallOfFame, history, met = []}: GameScores): string[] {
	const bestiary = met.length > 0 ? bestiaryInWords(met) : [];
	const {title} = RULES[game];
	if (history.length === 0) return [title, 'No game is finished yet.', ...bestiary];
	return [
		title,
		totals.map(({label, value}) => `${label}: ${formatNumber(value)}.`).join(' '),
		...(hallOfFame ? hallInWords(hallOfFame) : []),
		'Latest games:',
		...history.slice(0, MOST_LISTED).flatMap(pastGameInWords),
		...bestiary,
	];
}

function hallInWords(hall: readonly Ranked[]): string[] {
	if (hall.length === 0) return ['Hall of fame: nobody yet.'];
	const rows = hall.slice(0, MOST_LISTED).map(({place, score, time, seed, options, result}) => {
		const facts = [...whoPlayed({options, result}), dateOf(time), `seed ${seed}`];
		return `  Place ${place}, with ${formatNumber(score)}: ${facts.join(', ')}`;
	});
	return ['Hall of fame:', ...rows];
}

function whoPlayed({options, result}: Pick<Summary, 'options' | 'result'>): string[] {
	if ('knightName' in result) return [result.knightName, `difficulty ${result.difficulty}`];
	if ('difficulty' in options && !('packs' in options))
		return [KNIGHTS[options.knight].name, `difficulty ${options.difficulty}`];
	return 'name' in options ? [options.name] : [];
}

function pastGameInWords<Name extends GameName>({id, game, time, seed, options, result}: Summary<Name>): string[] {
	const packs = 'packs' in options && options.packs.length > 0 ? `, with ${listed(options.packs)}` : '';
	return [`  ${dateOf(time)}: ${NARRATORS[game].summary(result)}${packs}.`, `    seed ${seed}, replay ${id}`];
}
