import {SIDES} from '../../domain/lists.js';
import type {SeatedArenaTypes} from '../../domain/seated-arena/shapes.js';
import type {Experiment} from '../simulation/experiment.js';
import {NO_WINNER, playSeated, winsOfSeats} from '../simulation/seated.js';
import {histogramOf, medianOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';
import {ARENA_TRIALS} from './odds.js';

export type SeatedArenaFigures = {
	readonly winsBySeat: readonly (number | null)[];
	readonly draws: number | null;
	/** Of decided battles. */
	readonly medianRounds: number | null;
};

export const seatedArenaExperiment: Experiment<SeatedArenaTypes, SeatedArenaFigures> = {
	defaultRuns: 2000,
	runsPerChunk: () => 25,

	run(options, dice, contestant) {
		const {ending, view} = playSeated(ARENA_TRIALS, options, dice, contestant.dice);
		return {ending, measure: view.bout.round};
	},

	conclude(tally, {players, seats}) {
		const wins = winsOfSeats(tally, players, seats);
		const draws = shareOf('Draws', runsIn(tally, [NO_WINNER]), runsIn(tally));
		const decided = countsOf(tally, SIDES);
		const rounds = medianOf('Median rounds, if decided', decided);
		return {
			winsBySeat: wins.map(({value}) => value),
			draws: draws.value,
			medianRounds: rounds.value,
			shares: [...wins, draws],
			averages: [rounds],
			histogram: histogramOf('Rounds in a decided battle', decided),
		};
	},
};
