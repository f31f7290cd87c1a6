import {UPRISING_BOTS} from '../../source/analysis/uprising/bots.js';
import {bestBy, itemAt} from '../../source/domain/lists.js';
import {type Answer, questionOf} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {entryOf} from '../../source/domain/uprising/entries.js';
import type {UprisingView} from '../../source/domain/uprising/shapes.js';
import type {FightKind} from '../../source/domain/uprising/vocabulary.js';
import {averageOf, difference, type Figure, percentOf, type Row, winsLost, winsOf} from '../balance/rows.js';
import {entryOffered, limited, type Played, type Player, playTrial, relieved} from './trial.js';

const {random, greedy, best} = UPRISING_BOTS;

/** The difficulty at which everything is compared. */
const MIDDLE = 4;
/** The quick bots can afford more runs. */
const QUICK_RUNS = 4;
const ENTRIES = {...BUILT_IN.trades, ...BUILT_IN.relics};

/** For a difference that is small. */
const FINE_RUNS = 2;

/** Every other trial is held against this one, so it gets more runs. */
const YARDSTICK_RUNS = 3;

type Yardstick = {readonly runs: number; readonly played: readonly Played[]};

export function yardstickOf(runs: number): Yardstick {
	return {runs, played: playTrial(best, MIDDLE, YARDSTICK_RUNS * runs)};
}

const exactly = (value: number): Figure => ({value, margin: 0});

function* bots({runs, played}: Yardstick): Generator<Row> {
	const hardest = BUILT_IN.difficulties.length;
	yield {
		label: 'random, difficulty 1: wins %',
		figure: winsOf(playTrial(random, 1, QUICK_RUNS * runs)),
		target: [-Infinity, 3],
	};
	yield {
		label: 'greedy, difficulty 1: wins %',
		figure: winsOf(playTrial(greedy, 1, QUICK_RUNS * runs)),
		target: [20, 50],
	};
	yield {label: 'best, difficulty 1: wins %', figure: winsOf(playTrial(best, 1, runs)), target: [85, Infinity]};
	yield {label: `best, difficulty ${MIDDLE}: wins %`, figure: winsOf(played)};
	for (const id of Object.keys(BUILT_IN.knights)) {
		yield {label: `  as ${id}`, figure: winsOf(played.filter(run => run.knight === id))};
	}
	yield {
		label: `greedy, difficulty ${hardest}: wins %`,
		figure: winsOf(playTrial(greedy, hardest, QUICK_RUNS * runs)),
		target: [-Infinity, 2],
	};
	yield {
		label: `best, difficulty ${hardest}: wins %`,
		figure: winsOf(playTrial(best, hardest, runs)),
		target: [10, 30],
	};
}

function* pace({played}: Yardstick): Generator<Row> {
	const turns = (...kinds: FightKind[]): Figure => averageOf(fightsIn(played, kinds), fight => fight.turn);
	yield {label: "turns in a raid's fight", figure: turns('minions', 'elite'), target: [3, 5]};
	yield {label: 'rounds in a duel', figure: turns('duel'), target: [4, 8]};
	yield {label: 'rounds in a war', figure: turns('war'), target: [4, 8]};
	yield {label: 'turns against the boss', figure: turns('boss')};
	yield {label: 'boss fights won %', figure: fightsWon(played, 'boss')};
	const winners = played.filter(run => run.won);
	yield {label: 'prompts in a run', figure: averageOf(played, run => run.prompts), target: [150, 260]};
	yield {label: '  in one that is won', figure: averageOf(winners, run => run.prompts)};
	const growths = winners.map(run => run.biggestTurn / Math.max(1, run.firstFight)).sort((one, other) => one - other);
	const at = (share: number): Figure => exactly(growths[Math.floor(share * growths.length)] ?? NaN);
	yield {label: "winner's biggest turn over the first fight's: median", figure: at(0.5), target: [5, Infinity]};
	yield {label: '  one run in ten', figure: at(0.9), target: [12, Infinity]};
}

function* rivals({runs, played}: Yardstick): Generator<Row> {
	const striker: Player = () => 'strike';
	const caller = limited(random, ({means}) => means.kind === 'play' && means.play.kind === 'call');
	for (const kind of ['duel', 'war'] as const) {
		const standingIn = (standIn: Player): Played[] =>
			playTrial(
				relieved(best, standIn, ({id}, {fight}) => id === 'turn' && fight?.kind === kind),
				MIDDLE,
				runs,
			);
		const won = fightsWon(played, kind);
		yield {label: `${kind}s won %`, figure: won, target: [60, 90]};
		yield {
			label: '  points fewer, calling at random',
			figure: difference(won, fightsWon(standingIn(caller), kind)),
			target: [20, Infinity],
		};
		const thrower = relieved(
			best,
			striker,
			({id}, {run, fight}) => id === 'turn' && fight?.kind === kind && run.act === 3,
		);
		yield {
			label: '  points fewer runs won, throwing the last',
			figure: winsLost(played, playTrial(thrower, MIDDLE, runs)),
			target: [0, Infinity],
		};
	}
}

function* offers({runs, played}: Yardstick): Generator<Row> {
	const cost = (player: Player, times = 1): Figure => winsLost(played, playTrial(player, MIDDLE, times * runs));
	const taker = limited(random, ({means}) => means.kind === 'take');
	const careless = relieved(
		relieved(best, taker, ({id}) => id === 'offer'),
		taker,
		({id}) => id === 'camp',
	);
	yield {label: 'points fewer wins, taking offers at random', figure: cost(careless), target: [25, Infinity]};
	for (const [label, skipsCivilians] of [
		['fighter', false],
		['civilian', true],
	] as const) {
		const choosy = limited(best, ({means}) => {
			if (means.kind !== 'take' || means.offer.kind !== 'follower') return true;
			return (entryOf(BUILT_IN.trades, means.offer.follower.trade).family === 'civilian') !== skipsCivilians;
		});
		yield {label: `points fewer wins, skipping every ${label}`, figure: cost(choosy, FINE_RUNS), target: [0, Infinity]};
	}
}

/** A build's player takes what belongs to the build whenever it is offered, and is otherwise free. */
function* builds({runs}: Yardstick): Generator<Row> {
	const rows: Row[] = [];
	for (const build of new Set(Object.values(ENTRIES).flatMap(entry => entry.build ?? []))) {
		const belongs = ({means}: Answer): boolean =>
			means.kind === 'take' && ENTRIES[entryOffered(means.offer) ?? '']?.build === build;
		const isOnOffer = (view: UprisingView): boolean => questionOf(view)?.choices.some(belongs) ?? false;
		const devotee = limited(best, (answer, view) => !isOnOffer(view) || belongs(answer));
		rows.push({label: `${build}: wins %`, figure: winsOf(playTrial(devotee, MIDDLE, Math.ceil(runs / 2)))});
		yield itemAt(rows, rows.length - 1);
	}
	const strongest = bestBy(rows, row => row.figure.value).figure.value;
	const viable = rows.filter(row => row.figure.value >= strongest / 2).length;
	yield {label: 'builds that win half as often as the strongest', figure: exactly(viable), target: [6, Infinity]};
}

function* entries({played}: Yardstick): Generator<Row> {
	for (const [id, {name, rarity}] of Object.entries(ENTRIES)) {
		if (!rarity) continue;
		const offered = played.flatMap(run => run.offers.filter(offer => offer.id === id));
		const takers = played.filter(run => run.offers.some(offer => offer.id === id && offer.taken));
		const wins = `wins ${takers.filter(run => run.won).length} of ${takers.length}`;
		yield {label: `${name} (${wins}): taken %`, figure: percentOf(offered, offer => offer.taken), target: [5, 85]};
	}
}

function fightsIn(played: readonly Played[], kinds: readonly FightKind[]): Played['fights'] {
	return played.flatMap(run => run.fights.filter(fight => kinds.includes(fight.kind)));
}

function fightsWon(played: readonly Played[], kind: FightKind): Figure {
	return percentOf(fightsIn(played, [kind]), fight => fight.outcome === 'won');
}

export const SECTIONS = {bots, pace, rivals, offers, builds, entries};
