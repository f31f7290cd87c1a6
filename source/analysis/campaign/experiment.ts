import {campaignRules} from '../../domain/campaign/rules.js';
import type {CampaignTypes, CampaignView} from '../../domain/campaign/shapes.js';
import type {Bot} from '../bot.js';
import {type Experiment, playOut} from '../simulation/experiment.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';

export type CampaignFigures = {
	/** A fraction of 1. */
	readonly wins: number | null;
	/** Prompts that only pace the show are not counted. */
	readonly meanDecisions: number | null;
};

const WON = 0;
const LOST_TO_BOSS = 1;
const LOST_AT_WAR = 2;

export const campaignExperiment: Experiment<CampaignTypes, CampaignFigures> = {
	defaultRuns: 200,

	runsPerChunk: () => 5,

	run(options, dice, contestant) {
		let decisions = 0;
		const bot: Bot<CampaignView> = (prompt, view, botDice) => {
			if (prompt.default === undefined) decisions++;
			return contestant.bot(prompt, view, botDice);
		};
		const {won, step} = playOut(campaignRules.create(options, dice), {...contestant, bot});
		return {ending: won ? WON : step === 'boss' ? LOST_TO_BOSS : LOST_AT_WAR, measure: decisions};
	},

	conclude(tally) {
		const wins = shareOf('Wins', runsIn(tally, [WON]), runsIn(tally));
		const decisions = meanOf('Mean decisions', countsOf(tally));
		return {
			wins: wins.value,
			meanDecisions: decisions.value,
			shares: [
				wins,
				shareOf('Falls to the Singularity', runsIn(tally, [LOST_TO_BOSS]), runsIn(tally)),
				shareOf('Loses a second war', runsIn(tally, [LOST_AT_WAR]), runsIn(tally)),
			],
			averages: [decisions],
			histogram: histogramOf('Decisions in a run', countsOf(tally)),
		};
	},
};
