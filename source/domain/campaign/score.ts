import {sumOf} from '../lists.js';
import type {CampaignTypes, CampaignView} from './shapes.js';

export const POINTS = {fight: 10, duel: 50, war: 100, gold: 1, boss: 1000, health: 10};

/** What each difficulty above the first adds to the score. */
export const PERCENT_PER_DIFFICULTY = 25;

type ScoreLine = {readonly label: string; readonly count: number; readonly points: number};

/** What a score is made of, before its difficulty counts. */
function scoreLines(view: CampaignView, won: boolean): ScoreLine[] {
	const line = (label: string, count: number, each: number): ScoreLine => ({label, count, points: count * each});
	return [
		line('Fights won', view.victories, POINTS.fight),
		line('Duels won', winsIn(view, 'duel'), POINTS.duel),
		line('Wars won', winsIn(view, 'war'), POINTS.war),
		line('Gold left', view.gold, POINTS.gold),
		line('The Singularity', Number(won), POINTS.boss),
		line('Health left', won ? view.knight.health : 0, POINTS.health),
	];
}

export function scoreOf(view: CampaignView, won: boolean): number {
	const percent = 100 + PERCENT_PER_DIFFICULTY * (view.difficulty - 1);
	return Math.round((sumOf(scoreLines(view, won), line => line.points) * percent) / 100);
}

export function resultOf(view: CampaignView): CampaignTypes['result'] {
	const {phase, knight, difficulty, act, step, victories, relics} = view;
	const won = phase === 'won';
	return {
		finished: won || phase === 'lost',
		won,
		score: scoreOf(view, won),
		knight: knight.id,
		difficulty,
		act,
		step,
		victories,
		duelsWon: winsIn(view, 'duel'),
		warsWon: winsIn(view, 'war'),
		relics,
	};
}

function winsIn({acts}: CampaignView, contest: 'duel' | 'war'): number {
	return acts.filter(chapter => chapter[contest] === 'won').length;
}
