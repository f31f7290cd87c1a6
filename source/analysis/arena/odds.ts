import {type BattleChances, battleChances, hitChance} from '../../domain/arena/chances.js';
import type {ArenaView, Bout} from '../../domain/arena/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {opposite, type Pair, pairOf} from '../../domain/lists.js';
import {chanceAmong} from '../certainty.js';
import {chartOf, type ChartPoint, type Course, turnOfContest} from '../chart.js';
import type {Computation} from '../computation.js';

/** `hit` is the chance that each side's next swing lands. */
export type BoutOdds = BattleChances & {readonly hit: Pair<number>};

/** Until the deal is done there are no odds: the players will not fight as they stand. */
export type ArenaOdds = {readonly kind: 'undealt'} | ({readonly kind: 'battle'} & BoutOdds);

export function* arenaOdds({phase, bout}: ArenaView): Computation<ArenaOdds> {
	if (phase === 'bare') return {kind: 'undealt'};
	const odds = boutOdds(bout);
	yield;
	return {kind: 'battle', ...odds};
}

export function boutOdds(bout: Bout): BoutOdds {
	const {abilities, outcome} = bout;
	const hit = pairOf(side => hitChance(abilities[side], abilities[opposite(side)]));
	if (outcome)
		return {hit, win: pairOf(side => Number(side === outcome.winner)), draw: Number(outcome.winner === null)};
	const {win, draw} = battleChances(bout);
	return {hit, win: pairOf(side => chanceAmong(win[side], [win[opposite(side)], draw])), draw: chanceAmong(draw, win)};
}

/** The latest battle for which gear was dealt: each player's chance by side, and then that of a draw. */
export function* arenaCourse(beats: readonly BeatOf<'arena'>[]): Computation<Course> {
	const start = beats.findLastIndex(beat => beat.event.type === 'equipped');
	const opening = beats[start];
	const names = opening ? [...opening.after.bout.players.map(player => player.name), 'Draw'] : [];
	const points: ChartPoint[] = [];
	for (const beat of opening ? beats.slice(start) : []) {
		if (beat !== opening && beat.event.type !== 'swing' && beat.event.type !== 'dazzle') continue;
		const {win, draw} = boutOdds(beat.after.bout);
		points.push({beat: beat.index, chances: [...win, draw]});
		yield;
	}
	return {...chartOf(names, points), turningPoint: turnOfContest(names, points)};
}
