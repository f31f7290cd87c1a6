import {RECRUIT_IDS, RECRUITS} from './content/recruits.js';
import {restedKnight} from './kit.js';
import {recruitOffer, withOffer} from './offers.js';
import {holdingsOf, required, type Run} from './run.js';
import type {CampaignView, Offer, Roster} from './shapes.js';
import {stallOf} from './world.js';

export function pitchCamp(run: Run): void {
	const {act, knight, roster} = run.view;
	const offers = [...RECRUIT_IDS.map(recruitOffer), ...stallOf(run.world, act)].map(offer =>
		stocked(offer, roster, []),
	);
	run.tell({type: 'camp', camp: {offers, bought: []}, knight: restedKnight(knight.id, roster)});
}

export function buy(run: Run, id: string): void {
	tellTrade(run, 'bought', id, afterBuying(run.view, id));
}

/** Buys all but the last thing again, starting from the view on arrival. */
export function undo(run: Run, arrival: CampaignView): void {
	const {bought} = required(run.view.camp);
	tellTrade(run, 'undone', bought.at(-1), bought.slice(0, -1).reduce(afterBuying, arrival));
}

function tellTrade(run: Run, type: 'bought' | 'undone', id: string | undefined, after: CampaignView): void {
	run.tell({type, offer: offerIn(run.view, id), camp: required(after.camp), holdings: holdingsOf(after)});
}

function afterBuying(view: CampaignView, id: string): CampaignView {
	const camp = required(view.camp);
	const offer = offerIn(view, id);
	const richer = withOffer(view, offer);
	const bought = [...camp.bought, id];
	const offers = camp.offers.map(each => stocked(each, richer.roster, bought));
	return {...richer, gold: view.gold - offer.price, camp: {offers, bought}};
}

function offerIn({camp}: CampaignView, id: string | undefined): Offer {
	return required(camp?.offers.find(offer => offer.id === id) ?? null);
}

function stocked(offer: Offer, roster: Roster, bought: readonly string[]): Offer {
	const soldOut =
		offer.kind === 'recruit' ? roster[offer.recruit] >= RECRUITS[offer.recruit].most : bought.includes(offer.id);
	return soldOut === offer.soldOut ? offer : {...offer, soldOut};
}
