import type {SeatedClanTypes} from '../../domain/seated-clans/shapes.js';
import type {Experiment} from '../simulation/experiment.js';
import {NO_WINNER, playSeated, winsOfSeats} from '../simulation/seated.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';
import {WAR_TRIALS} from './odds.js';

export type SeatedClanFigures = {
	readonly winsBySeat: readonly (number | null)[];
	readonly noSurvivor: number | null;
	readonly meanAttacks: number | null;
};

export const seatedClanExperiment: Experiment<SeatedClanTypes, SeatedClanFigures> = {
	defaultRuns: 2000,
	runsPerChunk: ({clans}) => Math.ceil(250 / clans.length ** 3),

	run(options, dice, contestant) {
		const {ending, view} = playSeated(WAR_TRIALS, options, dice, contestant.dice);
		return {ending, measure: view.attacks};
	},

	conclude(tally, {clans, seats}) {
		const wins = winsOfSeats(tally, clans, seats);
		const noSurvivor = shareOf('No survivor', runsIn(tally, [NO_WINNER]), runsIn(tally));
		const attacks = meanOf('Mean attacks', countsOf(tally));
		return {
			winsBySeat: wins.map(({value}) => value),
			noSurvivor: noSurvivor.value,
			meanAttacks: attacks.value,
			shares: [...wins, noSurvivor],
			averages: [attacks],
			histogram: histogramOf('Attacks in a war', countsOf(tally)),
		};
	},
};
