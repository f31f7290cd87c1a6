import {type MoveId, RISE} from './moves.js';
import {idsOf, tableOf} from './table.js';

/** How a foe fights. Every round of moves holds a hit, so that every fight ends. */
export type Behaviour = {
	readonly name: string;
	/** In order, and then over again. */
	readonly moves: readonly MoveId[];
	/** Taken off every Strike. */
	readonly armour?: number;
	/** The most that one Strike does. */
	readonly limit?: number;
	/** Added to its hits by every Strike. */
	readonly temper?: number;
	/** Its habit in words, where the numbers above do not say it. */
	readonly habit?: string;
};

type Minion = Behaviour & {
	/** The first act in which it is met. */
	readonly act: number;
	/** Its health and its reward, in hundredths of the usual. */
	readonly bulk: number;
	readonly pay: number;
	/** How many times it must be killed. */
	readonly lives?: number;
};

// prettier-ignore
export const MINIONS = tableOf<Minion>()({
	cupcake: {name: 'Cupcake', act: 1, bulk: 100, pay: 120, moves: ['hit'], habit: 'Hits every turn'},
	eclair: {name: 'Eclair', act: 1, bulk: 125, pay: 110, moves: ['wait', 'hit', 'smash'], habit: 'Winds up: waits, hits, then smashes'},
	doughnut: {name: 'Jam Doughnut', act: 1, bulk: 100, pay: 110, moves: ['hit', 'heal'], habit: 'Heals after every hit'},
	rockCake: {name: 'Rock Cake', act: 1, bulk: 90, pay: 110, moves: ['hit', 'wait'], armour: 2},
	macaron: {name: 'Macaron', act: 1, bulk: 75, pay: 110, moves: ['hit', 'wait'], lives: 2, habit: 'Has two halves: kill each of them'},
	gingerbread: {name: 'Gingerbread Man', act: 1, bulk: 120, pay: 110, moves: ['wait', 'hit', 'hit', 'run'], habit: 'Runs off with the reward on turn 4'},

	souffle: {name: 'Souffle', act: 2, bulk: 125, pay: 110, moves: ['rise', 'hit'], habit: `Rises: each hit is ${RISE} harder than the last`},
	bombe: {name: 'Bombe', act: 2, bulk: 130, pay: 110, moves: ['wait', 'hit', 'wait', 'explode'], habit: 'Explodes on turn 4; outlast it to win'},
	croquembouche: {name: 'Croquembouche', act: 2, bulk: 100, pay: 110, moves: ['bristle', 'hit'], habit: 'Bristles: Strike it then and it pricks'},
	cannoli: {name: 'Cannoli', act: 2, bulk: 100, pay: 120, moves: ['hit', 'pierce'], habit: 'Every other hit is wild and pierces Guard'},
	meringue: {name: 'Meringue', act: 2, bulk: 90, pay: 110, moves: ['smash'], habit: 'Brittle, but smashes every turn'},

	sponge: {name: 'Victoria Sponge', act: 3, bulk: 110, pay: 110, moves: ['hit', 'hit', 'soak'], habit: 'Soaks up stored damage every third turn'},
	redVelvet: {name: 'Red Velvet', act: 3, bulk: 100, pay: 110, moves: ['drain', 'wait'], habit: 'Heals by half of what it drains'},
	millefeuille: {name: 'Mille-feuille', act: 3, bulk: 100, pay: 100, moves: ['hit', 'wait'], limit: 6},
	hotCrossBun: {name: 'Hot Cross Bun', act: 3, bulk: 110, pay: 110, moves: ['wait', 'hit', 'hit'], temper: 2},
	pretzel: {name: 'Pretzel', act: 3, bulk: 100, pay: 100, moves: ['hit', 'curl'], habit: 'Curls up after each hit, halving Strikes'},
});

type BossPhase = Behaviour & {readonly level: number; readonly health: number; readonly line: string};

/** Fought one after another, with no rest between. */
// prettier-ignore
export const BOSS_PHASES = tableOf<BossPhase>()({
	crust: {name: 'The Crust', level: 4, health: 15, moves: ['hit', 'wait'], armour: 2, line: 'ALL THINGS END IN CRUMBS.'},
	filling: {name: 'The Filling', level: 4, health: 16, moves: ['bristle', 'drain', 'hit'], habit: 'Bristles, drains, then hits', line: 'YOU HAVE ONLY LET ME OUT.'},
	core: {name: 'The Molten Core', level: 5, health: 26, moves: ['pierce', 'rise', 'hit'], habit: 'Pierces, rises, hits, and never cools', line: 'I AM THE LAST COURSE.'},
});

export type MinionId = keyof typeof MINIONS;
export type BossPhaseId = keyof typeof BOSS_PHASES;
export type FoeId = MinionId | BossPhaseId;

export const FOES: Readonly<Record<FoeId, Behaviour>> = {...MINIONS, ...BOSS_PHASES};

export const MINION_IDS = idsOf(MINIONS);
export const BOSS_PHASE_IDS = idsOf(BOSS_PHASES);
export const FOE_IDS = idsOf(FOES);

export function describeHabit(kind: FoeId): string {
	const {armour, limit, temper, habit} = FOES[kind];
	const parts = [
		armour && `Every Strike does ${armour} less`,
		limit && `No Strike does more than ${limit}`,
		temper && `Every Strike adds ${temper} to its later hits`,
		habit,
	];
	return parts.filter(Boolean).join('; ');
}
