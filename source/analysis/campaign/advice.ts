// Far from an even contest, every single offer leaves the odds near 0. These say what would close the gap.

import {RECRUITS} from '../../domain/campaign/content/recruits.js';
import {withOffer} from '../../domain/campaign/offers.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignView, Chapter, Offer} from '../../domain/campaign/shapes.js';
import {bestBy, sumOf} from '../../domain/lists.js';
import {chanceAmong} from '../certainty.js';
import type {Computation} from '../computation.js';
import {duelChances} from './duel-odds.js';
import {guessWar, NO_GROWTH} from './war-estimate.js';

/** Offers to buy together, by id, and the exact chance of the duel with them. */
type Outfit = {readonly ids: readonly string[]; readonly price: number; readonly duel: number};

export type Advice = {
	/** The gear within the purse that does most for the duel. It is empty when none is worth its price. */
	readonly outfit: Outfit;
	/** Roughly how many more barbarians make the war even, if the duel is won and if it is lost. */
	readonly barbariansShort: {readonly won: number; readonly lost: number};
};

export const EVEN = 0.5;
/** Gear must add this much to the chance for each gold that it costs. */
const LEAST_GAIN = 0.001;

export function* adviceFor(view: CampaignView): Computation<Advice> {
	const gear = required(view.camp).offers.filter(
		({kind, soldOut}) => !soldOut && (kind === 'gear' || kind === 'weapon'),
	);
	const baskets = gear.reduce<Offer[][]>((some, offer) => some.flatMap(basket => [basket, [...basket, offer]]), [[]]);
	const outfits: Outfit[] = [];
	for (const basket of baskets) {
		const price = sumOf(basket, offer => offer.price);
		if (price > view.gold) continue;
		const {win, draw} = duelChances(basket.reduce(withOffer, view).champion, chapterOf(view).rival.player);
		outfits.push({ids: basket.map(offer => offer.id), price, duel: chanceAmong(win[0], [win[1], draw])});
		yield;
	}
	return {
		outfit: bestBy(outfits, ({duel, price}) => duel - LEAST_GAIN * price),
		barbariansShort: {won: barbariansShort(view, 'won'), lost: barbariansShort(view, 'lost')},
	};
}

function barbariansShort(view: CampaignView, duel: Chapter['duel']): number {
	const {roster, act} = view;
	const isEven = (barbarian: number): boolean =>
		guessWar({...roster, barbarian}, chapterOf(view).rival, duel, act, NO_GROWTH) >= EVEN;
	let {barbarian} = roster;
	while (barbarian < RECRUITS.barbarian.most && !isEven(barbarian)) barbarian++;
	return barbarian - roster.barbarian;
}
