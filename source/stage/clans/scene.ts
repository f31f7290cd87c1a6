import type {ClanTypes} from '../../domain/clans/shapes.js';
import type {Beat} from '../../domain/game.js';
import {weakMemo} from '../../domain/memo.js';
import type {Scene} from '../kit/scene.js';
import {timingOf, type WarCue} from './cue.js';
import {drawWar, ON_THE_MEADOW, WAR_SIZE} from './war.js';

type ClanBeat = Beat<ClanTypes>;

const cues = weakMemo<WarCue>();

export const clanScene: Scene<ClanTypes> = {
	least: () => WAR_SIZE,
	timing: (beat, beats) => timingOf(cueOf(beat, beats)),
	draw: (canvas, moment) => drawWar(canvas, cueOf(moment.beat, moment.beats), moment.elapsed, ON_THE_MEADOW, moment),
};

function cueOf(beat: ClanBeat, beats: readonly ClanBeat[]): WarCue {
	return cues(beat, () => readCue(beat, beats));
}

function readCue(beat: ClanBeat, beats: readonly ClanBeat[]): WarCue {
	const {event, before, after, index} = beat;
	const [left, lineUp] = [lineUpAfter(beats[index - 1], beats), lineUpAfter(beat, beats)];
	return {
		action: event,
		before,
		after,
		left,
		lineUp,
		winner: event.type === 'warOver' ? event.winner : undefined,
		index,
	};
}

/** The lower place is always on the left, so that clans change sides as seldom as they can. */
function lineUpAfter(beat: ClanBeat | undefined, beats: readonly ClanBeat[]): readonly number[] {
	if (!beat) return [];
	const {event, after, index} = beat;
	if (event.type === 'muster') return [...after.clans.keys()];
	if (event.type === 'attack') return [event.attacker, event.defender].sort((one, other) => one - other);
	const last = lineUpAfter(beats[index - 1], beats);
	// When both who fought have died, a third clan wins without being there.
	const absent = event.type === 'warOver' && event.winner !== null && !last.includes(event.winner);
	return absent ? last.with(0, event.winner) : last;
}
