// How `best` raids. Everything is weighed in gold, against going home now.

import {RELICS} from '../../domain/campaign/content/relics.js';
import {FIGHTS_IN_A_RAID, stretchOf} from '../../domain/campaign/content/road.js';
import {kitOf} from '../../domain/campaign/kit.js';
import {lostByFalling} from '../../domain/campaign/preview.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import {required} from '../../domain/campaign/run.js';
import type {CampaignView, Reward} from '../../domain/campaign/shapes.js';
import {bestBy, itemAt} from '../../domain/lists.js';
import {chanceToOutlast, type ExitValues, positionBehind} from './fight-policy.js';
import {plannerFor} from './planner.js';

/** The health that a fight usually costs, for each level of the minion. */
const COST_PER_LEVEL = 1.9;
/** How often a fight that goes badly ends in a fall, and not in flight. */
const FALLS = 0.35;
const COST_WITH_A_RELIC = 0.93;
const RELIC_PREMIUM = 1.5;

/** Things that a bot can be made to do without, to measure what they are worth. */
export type Ignorable = 'recruits' | 'civilians' | 'gear' | 'relics' | 'guard' | 'flee' | 'commands';

export function raidStakes(view: CampaignView, nth: number, reward: Reward, ignored?: Ignorable): ExitValues {
	const prize = reward.gold + (reward.relic && ignored !== 'relics' ? RELIC_PREMIUM * RELICS[reward.relic].price : 0);
	const fall = -lostByFalling(required(view.raid).pouch);
	const ahead = (health: number): number => goldAhead(view.act, nth, health);
	const snatched = view.fight
		? (reward.gold * kitOf(view.knight.id, view.relics).snatch({knight: view.knight, ...view.fight})) / 100
		: 0;
	const mayFlee = ignored !== 'flee';
	return {
		mayFlee,
		ending({ending, health, stored}) {
			if (ending === 'fallen') return fall;
			if (ending === 'fled') return snatched;
			return (ending === 'ran' ? 0 : prize) + ahead(health + stored / 2);
		},
		outlook(health, cost) {
			const wins = chanceToOutlast(health, cost);
			const falls = mayFlee ? Math.min(1, FALLS * (1 + 4 / health)) : 1;
			return wins * (prize + ahead(health - cost)) + (1 - wins) * (falls * fall + (1 - falls) * snatched);
		},
	};
}

/** What the rest of the road should pay a knight who has this much health after the nth fight. */
function goldAhead(act: number, nth: number, health: number): number {
	let gold = 0;
	let left = Math.max(0, health - 2);
	for (let later = nth + 1; later <= FIGHTS_IN_A_RAID && left > 0; later++) {
		const {level, pay} = stretchOf(act, later);
		gold += pay * Math.min(1, left / (COST_PER_LEVEL * level));
		left -= COST_PER_LEVEL * level;
	}
	// Health that the road has no use for is still a little safer to have.
	return gold + Math.max(0, left) / 4;
}

export function bestDoor(view: CampaignView, ignored?: Ignorable): string {
	const {doors, depth} = required(view.raid);
	const ways = doors.map((door, place) => {
		const position = positionBehind(view.knight, door);
		// Doors are many, so they are planned once without relics, and a share is taken off for each.
		const bare = plannerFor({knight: view.knight, relics: []}, position, ignored !== 'guard').cost(position);
		const cost = bare * COST_WITH_A_RELIC ** view.relics.length;
		const worth = raidStakes(view, depth + 1, door.reward, ignored).outlook(view.knight.health, cost);
		return {id: itemAt(DOOR_IDS, place), worth: door.reward.relic && ignored === 'relics' ? -Infinity : worth};
	});
	return bestBy([{id: 'home', worth: 0}, ...ways], way => way.worth).id;
}
