import type {Beat} from '../../domain/game.js';
import {weakMemo} from '../../domain/memo.js';
import {standingIn, targetId} from '../../domain/seated-clans/prompts.js';
import type {SeatedClanEvent, SeatedClanTypes} from '../../domain/seated-clans/shapes.js';
import {yieldOf} from '../../narration/seated-clans/options.js';
import {timingOf, type WarCue} from '../clans/cue.js';
import {groundFor, horizonOf, SPACING} from '../clans/formation.js';
import {type ClanFrame, markFigures} from '../clans/staged-clan.js';
import {roomNeededBy} from '../clans/troops.js';
import {drawWar, ON_THE_MEADOW, WAR_SIZE} from '../clans/war.js';
import type {Canvas} from '../kit/canvas.js';
import {floatText, type Point} from '../kit/effects.js';
import {PAINTS} from '../kit/palette.js';
import type {Moment, Scene, Timing} from '../kit/scene.js';
import type {Target} from '../kit/target.js';

type WarBeat = Beat<SeatedClanTypes>;

/** Shorter than the cheer that goes with each, since a muster has some twenty turns. */
const DURATIONS: Partial<Record<SeatedClanEvent['type'], number>> = {hire: 380, work: 700, capture: 700};

const cues = weakMemo<WarCue>();

export const seatedClanScene: Scene<SeatedClanTypes> = {
	least: () => WAR_SIZE,
	timing(beat, beats): Timing {
		const {arrival, impact, duration} = timingOf(cueOf(beat, beats));
		if (beat.event.type === 'turn') return {impact: 0, duration: arrival};
		return {impact, duration: DURATIONS[beat.event.type] ?? duration};
	},
	draw(canvas, moment) {
		const cue = cueOf(moment.beat, moment.beats);
		const atRest = drawWar(canvas, cue, moment.elapsed, ON_THE_MEADOW, moment);
		if (moment.elapsed < timingOf(cue).arrival) return;
		drawSigns(canvas, cue, moment);
		if (isAiming(moment.beat)) markTargets(canvas, cue.lineUp, atRest, moment.beat.after.turn);
	},
};

function cueOf(beat: WarBeat, beats: readonly WarBeat[]): WarCue {
	return cues(beat, () => readCue(beat, beats));
}

function readCue(beat: WarBeat, beats: readonly WarBeat[]): WarCue {
	const {event, before, after, index} = beat;
	const [left, lineUp] = [lineUpAfter(beats[index - 1], beats), lineUpAfter(beat, beats)];
	const winner = event.type === 'warOver' ? event.winner : undefined;
	return {action: actionOf(event, left.join() !== lineUp.join()), before, after, left, lineUp, winner, index};
}

function actionOf(event: SeatedClanEvent, regroups: boolean): WarCue['action'] {
	switch (event.type) {
		case 'hire':
		case 'work':
		case 'capture':
			return {type: 'rally', clan: event.clan};
		case 'turn':
			return regroups ? {type: 'rally', clan: event.seat} : {type: 'wait'};
		case 'market':
			return {type: 'wait'};
		default:
			return event;
	}
}

/** Two clans for an attack, and all that stand for a choice. A computer's attack follows the last without a break. */
function lineUpAfter(beat: WarBeat | undefined, beats: readonly WarBeat[]): readonly number[] {
	if (!beat) return [];
	const {event, after, index} = beat;
	if (event.type === 'attack') return [event.attacker, event.defender].sort((one, other) => one - other);
	const isChoice = event.type === 'turn' && (event.step !== 'attack' || after.seats[event.seat] === 'person');
	if (isChoice || event.type === 'muster') return standingIn(after);
	const last = lineUpAfter(beats[index - 1], beats);
	return event.type === 'warOver' && event.winner !== null && !last.includes(event.winner)
		? last.with(0, event.winner)
		: last;
}

function drawSigns(canvas: Canvas, {lineUp}: WarCue, moment: Moment<SeatedClanTypes>): void {
	const {beat, elapsed, highlighted} = moment;
	const {event, after: view} = beat;
	const needed = Math.max(...view.clans.map(roomNeededBy));
	const share = canvas.width / lineUp.length;
	for (const [position, place] of lineUp.entries()) {
		const {distance} = groundFor(canvas, position, lineUp.length, needed);
		const {tall} = SPACING[distance];
		const over: Point = {x: (position + 0.5) * share, y: Math.max(4, horizonOf(canvas) - tall / 2)};
		const news = 'clan' in event && event.clan === place ? newsOf(event) : undefined;
		if (news !== undefined) floatText(canvas, news, 'heal', {...over, y: over.y + 3}, elapsed);
		if (view.target !== null || view.step === 'done' || event.type === 'muster') continue;
		if (place === view.turn) canvas.label(' turn ', over.x, over.y - 2, PAINTS.k, PAINTS.Y);
		if (isAiming(beat) && place !== view.turn && highlighted === targetId(place))
			canvas.label(' target ', over.x, over.y - 2, PAINTS.W, PAINTS.r);
	}
}

function isAiming({event, after}: WarBeat): boolean {
	return after.step === 'attack' && after.target === null && event.type !== 'muster';
}

/** Each clan has a strip of the stage, and also its figures, whose weapons may reach into the next strip. */
function markTargets(canvas: Canvas, lineUp: readonly number[], clanFrames: readonly ClanFrame[], turn: number): void {
	const share = canvas.width / lineUp.length;
	const targetOf = (place: number): Target => (place === turn ? {} : {choice: targetId(place)});
	for (const [position, place] of lineUp.entries()) {
		if (place !== turn) canvas.mark(position * share, 0, share, canvas.height, targetOf(place));
	}
	markFigures(canvas, clanFrames, ({staged}) => targetOf(staged.place));
}

function newsOf(event: SeatedClanEvent): string | undefined {
	if (event.type === 'hire') return `+1 ${event.citizen.kind}`;
	if (event.type === 'capture') return `${event.civilians} join`;
	return event.type === 'work' ? yieldOf(event.job, event.amount) : undefined;
}
