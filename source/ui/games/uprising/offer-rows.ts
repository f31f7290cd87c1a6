// The words on an offer's row: in full where they fit, and otherwise without what the note and the stage tell too.

import {ABILITY_LABELS, ABILITY_NAMES} from '../../../domain/arena/abilities.js';
import {nameOfOffer} from '../../../domain/uprising/choices.js';
import {type Content, entryOf} from '../../../domain/uprising/entries.js';
import {tradeOf} from '../../../domain/uprising/queries.js';
import type {Offer, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted, listed} from '../../../domain/words.js';
import {offerNow} from '../../../narration/uprising/call-text.js';
import {plainerText} from '../../../narration/uprising/terse-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import {FRAME} from '../../parts/panel.js';
import {bold, joined, type Part, quiet, row, rowWidth, tint} from '../../text/row.js';
import {RARITY_SHADES, tradeWithRank} from './parts.js';

export type OfferRow = {readonly label: string; readonly text: string; readonly aside: Part};

/** The cursor and the key before a label, and the spaces after it. */
const MARGINS = 6;
/** About the longest label beside the offers, such as `Promote a follower`. */
const OTHER_LABELS = 18;

/** The cells that a row leaves over in a menu of some width, which are fewer than none if its text is cut. */
export function cellsOver(label: string, text: Part, aside: Part, width: number): number {
	const end = rowWidth(row(aside));
	return width - FRAME.columns - MARGINS - widthOf(label) - rowWidth(row(text)) - (end > 0 ? end + 1 : 0);
}

/** How many of these rows are too long, once their texts are lined up with each other's and with those of the other items. */
export function numberCut(rows: readonly OfferRow[], width: number): number {
	const widest = ' '.repeat(Math.max(OTHER_LABELS, ...rows.map(({label}) => widthOf(label))));
	return rows.filter(({text, aside}) => cellsOver(widest, text, aside, width) < 0).length;
}

/** All of a menu's offers are worded alike. */
export function offerRows(view: UprisingView, offers: readonly Offer[], width: number): OfferRow[] {
	const full = offers.map(offer => fullRow(view, offer));
	return numberCut(full, width) === 0 ? full : offers.map(offer => briefRow(view, offer));
}

function fullRow(view: UprisingView, offer: Offer): OfferRow {
	const {content} = view;
	const follower = offer.kind === 'follower' ? offer.follower : undefined;
	const trade = follower && tradeOf(content, follower);
	const {rarity = 'common'} = trade ?? (offer.kind === 'relic' ? entryOf(content.relics, offer.id) : {});
	const family = trade && quiet(trade.family);
	const rare = rarity !== 'common' && tint(RARITY_SHADES[rarity], rarity);
	return {
		label: nameOfOffer(content, offer) + '★'.repeat(follower?.rank ?? 0),
		text: offerNow(view, offer),
		aside:
			offer.price > 0 ? joined([family, pricePart(view, offer.price)], ' ') : row(' ', joined([rare, family], ' ')),
	};
}

function briefRow(view: UprisingView, offer: Offer): OfferRow {
	const full = fullRow(view, offer);
	if (offer.kind === 'ware') return {...full, text: wareInBrief(view.content, offer.id)};
	// A stall finds the wording for each row by itself.
	const brief = view.run.phase === 'camp' ? full : {...full, text: plainerText(full.text)};
	if (offer.kind !== 'follower') return brief;
	const unnamed = {...brief, label: tradeWithRank(view.content, offer.follower)};
	// A stall has no second rows, and a name's colour tells the family too.
	return offer.price === 0 ? unnamed : {...unnamed, aside: pricePart(view, offer.price)};
}

/** Such as `+8 Strength in duels`, or `+12 Constitution for 2 rounds`. */
export function wareInBrief(content: Content, id: string): string {
	const {gear} = entryOf(content.wares, id);
	const gains = ABILITY_NAMES.flatMap(name => {
		const gain = gear.effects[name];
		return gain === 0 ? [] : `${gain > 0 ? '+' : ''}${gain} ${ABILITY_LABELS[name]}`;
	});
	return `${listed(gains)} ${gear.kind === 'potion' ? `for ${counted(gear.rounds, 'round')}` : 'in duels'}`;
}

export function pricePart({run}: UprisingView, price: number): Part {
	return price <= run.gold ? bold('gold', `${price}g`) : tint('faint', `${price}g`);
}
