import {raiseClan} from '../../domain/clans/clan.js';
import type {ClanTypes} from '../../domain/clans/shapes.js';
import {worldOf} from '../../domain/clans/world.js';
import {itemAt, sumOf} from '../../domain/lists.js';
import type {Experiment} from '../simulation/experiment.js';
import {histogramOf, meanOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';

export type ClanFigures = {
	readonly meanAttacks: number | null;
	readonly winsByClan: Readonly<Record<string, number | null>>;
	readonly noSurvivor: number | null;
};

/** Every other ending is the winner's place. */
const NO_SURVIVOR = -1;
const CITIZENS_PER_CHUNK = 150_000;

export const clanExperiment: Experiment<ClanTypes, ClanFigures> = {
	defaultRuns: 10_000,

	runsPerChunk({clans}) {
		const population = sumOf(clans, ({citizens}) => (typeof citizens === 'number' ? citizens : citizens.length));
		return Math.ceil(CITIZENS_PER_CHUNK / population);
	},

	// With either bot every pair is as likely as any other, so the world runs without prompts and events.
	run(options, dice) {
		const clans = options.clans.map(plan => raiseClan(plan, dice));
		const world = worldOf(clans);
		let attacks = 0;
		for (; world.getNumClans() > 1; attacks++) world.attackAtRandom(dice);
		return {ending: clans.findIndex(clan => !clan.isDead()), measure: attacks};
	},

	conclude(tally, {clans}) {
		const wins = clans.map(({name}, place) => shareOf(`${name} win`, runsIn(tally, [place]), runsIn(tally)));
		const noSurvivor = shareOf('No survivor', runsIn(tally, [NO_SURVIVOR]), runsIn(tally));
		const attacks = meanOf('Mean attacks', countsOf(tally));
		return {
			meanAttacks: attacks.value,
			winsByClan: Object.fromEntries(clans.map(({name}, place) => [name, itemAt(wins, place).value])),
			noSurvivor: noSurvivor.value,
			shares: [...wins, noSurvivor],
			averages: [attacks],
			histogram: histogramOf('Attacks in a war', countsOf(tally)),
		};
	},
};
