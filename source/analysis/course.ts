import type {BeatOf, GameName} from '../domain/catalogue.js';
import {arenaCourse} from './arena/odds.js';
import {campaignCourse} from './campaign/course.js';
import type {Course} from './chart.js';
import {clanCourse} from './clans/odds.js';
import {alreadyKnown, type Computation} from './computation.js';
import {knightCourse} from './knight/course.js';
import {seatedArenaCourse} from './seated-arena/odds.js';
import {seatedClanCourse} from './seated-clans/odds.js';

export type {Course} from './chart.js';

const COURSES: {readonly [Name in GameName]: (beats: readonly BeatOf<Name>[]) => Computation<Course>} = {
	uprising: () => alreadyKnown({beats: [], series: [], turningPoint: null}),
	campaign: campaignCourse,
	clans: clanCourse,
	arena: arenaCourse,
	knight: knightCourse,
	seatedclans: seatedClanCourse,
	seatedarena: seatedArenaCourse,
};

/** How the odds moved over the beats so far, and where they turned. */
export function courseOf<Name extends GameName>(game: Name, beats: readonly BeatOf<Name>[]): Computation<Course> {
	return COURSES[game](beats);
}
