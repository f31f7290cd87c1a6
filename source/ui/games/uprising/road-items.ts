// The rows that the menus between fights share, and how they are lined up.

import {idOfOffer, nameOfOffer} from '../../../domain/uprising/choices.js';
import {type Content, entryOf} from '../../../domain/uprising/entries.js';
import {CAMP_HEALING} from '../../../domain/uprising/numbers.js';
import {tradeOf} from '../../../domain/uprising/queries.js';
import type {Offer} from '../../../domain/uprising/shapes.js';
import {offerNow} from '../../../narration/uprising/call-text.js';
import {offerCard, weaponText} from '../../../narration/uprising/entry-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {FRAME} from '../../parts/panel.js';
import {bold, joined, type Part, quiet, row, rowWidth, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking} from '../presenter.js';
import {menuWidth, noteWidth, USUAL_CHOICES} from './layout.js';
import {endOf, RARITY_SHADES, readable, RELIC_SHADE, shadeOf} from './parts.js';

export type Asked = Asking<'uprising'>;

const WIDEST_LABEL = 28;
/** The cursor and the key before a label, and a space before what follows its text. */
const MARGINS = 5;
export const CAMP_HEALS = `Camp heals only ${100 * CAMP_HEALING}% of your greatest health`;

export const LOOKING = {initial: 'look', keyed: true} as const;

export function lookItem({controls}: Asked): MenuItem {
	return {
		id: 'look',
		label: 'Think it over',
		hotkey: ' ',
		detail: quiet('Read all this in full'),
		pick: controls.showDetails,
	};
}

export function passItems(asking: Asked, note?: Part): MenuItem[] {
	return choiceItems(asking, () => ({hotkey: asking.keys.no, note})).filter(({id}) => id === 'pass');
}

/** What cannot be had stays in sight, dimmed, and does nothing. */
export function ifOffered({prompt, controls}: Asked, item: Omit<MenuItem, 'pick'>): MenuItem {
	if (prompt.choices.some(({id}) => id === item.id)) return {...item, pick: () => controls.choose(item.id)};
	const detail = row(item.detail).map(piece => ({...piece, tone: 'faint' as const}));
	return {...item, shade: 'faint', detail, pick: () => undefined};
}

export function offerItem(asking: Asked, offer: Offer): MenuItem {
	const {content, run} = asking.view;
	const card = offerCard(content, offer);
	const text = offerNow(asking.view, offer);
	const {weapon} = run.champion;
	const more = offer.kind === 'weapon' ? [`In place of the ${weapon}: ${weaponText(weapon)}`] : card.lines.slice(1);
	const follower = offer.kind === 'follower' ? offer.follower : undefined;
	return ifOffered(asking, {
		id: idOfOffer(offer),
		label: nameOfOffer(content, offer) + '★'.repeat(follower?.rank ?? 0),
		shade: follower ? shadeOf(content, follower) : offer.kind === 'relic' ? RELIC_SHADE : 'plain',
		detail: readable(text, () => card),
		aside: offer.price > 0 ? pricePart(asking, offer.price) : kindOf(content, offer),
		note: more.length > 0 && quiet(more.join('. ')),
	});
}

function kindOf(content: Content, offer: Offer): Part {
	const trade = offer.kind === 'follower' ? tradeOf(content, offer.follower) : undefined;
	const {rarity = 'common'} = trade ?? (offer.kind === 'relic' ? entryOf(content.relics, offer.id) : {});
	return joined([rarity !== 'common' && tint(RARITY_SHADES[rarity], rarity), trade && quiet(trade.family)], ' ');
}

export function pricePart({view}: Asked, price: number): Part {
	return price <= view.run.gold ? bold('gold', `${price}g`) : tint('faint', `${price}g`);
}

/** Lines up the texts, and numbers the items that have no key. A text that its row cuts becomes the item's note. */
export function inColumns(items: readonly MenuItem[], {view, columns}: Asked): MenuItem[] {
	const column = Math.min(WIDEST_LABEL, Math.max(...items.map(({label}) => widthOf(label))));
	const numbered = items.filter(({hotkey}) => hotkey === undefined).slice(0, 9);
	const isCramped = items.length > USUAL_CHOICES;
	return items.map(item => {
		const label = item.label + ' '.repeat(Math.max(0, column - widthOf(item.label)));
		const isCut =
			rowWidth(row(label, '  ', item.detail, item.aside)) + MARGINS > menuWidth(view, columns) - FRAME.columns;
		return {
			...item,
			label,
			hotkey: numbered.includes(item) ? String(numbered.indexOf(item) + 1) : item.hotkey,
			detail: row('  ', item.detail),
			note: isCut
				? joined([isCramped ? endOf(item.detail, noteWidth(view, columns)) : item.detail, item.note], '. ')
				: item.note,
		};
	});
}
