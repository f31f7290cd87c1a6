import type {BeatOf} from '../../domain/catalogue.js';
import {Clan} from '../../domain/clans/clan.js';
import {livingOf} from '../../domain/clans/roster.js';
import type {ClanState, ClanView} from '../../domain/clans/shapes.js';
import {worldOf} from '../../domain/clans/world.js';
import {SeededDice} from '../../domain/dice.js';
import {itemAt, sumOf} from '../../domain/lists.js';
import {weakMemo} from '../../domain/memo.js';
import {uncertain} from '../certainty.js';
import {chartOf, type ChartPoint, type Course, turnOfContest} from '../chart.js';
import type {Computation} from '../computation.js';

export type ClanOdds = {
	/** By place in the view. A clan that stands is never given 0 or 1, even if it lost or won every sample. */
	readonly win: readonly number[];
	readonly noSurvivor: number;
	/** False once the war is decided. */
	readonly sampled: boolean;
	/** How many wars were fought to find out. */
	readonly samples: number;
};

/** Enough for a margin of error of a point and a half. */
const MOST_SAMPLES = 4000;

// Work is counted in fighters handled, and never in time, so that a view has the same odds on every machine.
export const WORK_IN_A_SECOND = 40_000_000;
const WORK_BETWEEN_PAUSES = WORK_IN_A_SECOND / 1000;
const WORK_OF_AN_ATTACK = 10;
const WORK_OF_RAISING = 3;

/** An attack changes only two clans. */
const keptArmies = weakMemo<ClanState>();

/** Fights the rest of the war many times over, with dice of its own. It gives up if the `fewest` samples are out of reach. */
export function* clanOdds(view: ClanView, budget = WORK_IN_A_SECOND, fewest = 0): Computation<ClanOdds> {
	const armies = view.clans.map(clan => keptArmies(clan, () => ({name: clan.name, citizens: livingOf(clan)})));
	const standing = armies.filter(army => army.citizens.length > 0);
	if (standing.length <= 1) {
		const win = armies.map(army => Number(standing.includes(army)));
		return {win, noSurvivor: Number(standing.length === 0), sampled: false, samples: 0};
	}
	const winners = yield* sampleWinners(standing, budget, fewest);
	const shareOf = (army: ClanState | undefined): number =>
		uncertain(winners.filter(winner => winner === army).length / Math.max(1, winners.length));
	const win = armies.map(army => (standing.includes(army) ? shareOf(army) : 0));
	return {win, noSurvivor: shareOf(undefined), sampled: true, samples: winners.length};
}

function* sampleWinners(
	armies: readonly ClanState[],
	budget: number,
	fewest: number,
): Computation<(ClanState | undefined)[]> {
	const dice = new SeededDice('odds');
	const fighters = sumOf(armies, army => army.citizens.length);
	if (fewest * WORK_OF_RAISING * fighters > budget) return [];
	const winners: (ClanState | undefined)[] = [];
	let work = 0;
	let nextPause = WORK_BETWEEN_PAUSES;
	while (winners.length < MOST_SAMPLES) {
		const clans = armies.map(army => Clan.restore(army, dice));
		const world = worldOf(clans);
		const sizeOf = (clan: Clan): number => itemAt(armies, clans.indexOf(clan)).citizens.length;
		work += WORK_OF_RAISING * fighters;
		while (world.getNumClans() > 1) {
			if (work > budget) return winners;
			const {attacker, defender} = world.attackAtRandom(dice);
			work += WORK_OF_AN_ATTACK + sizeOf(attacker) + sizeOf(defender);
			if (work < nextPause) continue;
			nextPause = work + WORK_BETWEEN_PAUSES;
			yield;
		}
		winners.push(armies[clans.findIndex(clan => !clan.isDead())]);
		if (work * fewest > budget * winners.length) return [];
	}
	return winners;
}

const WORK_IN_ALL = 2 * WORK_IN_A_SECOND;
/** In standard errors. It is wide because every attack of a war is a new chance to be fooled. */
const NOISE_ALLOWED = 3;

/** Each clan's chance by its place, and then that of no survivor, at the muster and after every attack. */
export function* clanCourse(beats: readonly BeatOf<'clans'>[]): Computation<Course> {
	const charted = beats.filter(({event}) => event.type === 'muster' || event.type === 'attack');
	const names = charted[0] ? [...charted[0].after.clans.map(clan => clan.name), 'No survivor'] : [];
	const points: ChartPoint[] = [];
	let fewestSamples = Infinity;
	for (const {index, after} of charted) {
		const {win, noSurvivor, sampled, samples} = yield* clanOdds(after, WORK_IN_ALL / charted.length);
		points.push({beat: index, chances: [...win, noSurvivor]});
		if (sampled) fewestSamples = Math.min(fewestSamples, samples);
		yield;
	}
	// The difference of two even chances has this standard error, and any other has less.
	const noise = NOISE_ALLOWED * Math.sqrt(0.5 / fewestSamples);
	const isOver = beats.some(beat => beat.event.type === 'warOver');
	return {...chartOf(names, points), turningPoint: isOver ? turnOfContest(names, points, noise) : null};
}
