// Prints the seated games' balance: npm run balance-seats [-- --runs N SECTION...]
// Their numbers were tuned on other seeds than these.

import {finish} from '../../source/analysis/computation.js';
import {ARENA_TRIALS} from '../../source/analysis/seated-arena/odds.js';
import {WAR_TRIALS} from '../../source/analysis/seated-clans/odds.js';
import {playOn, sampleChances, type SeatedTypes, type Trials} from '../../source/analysis/trials.js';
import {RULES} from '../../source/domain/catalogue.js';
import {civiliansOf} from '../../source/domain/clans/roster.js';
import {pick, SeededDice} from '../../source/domain/dice.js';
import {itemAt} from '../../source/domain/lists.js';
import {Play} from '../../source/domain/open-game.js';
import type {SeatedArenaTypes, SeatedArenaView} from '../../source/domain/seated-arena/shapes.js';
import type {Recruit} from '../../source/domain/seated-clans/numbers.js';
import type {SeatedClanTypes, SeatedClanView} from '../../source/domain/seated-clans/shapes.js';
import type {Seat} from '../../source/domain/seats.js';
import {report} from '../balance/report.js';
import {averageOf, type Figure, percentOf, type Row} from '../balance/rows.js';

type Ending<Types extends SeatedTypes> = {readonly winner: number | null; readonly view: Types['view']};

/** Chooses for the first seat where it has an opinion, and leaves the rest to `best`. */
type Habit<Types extends SeatedTypes> = (view: Types['view'], offered: readonly string[]) => string | undefined;

type Trial<Types extends SeatedTypes> = {
	readonly runs: number;
	readonly options: Types['options'];
	readonly habit?: Habit<Types>;
	readonly opening?: readonly Types['event'][];
	/** Sees each view at which `best` chooses, with the milliseconds that it took. */
	readonly watch?: (view: Types['view'], milliseconds: number) => void;
};

const HEAVY_FAVOURITE = 0.85;
const SAMPLES_OF_A_BUILD = 100;
/** A 60th of a second. */
const FRAME = 16;

function playAll<Types extends SeatedTypes>(trials: Trials<Types>, trial: Trial<Types>): Ending<Types>[] {
	const {rules} = trials;
	const {runs, options, habit, opening = [], watch} = trial;
	function best(view: Types['view']): string {
		const own = view.turn === 0 ? habit?.(view, rules.prompt(view)?.choices.map(({id}) => id) ?? []) : undefined;
		const started = performance.now();
		const id = own ?? trials.best(view);
		watch?.(view, performance.now() - started);
		return id;
	}
	return Array.from({length: runs}, (_, run) => {
		const play = new Play(rules, rules.opening(options), new SeededDice(`balance ${run}`));
		rules.start(play);
		for (const event of opening) play.emit(event);
		return {winner: finish(playOn({...trials, best}, play, new SeededDice(`balance bot ${run}`))), view: play.view};
	});
}

function firstSeatWins(endings: readonly {readonly winner: number | null}[]): Figure {
	return percentOf(endings, ({winner}) => winner === 0);
}

function atRandom(step: string): (view: {readonly step: string}, offered: readonly string[]) => string | undefined {
	const dice = new SeededDice(`balance ${step}`);
	return (view, offered) => (view.step === step ? pick(offered, dice) : undefined);
}

function preferring(...ids: readonly string[]): (view: unknown, offered: readonly string[]) => string | undefined {
	return (_, offered) => ids.find(id => offered.includes(id));
}

function quantileOf(values: readonly number[], share: number): Figure {
	const sorted = values.toSorted((one, other) => one - other);
	return {value: itemAt(sorted, Math.floor(share * sorted.length)), margin: 0};
}

function thinkingRow(times: readonly number[]): Row {
	return {
		label: '  ms within which 99 in 100 choices are made',
		figure: quantileOf(times, 0.99),
		target: [-Infinity, FRAME],
	};
}

function battles(runs: number, second: Seat, trial?: Partial<Trial<SeatedArenaTypes>>): Ending<SeatedArenaTypes>[] {
	return playAll(ARENA_TRIALS, {runs, options: {...RULES.seatedarena.defaults, seats: ['best', second]}, ...trial});
}

function* arena(runs: number): Generator<Row> {
	yield {label: 'best against random: wins %', figure: firstSeatWins(battles(runs, 'random')), target: [80, Infinity]};

	const builds: SeatedArenaView[] = [];
	const times: number[] = [];
	const watch = (view: SeatedArenaView, milliseconds: number): void => {
		if (view.step === 'fight' && view.bout.round === 1 && view.turn === view.bout.first) builds.push(view);
		times.push(milliseconds);
	};
	const all = battles(2 * runs, 'best', {watch});
	const decided = all.filter(({winner}) => winner !== null);
	const rounds = decided.map(({view}) => view.bout.round);
	const isOpen = (view: SeatedArenaView): boolean =>
		Math.max(...finish(sampleChances(ARENA_TRIALS, view, SAMPLES_OF_A_BUILD)).win) <= HEAVY_FAVOURITE;
	yield {label: 'best against best: first seat wins %, if decided', figure: firstSeatWins(decided), target: [45, 55]};
	yield {label: '  the opener wins %', figure: percentOf(decided, ({winner, view}) => winner === view.opener)};
	yield {label: '  draws %', figure: percentOf(all, ({winner}) => winner === null)};
	yield {
		label: '  nobody over 85% at the first swing %',
		figure: percentOf(builds.slice(0, Math.ceil(runs / 3)), isOpen),
		target: [66.7, Infinity],
	};
	yield {label: '  median rounds', figure: quantileOf(rounds, 0.5), target: [5, 10]};
	yield {label: '  battles of 5 to 10 rounds %', figure: percentOf(rounds, round => round >= 5 && round <= 10)};
	yield thinkingRow(times);
}

function* habits(runs: number): Generator<Row> {
	const all: Record<string, Habit<SeatedArenaTypes>> = {
		...Object.fromEntries(['place', 'draft', 'arm', 'fight'].map(step => [`${step} at random`, atRandom(step)])),
		'drink, then always strike': preferring('drink1', 'strike'),
		'press whenever it can': preferring('press', 'drink1', 'strike'),
		'cover whenever it can': preferring('cover', 'drink1', 'strike'),
	};
	for (const [name, habit] of Object.entries(all)) {
		yield {label: `${name}, against best: wins %`, figure: firstSeatWins(battles(runs, 'best', {habit}))};
	}
}

const MARKETS: Readonly<Record<string, SeatedClanView['prices']>> = {
	archers: {archer: 5, barbarian: 11, civilian: 8},
	barbarians: {archer: 7, barbarian: 8, civilian: 8},
	civilians: {archer: 7, barbarian: 11, civilian: 5},
};
const MUSTERS: Readonly<Record<string, readonly [fighter: Recruit, civilians: number]>> = {
	archers: ['archer', 0],
	barbarians: ['barbarian', 0],
	'3 civilians, then barbarians': ['barbarian', 3],
};

function mustering(fighter: Recruit, civilians: number): Habit<SeatedClanTypes> {
	return (view, offered) => {
		const wanted = civiliansOf(itemAt(view.clans, 0)) < civilians ? 'civilian' : fighter;
		return preferring(wanted, 'archer')(view, offered);
	};
}

function* clans(runs: number): Generator<Row> {
	const wars = (rivals: Seat, trial: Partial<Trial<SeatedClanTypes>> = {}): Ending<SeatedClanTypes>[] =>
		playAll(WAR_TRIALS, {runs, options: {...RULES.seatedclans.defaults, seats: ['best', rivals, rivals]}, ...trial});
	yield {label: 'best against two random: wins %', figure: firstSeatWins(wars('random')), target: [50, Infinity]};

	const times: number[] = [];
	const all = wars('best', {watch: (_, milliseconds) => times.push(milliseconds)});
	yield {label: 'best against two best: first seat wins %', figure: firstSeatWins(all)};
	yield {label: '  the opener wins %', figure: percentOf(all, ({winner, view}) => winner === view.opener)};
	yield {label: '  no survivor %', figure: percentOf(all, ({winner}) => winner === null)};
	yield {label: '  rounds', figure: averageOf(all, ({view}) => view.round)};
	yield thinkingRow(times);
	for (const step of ['hire', 'work', 'attack']) {
		yield {
			label: `${step} at random, against two best: wins %`,
			figure: firstSeatWins(wars('best', {habit: atRandom(step)})),
		};
	}
}

/** Wins against two `best`, for each fixed muster where one kind is cheap and the others dear. */
function* musters(runs: number): Generator<Row> {
	const {defaults} = RULES.seatedclans;
	for (const [cheap, prices] of Object.entries(MARKETS)) {
		for (const [name, muster] of Object.entries(MUSTERS)) {
			const opening = [{type: 'market', prices, opener: 1}] as const;
			const endings = playAll(WAR_TRIALS, {
				runs: Math.ceil(runs / 2),
				options: defaults,
				habit: mustering(...muster),
				opening,
			});
			yield {label: `cheap ${cheap}: ${name}`, figure: firstSeatWins(endings)};
		}
	}
}

report({arena, habits, clans, musters}, runs => runs, 1000);
