import {FIGHTER_KINDS} from '../../clans/citizens.js';
import {idsOf, tableOf} from './table.js';

/** Civilians pack the knight's lunch. */
export const HEALTH_PER_CIVILIAN = 3;

type Recruit = {readonly name: string; readonly price: number; readonly most: number};

export const RECRUITS = tableOf<Recruit>()({
	archer: {name: 'Archer', price: 14, most: 30},
	barbarian: {name: 'Barbarian', price: 22, most: 30},
	civilian: {name: 'Civilian', price: 21, most: 6},
});

export type RecruitId = keyof typeof RECRUITS;
export const RECRUIT_IDS = idsOf(RECRUITS);

export function describeRecruit(id: RecruitId): string {
	if (id === 'civilian') return `Knight +${HEALTH_PER_CIVILIAN} health (${RECRUITS.civilian.most} at most)`;
	return `${FIGHTER_KINDS[id].health} health, ${FIGHTER_KINDS[id].attack} attack`;
}
