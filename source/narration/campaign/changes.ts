import type {Outlook} from '../../analysis/campaign/camp-odds.js';
import {percent} from '../chance.js';

/** A figure of the outlook, before and after a purchase. */
export type Change = {readonly id: keyof Outlook; readonly from: number; readonly to: number};

const CHANCES = ['duel', 'war', 'boss'] as const;
/** Of the fights that the knight would last in the next raid. */
const LEAST_FIGHTS_TOLD = 0.05;

/** What an offer does to the odds, as far as it is worth telling. */
export function changesBetween(now: Outlook, after: Outlook): Change[] {
	const chances = CHANCES.flatMap(id => {
		const [from, to] = [now[id], after[id]];
		if (from === null || to === null || percent(from) === percent(to)) return [];
		// Nothing on sale weakens the knight, so a fall in this sampled chance is only noise.
		return id === 'boss' && to < from ? [] : {id, from, to};
	});
	const fights: Change = {id: 'fights', from: now.fights ?? 0, to: after.fights ?? 0};
	return fights.to - fights.from >= LEAST_FIGHTS_TOLD ? [...chances, fights] : chances;
}
