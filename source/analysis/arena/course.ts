import type {BeatOf} from '../../domain/catalogue.js';
import {chartOf, type Course, type Point, turnOfContest} from '../chart.js';
import type {Computation} from '../computation.js';
import {boutOdds} from './odds.js';

/** The latest battle for which gear was dealt: each player's chance by side, and then that of a draw. */
export function* arenaCourse(beats: readonly BeatOf<'arena'>[]): Computation<Course> {
	const start = beats.findLastIndex(beat => beat.event.type === 'equipped');
	const opening = beats[start];
	const names = opening ? [...opening.after.bout.players.map(player => player.name), 'Draw'] : [];
	const points: Point[] = [];
	for (const beat of opening ? beats.slice(start) : []) {
		if (beat !== opening && beat.event.type !== 'swing' && beat.event.type !== 'dazzle') continue;
		const {win, draw} = boutOdds(beat.after.bout);
		points.push({beat: beat.index, chances: [...win, draw]});
		yield;
	}
	return {...chartOf(names, points), turningPoint: turnOfContest(names, points)};
}
