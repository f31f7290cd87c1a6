import {uprisingRules} from '../../domain/uprising/rules.js';
import type {UprisingTypes, UprisingView} from '../../domain/uprising/shapes.js';
import type {Bot} from '../bot.js';
import {type Experiment, playOut} from '../simulation/experiment.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';
import {type EntryFigures, entryFigures, marksIn} from './pack-entries.js';

export type UprisingFigures = {
	/** A fraction of 1. */
	readonly wins: number | null;
	readonly meanPrompts: number | null;
	/** What packs added or changed. */
	readonly entries: readonly EntryFigures[];
};

const ENDINGS = ['Wins', 'Falls to the Singularity', 'Runs out of candles'] as const;

export const uprisingExperiment: Experiment<UprisingTypes, UprisingFigures> = {
	defaultRuns: 40,

	runsPerChunk: () => 1,

	run(options, dice, contestant) {
		let prompts = 0;
		const marks = new Set<string>();
		const note = (view: UprisingView): void => {
			if (options.packs.length > 0) for (const mark of marksIn(view)) marks.add(mark);
		};
		const bot: Bot<UprisingView> = (prompt, view, botDice) => {
			prompts++;
			note(view);
			return contestant.bot(prompt, view, botDice);
		};
		const game = uprisingRules.create(options, dice);
		const {won, stage} = playOut(game, {...contestant, bot});
		note(game.view());
		return {ending: won ? 0 : stage === 'boss' ? 1 : 2, measure: prompts, marks: [...marks]};
	},

	conclude(tally, {content}) {
		const shares = ENDINGS.map((label, ending) => shareOf(label, runsIn(tally, [ending]), runsIn(tally)));
		const prompts = meanOf('Mean prompts', countsOf(tally));
		return {
			wins: shares[0]?.value ?? null,
			meanPrompts: prompts.value,
			entries: entryFigures(tally, content, ENDINGS.indexOf('Wins')),
			shares,
			averages: [prompts],
			histogram: histogramOf('Prompts in a run', countsOf(tally)),
		};
	},
};
