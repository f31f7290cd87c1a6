import {itemAt} from '../domain/lists.js';
import {turnTowards} from './turning-point.js';

type Series = {readonly name: string; readonly chances: readonly number[]};

export type TurningPoint = {
	/** The `index` of the beat that did it. */
	readonly beat: number;
	/** Whose chance moved: a place in the course's `series`, and its name. */
	readonly series: number;
	readonly name: string;
	readonly from: number;
	readonly to: number;
};

/** How the odds moved over a game. */
export type Course = {
	/** For each point, the `index` of the beat that led to it. Empty if nothing has been fought. */
	readonly beats: readonly number[];
	/** Each has a chance for every point. */
	readonly series: readonly Series[];
	readonly turningPoint: TurningPoint | null;
};

/** The chance of each series after one beat. */
export type ChartPoint = {readonly beat: number; readonly chances: readonly number[]};

export function chartOf(names: readonly string[], points: readonly ChartPoint[]): Pick<Course, 'beats' | 'series'> {
	return {
		beats: points.map(point => point.beat),
		series: names.map((name, series) => ({name, chances: chancesOf(points, series)})),
	};
}

export function chancesOf(points: readonly ChartPoint[], series: number): number[] {
	return points.map(point => itemAt(point.chances, series));
}

export function stepAt(
	names: readonly string[],
	points: readonly ChartPoint[],
	series: number,
	point: number,
): TurningPoint {
	const {beat, chances} = itemAt(points, point);
	const from = itemAt(itemAt(points, point - 1).chances, series);
	return {beat, series, name: itemAt(names, series), from, to: itemAt(chances, series)};
}

/** For series of which exactly one comes true. There is no turning point until one has. */
export function turnOfContest(names: readonly string[], points: readonly ChartPoint[], noise = 0): TurningPoint | null {
	const winner = points.at(-1)?.chances.indexOf(1) ?? -1;
	if (winner === -1) return null;
	const rivals = [...names.keys()].filter(series => series !== winner).map(series => chancesOf(points, series));
	const turn = turnTowards(chancesOf(points, winner), rivals, noise);
	return turn === undefined ? null : stepAt(names, points, winner, turn);
}
