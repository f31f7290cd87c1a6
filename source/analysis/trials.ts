// The odds of a seated game depend on how it will be played, so they come from playing it out many times.

import {type Dice, pick, SeededDice} from '../domain/dice.js';
import type {Beat, GameTypes} from '../domain/game.js';
import {type OpenRules, Play} from '../domain/open-game.js';
import type {Seat} from '../domain/seats.js';
import {uncertain} from './certainty.js';
import {chartOf, type ChartPoint, type Course, turnOfContest} from './chart.js';
import type {Computation} from './computation.js';

export type SeatedTypes = GameTypes & {readonly view: {readonly seats: readonly Seat[]; readonly turn: number}};

export type Trials<Types extends SeatedTypes> = {
	readonly rules: OpenRules<Types>;
	best(view: Types['view']): string;
	/** The winning seat of the battle or war: null for nobody, and undefined while it goes on. */
	winnerIn(view: Types['view']): number | null | undefined;
};

/** `nobody` is the chance of a draw, or of no survivor. */
export type SeatChances = {readonly win: readonly number[]; readonly nobody: number};

/** In standard errors. It is wide because every turn is a new chance to be fooled. */
const NOISE_ALLOWED = 2;

/** Plays from any view until there is a winner or none. A person's seat is played as `best`. */
export function* playOn<Types extends SeatedTypes>(
	trials: Trials<Types>,
	play: Play<Types>,
	botDice: Dice,
): Computation<number | null> {
	const {rules} = trials;
	for (;;) {
		if (trials.winnerIn(play.view) === undefined) rules.finishTurn(play);
		const {view} = play;
		const winner = trials.winnerIn(view);
		if (winner !== undefined) return winner;
		const isRandom = view.seats[view.turn] === 'random';
		rules.choose(play, isRandom ? pick(rules.prompt(view)?.choices ?? [], botDice).id : trials.best(view));
		yield;
	}
}

/** An open chance is never 0 or 1, even if every sample went one way. */
export function* sampleChances<Types extends SeatedTypes>(
	trials: Trials<Types>,
	view: Types['view'],
	samples: number,
): Computation<SeatChances> {
	const decided = trials.winnerIn(view);
	const winners = decided === undefined ? [] : [decided];
	const dice = new SeededDice('odds');
	while (decided === undefined && winners.length < samples) {
		winners.push(yield* playOn(trials, new Play(trials.rules, view, dice), dice));
	}
	const chanceOf = (seat: number | null): number => {
		const share = winners.filter(winner => winner === seat).length / winners.length;
		return decided === undefined ? uncertain(share) : share;
	};
	return {win: view.seats.map((_, seat) => chanceOf(seat)), nobody: chanceOf(null)};
}

/** `names` are those of the seats, and then that of nobody's winning. */
export function* sampleCourse<Types extends SeatedTypes>(
	trials: Trials<Types>,
	names: readonly string[],
	beats: readonly Beat<Types>[],
	samples: number,
): Computation<Course> {
	const points: ChartPoint[] = [];
	for (const {index, after} of beats) {
		const {win, nobody} = yield* sampleChances(trials, after, samples);
		points.push({beat: index, chances: [...win, nobody]});
	}
	return {
		...chartOf(names, points),
		turningPoint: turnOfContest(names, points, NOISE_ALLOWED * Math.sqrt(0.5 / samples)),
	};
}
