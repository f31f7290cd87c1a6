import type {CampaignTypes} from '../../domain/campaign/shapes.js';
import type {Beat} from '../../domain/game.js';
import {bestBy} from '../../domain/lists.js';
import {uncertain} from '../certainty.js';
import {chartOf, type ChartPoint, type Course, stepAt, type TurningPoint} from '../chart.js';
import type {Computation} from '../computation.js';
import {fightOdds} from './fight-odds.js';
import {positionAtBoss} from './fight-policy.js';
import {oddsInFight} from './odds.js';
import {prospectsOf} from './prospects.js';

const NAMES = ['Victory'];
const MILESTONES: readonly CampaignTypes['event']['type'][] = ['raidOver', 'duelBegins', 'duelOver', 'warOver'];

/**
 * The estimated chance of winning the run: at its start, after each raid, camp, duel and war, and before each turn
 * against the boss. A lost run turns at its greatest fall, and a won run at its greatest rise.
 */
export function* campaignCourse(beats: readonly Beat<CampaignTypes>[]): Computation<Course> {
	const points: ChartPoint[] = [];
	for (const beat of beats) {
		const chance = yield* chanceAfter(beat);
		if (chance !== undefined) points.push({beat: beat.index, chances: [chance]});
	}
	const last = beats.at(-1)?.event;
	const turningPoint = last?.type === 'runOver' ? turningPointOf(points, last.won) : null;
	return {...chartOf(NAMES, points), turningPoint};
}

function* chanceAfter({event, after}: Beat<CampaignTypes>): Computation<number | undefined> {
	if (event.type === 'runOver') return Number(event.won);
	if (event.type === 'bossLooms') return (yield* fightOdds(after, positionAtBoss(after))).win;
	if (after.step === 'boss' && (event.type === 'intent' || event.type === 'nextForm'))
		return (yield* oddsInFight(after)).win;
	const isStart = event.type === 'actBegins' && event.act === 1;
	if (!isStart && !MILESTONES.includes(event.type)) return undefined;
	yield;
	const chance = prospectsOf(after);
	return chance === 0 ? 0 : uncertain(chance);
}

function turningPointOf(points: readonly ChartPoint[], won: boolean): TurningPoint | null {
	const steps = points.slice(1).map((_, place) => stepAt(NAMES, points, 0, place + 1));
	return steps.length === 0 ? null : bestBy(steps, ({from, to}) => (won ? to - from : from - to));
}
