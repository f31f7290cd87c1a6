// What a run remembers of itself, and what it comes to.

import {bestBy} from '../lists.js';
import {entryOf} from './entries.js';
import {followerOf, isKnightsFight, isRunOver} from './queries.js';
import type {Fight, Run, Story, UprisingResult, UprisingView} from './shapes.js';
import {FIGHT_KINDS, type FightKind} from './vocabulary.js';

export const POINTS: Readonly<Record<FightKind | 'candle', number>> = {
	minions: 10,
	elite: 30,
	duel: 40,
	war: 40,
	boss: 300,
	candle: 50,
};
/** What each difficulty above the first adds to a score, as a share. */
export const DIFFICULTY_BONUS = 0.25;

export function withFight(run: Run, fight: Fight): Story {
	const {story} = run;
	const service = {...story.service};
	for (const {called, dealt} of fight.past) {
		for (const id of called) {
			const {name, trade} = followerOf(run, id);
			const {calls = 0, damage = 0} = service[id] ?? {};
			service[id] = {name, trade, calls: calls + 1, damage: damage + (isKnightsFight(fight) ? dealt : 0)};
		}
	}
	const {called, dealt} = bestBy(fight.past, turn => turn.dealt);
	const isRecord = isKnightsFight(fight) && dealt > (story.biggestTurn?.damage ?? 0);
	const names = called.map(id => followerOf(run, id).name);
	// A boss is known by its first name, whichever of its forms took the blow.
	const foe = fight.kind === 'boss' ? run.boss : bestBy(fight.foes, each => each.maxHealth).kind;
	return {
		...story,
		wins: {...story.wins, [fight.kind]: (story.wins[fight.kind] ?? 0) + Number(fight.outcome === 'won')},
		peaks: raised(story.peaks, fight.peaks),
		biggestTurn: isRecord ? {damage: dealt, foe, act: run.act, names} : story.biggestTurn,
		firstFight: story.firstFight ?? dealt,
		service,
	};
}

export function withHoldings({story, clan, gold, relics}: Run): Story {
	const rank = Math.max(...clan.map(follower => follower.rank));
	const peaks = raised(story.peaks, {followers: clan.length, gold, relics: relics.length, rank});
	return peaks === story.peaks ? story : {...story, peaks};
}

/** The follower whose turns dealt the most. */
export function bestFollowerOf({service}: Story): Story['service'][string] | undefined {
	const all = Object.values(service);
	return all.length > 0 ? bestBy(all, ({damage}) => damage) : undefined;
}

export function resultOf({content, run}: UprisingView): UprisingResult {
	const {knight, difficulty, act, stage, candles, phase, story} = run;
	const won = phase === 'won';
	const points = FIGHT_KINDS.reduce((sum, kind) => sum + POINTS[kind] * (story.wins[kind] ?? 0), 0);
	const bonus = won ? POINTS.candle * candles : 0;
	return {
		finished: isRunOver(run),
		won,
		score: Math.round((points + bonus) * (1 + DIFFICULTY_BONUS * (difficulty - 1))),
		edition: content.edition,
		knight,
		knightName: entryOf(content.knights, knight).name,
		difficulty,
		act,
		stage,
		candles,
		trades: run.clan.map(({trade}) => trade),
		relics: run.relics.map(({id}) => id),
		wins: story.wins,
		peaks: story.peaks,
		biggestTurn: story.biggestTurn?.damage ?? 0,
		firstFight: story.firstFight ?? 0,
		departed: story.departed.length,
	};
}

/** The same object if nothing is higher, so that no event need carry it. */
function raised(peaks: Story['peaks'], reached: Story['peaks']): Story['peaks'] {
	const higher = Object.entries(reached).filter(([id, value]) => value > (peaks[id] ?? 0));
	return higher.length > 0 ? {...peaks, ...Object.fromEntries(higher)} : peaks;
}
