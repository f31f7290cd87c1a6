import type {Course} from '../analysis/course.js';
import type {BeatOf, GameName} from '../domain/catalogue.js';
import {itemAt} from '../domain/lists.js';
import {chanceInWords} from './chance.js';
import {NARRATORS} from './narrators.js';

const MOST_POINTS_TOLD = 8;

/** Nothing if the game never turned, or too little to show. `beats` are those from which the course was drawn. */
export function turningPointInWords<Name extends GameName>(
	game: Name,
	{turningPoint}: Course,
	beats: readonly BeatOf<Name>[],
): string | undefined {
	const beat = beats.find(({index}) => index === turningPoint?.beat);
	const turn = turningPoint && beat && NARRATORS[game].turn?.(turningPoint, beat);
	if (!turningPoint || !turn) return undefined;
	const {moment, chance} = turn;
	const [from, to] = [chanceInWords(turningPoint.from), chanceInWords(turningPoint.to)];
	if (from === to) return undefined;
	return `The turning point was ${moment}. ${chance} went from ${from} to ${to}.`;
}

/** The result screen's chart, for someone who cannot see it. */
export function courseInWords<Name extends GameName>(
	game: Name,
	course: Course,
	beats: readonly BeatOf<Name>[],
): string[] {
	const points = course.beats.length;
	if (points < 2) return ['The odds have not moved yet.'];
	const told = Math.min(points, MOST_POINTS_TOLD);
	const places = Array.from({length: told}, (_, place) => Math.round((place * (points - 1)) / (told - 1)));
	const rows = course.series.map(
		({name, chances}) => `${name}: ${places.map(place => chanceInWords(itemAt(chances, place))).join(', ')}`,
	);
	return ['The odds, from first to last:', ...rows, turningPointInWords(game, course, beats) ?? 'No turning point.'];
}
