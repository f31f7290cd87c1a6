import {itemAt} from '../../lists.js';

type Difficulty = {
	readonly name: string;
	/** Added to the health of every minion, and of every phase of the boss. */
	readonly minionHealth: number;
	readonly bossHealth: number;
	/** Added to the unscouted of a rival clan, for each act so far. */
	readonly unscouted: number;
};

export const DIFFICULTIES: readonly Difficulty[] = [
	{name: 'Soft Centre', minionHealth: 0, bossHealth: 0, unscouted: 0},
	{name: 'Half Baked', minionHealth: 0, bossHealth: 2, unscouted: 1},
	{name: 'Well Done', minionHealth: 1, bossHealth: 3, unscouted: 1},
	{name: 'Tough Cookie', minionHealth: 1, bossHealth: 4, unscouted: 2},
	{name: 'Burnt to a Crisp', minionHealth: 2, bossHealth: 5, unscouted: 2},
];

/** Difficulties count from 1. */
export function difficultyOf(difficulty: number): Difficulty {
	return itemAt(DIFFICULTIES, difficulty - 1);
}

export function describeDifficulty(difficulty: number): string {
	const {minionHealth, bossHealth, unscouted} = difficultyOf(difficulty);
	const parts = [
		minionHealth && `minions +${minionHealth}`,
		bossHealth && `boss +${bossHealth} a phase`,
		unscouted && `rivals +${unscouted} an act`,
	].filter(Boolean);
	return parts.length > 0 ? parts.join(', ') : 'the place to start';
}
