import {uprisingRules} from '../../domain/uprising/rules.js';
import type {UprisingTypes, UprisingView} from '../../domain/uprising/shapes.js';
import type {Bot} from '../bot.js';
import {type Experiment, playOut} from '../simulation/experiment.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';

export type UprisingFigures = {
	/** A fraction of 1. */
	readonly wins: number | null;
	readonly meanPrompts: number | null;
};

const ENDINGS = ['Wins', 'Falls to the Singularity', 'Runs out of candles'] as const;

export const uprisingExperiment: Experiment<UprisingTypes, UprisingFigures> = {
	defaultRuns: 40,

	runsPerChunk: () => 1,

	run(options, dice, contestant) {
		let prompts = 0;
		const bot: Bot<UprisingView> = (prompt, view, botDice) => {
			prompts++;
			return contestant.bot(prompt, view, botDice);
		};
		const {won, stage} = playOut(uprisingRules.create(options, dice), {...contestant, bot});
		return {ending: won ? 0 : stage === 'boss' ? 1 : 2, measure: prompts};
	},

	conclude(tally) {
		const shares = ENDINGS.map((label, ending) => shareOf(label, runsIn(tally, [ending]), runsIn(tally)));
		const prompts = meanOf('Mean prompts', countsOf(tally));
		return {
			wins: shares[0]?.value ?? null,
			meanPrompts: prompts.value,
			shares,
			averages: [prompts],
			histogram: histogramOf('Prompts in a run', countsOf(tally)),
		};
	},
};
