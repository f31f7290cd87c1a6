import type {BeatOf} from '../../domain/catalogue.js';
import {itemAt, opposite, pairOf, SIDES} from '../../domain/lists.js';
import {seatedArena} from '../../domain/seated-arena/game.js';
import type {SeatedArenaTypes, SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import type {ArenaOdds} from '../arena/odds.js';
import type {Course} from '../chart.js';
import type {Computation} from '../computation.js';
import {sampleChances, sampleCourse, type Trials} from '../trials.js';
import {bestInArena} from './bot.js';
import {landingChance} from './forecast.js';

export const ARENA_TRIALS: Trials<SeatedArenaTypes> = {
	rules: seatedArena,
	best: bestInArena,
	winnerIn: ({bout}) => (bout.outcome ? bout.outcome.winner : SIDES.find(side => bout.health[opposite(side)] === 0)),
};

/** The full count gives a margin of error of five points. */
export const TRIAL_BATTLES = {full: 400, quick: 100, course: 2500};

/** There are none until the players are built. */
export function* seatedArenaOdds(view: SeatedArenaView, samples = TRIAL_BATTLES.full): Computation<ArenaOdds> {
	const {abilities, first} = view.bout;
	if (first === null) return {kind: 'undealt'};
	const {win, nobody} = yield* sampleChances(ARENA_TRIALS, view, samples);
	const hit = pairOf(side => landingChance({attacker: abilities[side], defender: abilities[opposite(side)]}));
	return {kind: 'battle', hit, win: pairOf(side => itemAt(win, side)), draw: nobody};
}

/** The latest battle, from its first turn on. A turn's point is at its last swing. */
export function seatedArenaCourse(beats: readonly BeatOf<'seatedarena'>[]): Computation<Course> {
	const start = beats.findLastIndex(({event}) => event.type === 'dazzle');
	const battle = start === -1 ? [] : beats.slice(start);
	const charted = battle.filter(({event}, at) =>
		event.type === 'swing' ? battle[at + 1]?.event.type !== 'swing' : at === 0 || isDraw(event),
	);
	const names = battle[0] ? [...battle[0].after.bout.players.map(({name}) => name), 'Draw'] : [];
	return sampleCourse(ARENA_TRIALS, names, charted, Math.ceil(TRIAL_BATTLES.course / Math.max(10, charted.length)));
}

function isDraw(event: SeatedArenaTypes['event']): boolean {
	return event.type === 'battleOver' && event.winner === null;
}
