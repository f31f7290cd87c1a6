import {itemAt} from '../../lists.js';
import {counted, listed} from '../../words.js';
import {BOSS_PHASE_IDS} from './foes.js';

type Difficulty = {
	readonly name: string;
	/** Added to the health of every minion. */
	readonly minionHealth: number;
	/** Added to the health of every phase of the boss. */
	readonly bossHealth: number;
	/** Added to the level of every phase of the boss, which sets how hard it hits. */
	readonly bossLevel: number;
	/** Added to the Strength of every rival champion. */
	readonly strength: number;
	/** Added to the unscouted of a rival clan, for each act so far. */
	readonly unscouted: number;
};

export const DIFFICULTIES: readonly Difficulty[] = [
	{name: 'Soft Centre', minionHealth: 0, bossHealth: 0, bossLevel: 0, strength: 0, unscouted: 0},
	{name: 'Half Baked', minionHealth: 1, bossHealth: 8, bossLevel: 0, strength: 1, unscouted: 1},
	{name: 'Well Done', minionHealth: 2, bossHealth: 10, bossLevel: 1, strength: 1, unscouted: 1},
	{name: 'Tough Cookie', minionHealth: 2, bossHealth: 11, bossLevel: 1, strength: 1, unscouted: 2},
	{name: 'Burnt to a Crisp', minionHealth: 3, bossHealth: 12, bossLevel: 1, strength: 1, unscouted: 2},
];

/** Difficulties count from 1. */
export function difficultyOf(difficulty: number): Difficulty {
	return itemAt(DIFFICULTIES, difficulty - 1);
}

export function describeDifficulty(difficulty: number): string {
	const {minionHealth, bossHealth, bossLevel, strength, unscouted} = difficultyOf(difficulty);
	const parts = [
		minionHealth && `minions have ${minionHealth} more health`,
		strength && `rival champions have ${strength} more Strength`,
		unscouted && `rival clans grow by ${counted(unscouted, 'more citizen')} with each act`,
		bossHealth &&
			`the boss has ${bossHealth * BOSS_PHASE_IDS.length} more health${bossLevel > 0 ? ' and hits harder' : ''}`,
	].filter(part => part !== 0);
	return parts.length > 0 ? listed(parts) : 'the place to start';
}
