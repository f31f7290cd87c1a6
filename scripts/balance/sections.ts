import {bestIgnoring, CAMPAIGN_BOTS} from '../../source/analysis/campaign/bots.js';
import {fightOdds} from '../../source/analysis/campaign/fight-odds.js';
import {positionAtBoss} from '../../source/analysis/campaign/fight-policy.js';
import type {Ignorable} from '../../source/analysis/campaign/raid-policy.js';
import {finish} from '../../source/analysis/computation.js';
import {KNIGHT_IDS} from '../../source/domain/campaign/content/knights.js';
import {RELIC_IDS} from '../../source/domain/campaign/content/relics.js';
import {bestBy} from '../../source/domain/lists.js';
import {cpuMilliseconds} from '../support/cpu.js';
import {averageOf, difference, percentOf, type Row, type Target, winsOf} from './rows.js';
import {type Played, playTrial} from './trial.js';

const {random, habit, best} = CAMPAIGN_BOTS;

/** The difficulty at which everything is compared. */
const MIDDLE = 3;
/** Every other trial is held against this one, so it gets more runs. */
const BASELINE_RUNS = 3;
const ALL_BUT_WON = 0.95;
const BOSSES_SAMPLED = 200;

const BEST_TARGETS: Readonly<Record<number, Target>> = {[MIDDLE]: [60, 75], 5: [15, 35]};
const ESSENTIALS: readonly Ignorable[] = ['recruits', 'gear', 'relics', 'guard'];
const EXTRAS: readonly Ignorable[] = ['civilians', 'flee', 'commands'];

export type Baseline = {readonly runs: number; readonly played: readonly Played[]; readonly seconds: number};

/** Timed in CPU seconds, which other work on the machine does not count towards. */
export function baselineOf(runs: number): Baseline {
	const started = cpuMilliseconds();
	const played = playTrial({bot: best, difficulty: MIDDLE, runs: BASELINE_RUNS * runs});
	return {runs, played, seconds: (cpuMilliseconds() - started) / 1000};
}

function* bots({runs, played}: Baseline): Generator<Row> {
	const randomRuns = playTrial({bot: random, difficulty: 1, runs});
	yield {label: 'random, difficulty 1: wins %', figure: winsOf(randomRuns), target: [-Infinity, 5]};
	const habitRuns = playTrial({bot: habit, difficulty: 1, runs: BASELINE_RUNS * runs});
	yield {label: 'habit, difficulty 1: wins %', figure: winsOf(habitRuns), target: [55, 70]};
	yield* knightRows(habitRuns);
	yield {label: '  prompts a run', figure: averageOf(habitRuns, run => run.prompts), target: [120, 220]};
	for (const difficulty of [1, 2, 3, 4, 5]) {
		const bestRuns = difficulty === MIDDLE ? played : playTrial({bot: best, difficulty, runs});
		const target = BEST_TARGETS[difficulty];
		yield {label: `best, difficulty ${difficulty}: wins %`, figure: winsOf(bestRuns), ...(target && {target})};
		if (difficulty === MIDDLE) yield* spreadRows(knightRows(bestRuns));
	}
}

function knightRows(played: readonly Played[]): Row[] {
	return KNIGHT_IDS.map(id => ({label: `  as ${id}`, figure: winsOf(played.filter(run => run.knight === id))}));
}

function spreadRows(rows: readonly Row[]): Row[] {
	const gaps = rows.flatMap(one => rows.map(other => difference(one.figure, other.figure)));
	const figure = bestBy(gaps, gap => gap.value);
	return [...rows, {label: '  widest gap between knights', figure, target: [-Infinity, 10]}];
}

function* pace({played, seconds}: Baseline): Generator<Row> {
	yield {label: 'turns a fight', figure: averageOf(played, run => run.turns / run.fights), target: [3, 6]};
	yield {label: 'prompts a run', figure: averageOf(played, run => run.prompts), target: [120, 220]};
	yield {label: 'runs a CPU second', figure: {value: played.length / seconds, margin: 0}, target: [20, Infinity]};
}

function* ablations({runs, played}: Baseline): Generator<Row> {
	for (const ignored of [...ESSENTIALS, ...EXTRAS]) {
		const without = playTrial({bot: bestIgnoring(ignored), difficulty: MIDDLE, runs});
		const row = {label: `points lost without ${ignored}`, figure: difference(winsOf(played), winsOf(without))};
		yield ESSENTIALS.includes(ignored) ? {...row, target: [8, Infinity]} : row;
	}
}

function* relics({runs, played}: Baseline): Generator<Row> {
	const goldOf = (trial: readonly Played[]): Row['figure'] => averageOf(trial, run => run.firstRaidGold);
	for (const gift of RELIC_IDS) {
		const gifted = playTrial({bot: best, difficulty: MIDDLE, runs, gift});
		yield {label: `${gift}: points added`, figure: difference(winsOf(gifted), winsOf(played)), target: [0, 15]};
		yield {label: '  gold added to the first raid', figure: difference(goldOf(gifted), goldOf(played))};
	}
}

function* variety({played}: Baseline): Generator<Row> {
	const choices = played.flatMap(run => run.choices);
	const afterGuard = choices.filter((_, place) => choices[place - 1] === 'guard');
	yield {label: 'a Guard is followed by another: %', figure: percentOf(afterGuard, id => id === 'guard')};
	for (const ids of [
		['steady', 'showboat', 'frenzy'],
		['hold', 'plunder', 'levy'],
	]) {
		const given = choices.filter(id => ids.includes(id));
		for (const id of ids) yield {label: `${id} is chosen: %`, figure: percentOf(given, each => each === id)};
	}
	const arrivals = played.flatMap(run => run.atBoss ?? []);
	const builds = new Set(arrivals.map(view => view.relics.toSorted().join()));
	yield {
		label: 'different sets of relics in 100 bosses',
		figure: {value: (100 * builds.size) / arrivals.length, margin: 0},
	};
	const isSettled = ({atBoss}: Played): boolean =>
		atBoss !== undefined && finish(fightOdds(atBoss, positionAtBoss(atBoss))).win >= ALL_BUT_WON;
	yield {label: 'all but won before the boss: %', figure: percentOf(played.slice(0, BOSSES_SAMPLED), isSettled)};
}

export const SECTIONS = {bots, pace, ablations, variety, relics};
