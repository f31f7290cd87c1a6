import type {Course} from '../analysis/course.js';
import type {BeatOf, GameName} from '../domain/catalogue.js';
import {percent} from './chance.js';
import {NARRATORS} from './narrators.js';

/** Nothing if the game never turned. `beats` are those from which the course was drawn. */
export function turningPointInWords<Name extends GameName>(
	game: Name,
	{turningPoint, sampled, beats: charted}: Course,
	beats: readonly BeatOf<Name>[],
): string | undefined {
	const beat = beats.find(({index}) => index === turningPoint?.beat);
	if (!turningPoint || !beat) return undefined;
	const {moment, chance} = NARRATORS[game].turn(turningPoint, beat);
	const from = percent(turningPoint.from, {sampled});
	// A course that has a turning point ends with the outcome, which is no sample.
	const to = percent(turningPoint.to, {sampled: sampled && beat.index !== charted.at(-1)});
	return `The turning point was ${moment}. ${chance} went from ${from} to ${to}.`;
}
