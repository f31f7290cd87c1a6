// Odds are steep, so that no one offer may move them. These say what several would do.

import type {Advice} from '../../analysis/campaign/advice.js';
import {nameOfOffer} from '../../domain/campaign/offers.js';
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
