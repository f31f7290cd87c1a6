// The camp's stall, as line mode reads it out.

import {EVEN} from '../../analysis/campaign/advice.js';
import type {CampOdds, Outlook} from '../../analysis/campaign/camp-odds.js';
import {canBuy, describeOffer, isFighter, nameOfOffer} from '../../domain/campaign/offers.js';
import {required} from '../../domain/campaign/run.js';
import type {CampaignView, Offer} from '../../domain/campaign/shapes.js';
import {folded} from '../../domain/text.js';
import {capitalised, listed} from '../../domain/words.js';
import {chanceInWords} from '../chance.js';
import type {PromptContext} from '../narrator.js';
import {type Change, changesBetween, outfitInWords, shortfallInWords, unscoutedInWords} from './advice.js';
import {entry} from './phrases.js';

export function stallBriefing(occasion: PromptContext<'campaign'>): string[] {
	return occasion.again ? reminder(occasion) : wholeStall(occasion);
}

function wholeStall({view, forecast}: PromptContext<'campaign'>): string[] {
	const {offers, bought} = required(view.camp);
	const affordable = offers.filter(offer => canBuy(view, offer));
	const odds = oddsOfOffers(affordable, {view, forecast});
	const latest = offers.find(offer => offer.id === bought.at(-1));
	return [
		...(odds ? [outlookInWords(odds.now), ...adviceInWords(odds, view)] : []),
		`You have ${view.gold} gold. The stall has:`,
		...offers
			.filter(offer => !offer.soldOut)
			.map(offer => entry(offer.id, priceTag(offer, view), purposeOf(offer), odds && worthOf(offer, odds))),
		...(latest ? [entry('undo', `Give back your last purchase, ${nameOfOffer(latest)}`)] : []),
		entry('leave', 'Go to the duel, and keep your gold'),
	];
}

/** Between purchases, the stall is only a list of the words to type. */
function reminder({view, forecast}: PromptContext<'campaign'>): string[] {
	const {offers, bought} = required(view.camp);
	const odds = oddsOfOffers([], {view, forecast});
	const ids = offers.filter(offer => canBuy(view, offer)).map(offer => offer.id);
	const answers = [...ids, ...(bought.length > 0 ? ['undo'] : []), 'leave'];
	return [...(odds ? [outlookInWords(odds.now)] : []), `You have ${view.gold} gold. Type ${listed(answers, 'or')}.`];
}

/** Each offer holds the question back by a forecast of its own, so only those to be told are put on the stall. */
function oddsOfOffers(
	offers: readonly Offer[],
	{view, forecast}: Omit<PromptContext<'campaign'>, 'again'>,
): CampOdds | undefined {
	const odds = forecast?.({...view, camp: {...required(view.camp), offers}});
	return odds?.kind === 'camp' ? odds : undefined;
}

export function campOddsInWords(odds: CampOdds, view: CampaignView): string[] {
	const offers = required(view.camp).offers.filter(offer => !offer.soldOut);
	return [
		outlookInWords(odds.now),
		...adviceInWords(odds, view),
		...offers.map(offer => entry(offer.id, priceTag(offer, view), worthOf(offer, odds))),
	];
}

export function refusalAtStall(answer: string, view: CampaignView): string | undefined {
	const offer = view.camp?.offers.find(each => [each.id, folded(nameOfOffer(each))].includes(folded(answer)));
	if (!offer) return undefined;
	return offer.soldOut ? 'That is sold out.' : `That costs ${offer.price} gold, and you have ${view.gold}.`;
}

function priceTag(offer: Offer, view: CampaignView): string {
	const name = nameOfOffer(offer);
	const price = `${offer.price} gold${canBuy(view, offer) ? '' : ', too dear'}`;
	return name.toLowerCase() === offer.id ? price : `${name}, ${price}`;
}

function purposeOf(offer: Offer): string {
	const description = describeOffer(offer);
	if (offer.kind === 'weapon') return `Damage ${description}`;
	// The id has said what kind of gear it is.
	return isFighter(offer) ? `A fighter with ${description}` : description.replace(` (${offer.id})`, '');
}

function outlookInWords({duel, war, fights, boss}: Outlook): string {
	const chances = `Your chances: duel ${chanceInWords(duel)}, war ${chanceInWords(war)}`;
	return boss === null
		? `${chances}. The next raid should last ${(fights ?? 0).toFixed(1)} fights.`
		: `${chances}, boss ${chanceInWords(boss)}.`;
}

function adviceInWords(odds: CampOdds, view: CampaignView): string[] {
	const outfit = outfitInWords(odds, view);
	const shortfall = odds.now.war < EVEN ? shortfallInWords(odds) : undefined;
	return [unscoutedInWords(odds, view), outfit && `Best together are ${outfit}`, shortfall].flatMap(advice =>
		advice ? `${advice}.` : [],
	);
}

function worthOf({id}: Offer, {now, offers}: CampOdds): string | undefined {
	const after = offers[id];
	return after && (capitalised(changesBetween(now, after).map(changeInWords).join(', ')) || 'Same odds');
}

function changeInWords({id, from, to}: Change): string {
	if (id === 'fights') return `the next raid lasts ${(to - from).toFixed(1)} fights longer`;
	return `${id} ${to > from ? 'rises' : 'falls'} to ${chanceInWords(to)}`;
}
