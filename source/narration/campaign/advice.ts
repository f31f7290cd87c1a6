// Odds are steep, so that no one offer may move them. These say what several would do.

import type {Advice} from '../../analysis/campaign/advice.js';
import type {CampOdds, Outlook} from '../../analysis/campaign/camp-odds.js';
import {nameOfOffer} from '../../domain/campaign/offers.js';
import {chapterOf} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {counted, listed} from '../../domain/words.js';
import {percent} from '../chance.js';

/** Nothing unless the best buy for the duel is several things together. */
export function outfitInWords({outfit}: Advice, {camp}: CampaignView): string | undefined {
	const names = (camp?.offers ?? []).filter(({id}) => outfit.ids.includes(id)).map(nameOfOffer);
	return names.length > 1 ? `${listed(names)}: duel ${percent(outfit.duel)} for ${outfit.price} gold` : undefined;
}

/** Nothing if the clan is strong enough however the duel goes. */
export function shortfallInWords({barbariansShort: {won, lost}}: Advice): string | undefined {
	if (lost <= 0) return undefined;
	return `An even war needs about ${counted(lost, 'more barbarian')}, or ${won > 0 ? won : 'none'} if you win the duel`;
}

/** The war's figure is an average over what the unscouted may be, which can be far from what they are. */
export function unscoutedInWords(odds: CampOdds, view: CampaignView): string {
	const foes = counted(chapterOf(view).rival.unscouted, 'unscouted foe');
	return `${foes} could make the war anything from ${warRangeInWords(odds)}`;
}

export function warRangeInWords({warRange: {worst, best}}: CampOdds): string {
	return `${percent(worst)} to ${percent(best)}`;
}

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
		// Nothing on sale weakens the knight, so a fall in this sampled chance is noise, or is told as the war's.
		return id === 'boss' && to < from ? [] : {id, from, to};
	});
	const fights: Change = {id: 'fights', from: now.fights ?? 0, to: after.fights ?? 0};
	return fights.to - fights.from >= LEAST_FIGHTS_TOLD ? [...chances, fights] : chances;
}
