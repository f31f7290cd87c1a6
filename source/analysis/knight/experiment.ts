import {knightRules} from '../../domain/knight/rules.js';
import type {KnightTypes} from '../../domain/knight/shapes.js';
import {type Experiment, playOut} from '../simulation/experiment.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';

export type KnightFigures = {
	/** A death counts as 0. */
	readonly meanGoldHome: number | null;
	readonly survived: number | null;
};

const HOME = 0;
const FALLEN = 1;

export const knightExperiment: Experiment<KnightTypes, KnightFigures> = {
	defaultRuns: 10_000,

	runsPerChunk: () => 250,

	run(options, dice, contestant) {
		const {alive, gold} = playOut(knightRules.create(options, dice), contestant);
		return alive ? {ending: HOME, measure: gold} : {ending: FALLEN, measure: 0};
	},

	conclude(tally) {
		const survived = shareOf('Comes home alive', runsIn(tally, [HOME]), runsIn(tally));
		const gold = meanOf('Mean gold brought home', countsOf(tally));
		return {
			meanGoldHome: gold.value,
			survived: survived.value,
			shares: [survived],
			averages: [gold],
			histogram: histogramOf('Gold brought home', countsOf(tally)),
		};
	},
};
