import {type GameName, RULES} from '../domain/catalogue.js';
import type {Ranked, Standing, Summary, Total} from '../storage/store.js';
import {columns} from './columns.js';
import {NARRATORS} from './narrators.js';
import {figure} from './words.js';

const MOST_LISTED = 10;

/** All that is remembered of one game. Only a game that ranks has a hall of fame. */
export type Annals = {
	readonly game: GameName;
	readonly totals: readonly Total[];
	readonly hallOfFame: readonly Ranked[] | undefined;
	readonly history: readonly Summary[];
};

export function standingInWords(standing: Standing): string {
	if (!standing.ranked) return standing.why;
	const place = `Place ${figure(standing.place)} in the hall of fame, with ${figure(standing.score)}.`;
	return standing.newRecord ? `A new record! ${place}` : place;
}

export function annalsInWords({game, totals, hallOfFame, history}: Annals): string[] {
	const {title} = RULES[game];
	if (history.length === 0) return [title, 'No game is finished yet.'];
	return [
		title,
		totals.map(({label, value}) => `${label}: ${figure(value)}.`).join(' '),
		...(hallOfFame ? hallInWords(hallOfFame) : []),
		'Latest games:',
		...history.slice(0, MOST_LISTED).flatMap(pastGameInWords),
	];
}

function hallInWords(hall: readonly Ranked[]): string[] {
	if (hall.length === 0) return ['Hall of fame: nobody yet.'];
	const rows = hall
		.slice(0, MOST_LISTED)
		.map(({place, score, time, seed, options}) => [
			`${place}.`,
			figure(score),
			dateOf(time),
			`${'name' in options ? `${options.name}, ` : ''}seed ${seed}`,
		]);
	return ['Hall of fame:', ...columns(rows)];
}

function pastGameInWords<Name extends GameName>({id, game, time, seed, result}: Summary<Name>): string[] {
	return [`  ${dateOf(time)}  ${NARRATORS[game].summary(result)}`, `    seed ${seed}, replay ${id}`];
}

function dateOf(isoTime: string): string {
	return isoTime.slice(0, 'YYYY-MM-DD'.length);
}
