import type {Dice} from '../../domain/dice.js';
import type {Game, GameTypes} from '../../domain/game.js';
import type {Bot} from '../bot.js';
import type {Estimate, Histogram} from './statistics.js';
import type {RunCounts, RunSummary} from './tally.js';

/** What one printer needs to tell of any game. */
export type Findings = {
	/** Fractions of 1. */
	readonly shares: readonly Estimate[];
	readonly averages: readonly Estimate[];
	readonly histogram: Histogram;
};

/** A bot with the dice that it may roll. */
export type Contestant<View> = {readonly bot: Bot<View>; readonly dice: Dice};

/** How one game is simulated. `Figures` are the fields of its own in the report. */
export type Experiment<Types extends GameTypes, Figures> = {
	readonly defaultRuns: number;
	/** Some hundredths of a second of work. Each chunk has its own dice, so a change here changes a seed's answer. */
	runsPerChunk(options: Types['options']): number;
	run(options: Types['options'], dice: Dice, contestant: Contestant<Types['view']>): RunSummary;
	conclude(tally: RunCounts, options: Types['options']): Figures & Findings;
};

export function playOut<Types extends GameTypes>(
	game: Game<Types>,
	{bot, dice}: Contestant<Types['view']>,
): Types['result'] {
	game.start();
	for (let prompt = game.prompt(); prompt; prompt = game.prompt()) game.choose(bot(prompt, game.view(), dice));
	return game.result();
}
