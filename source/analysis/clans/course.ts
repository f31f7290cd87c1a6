import type {BeatOf} from '../../domain/catalogue.js';
import {chartOf, type Course, type Point, turnOfContest} from '../chart.js';
import type {Computation} from '../computation.js';
import {clanOdds, WORK_IN_A_SECOND} from './odds.js';

const WORK_IN_ALL = 2 * WORK_IN_A_SECOND;
/** In standard errors. It is wide because every attack of a war is a new chance to be fooled. */
const NOISE_ALLOWED = 3;

/** Each clan's chance by its place, and then that of no survivor, at the muster and after every attack. */
export function* clanCourse(beats: readonly BeatOf<'clans'>[]): Computation<Course> {
	const moments = beats.filter(({event}) => event.type === 'muster' || event.type === 'attack');
	const names = moments[0] ? [...moments[0].after.clans.map(clan => clan.name), 'No survivor'] : [];
	const points: Point[] = [];
	let fewestSamples = Infinity;
	for (const {index, after} of moments) {
		const {win, noSurvivor, sampled, samples} = yield* clanOdds(after, WORK_IN_ALL / moments.length);
		points.push({beat: index, chances: [...win, noSurvivor]});
		if (sampled) fewestSamples = Math.min(fewestSamples, samples);
		yield;
	}
	// The difference of two even chances has this standard error, and any other has less.
	const noise = NOISE_ALLOWED * Math.sqrt(0.5 / fewestSamples);
	const isOver = beats.some(beat => beat.event.type === 'warOver');
	return {...chartOf(names, points), turningPoint: isOver ? turnOfContest(names, points, noise) : null};
}
