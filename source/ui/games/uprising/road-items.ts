// The rows that the menus between fights share, and how they are lined up.

import {ABILITY_LABELS} from '../../../domain/arena/abilities.js';
import {abilitiesIn} from '../../../domain/arena/gear.js';
import type {PlayerState} from '../../../domain/arena/shapes.js';
import {type WeaponName, WEAPONS} from '../../../domain/arena/weapons.js';
import {idOfOffer, nameOfOffer} from '../../../domain/uprising/choices.js';
import {type Content, entryOf} from '../../../domain/uprising/entries.js';
import {CAMP_HEALING} from '../../../domain/uprising/numbers.js';
import {tradeOf} from '../../../domain/uprising/queries.js';
import type {Offer} from '../../../domain/uprising/shapes.js';
import {offerNow} from '../../../narration/uprising/call-text.js';
import {offerCard, weaponText} from '../../../narration/uprising/entry-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {bold, joined, type Part, quiet, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {MenuContext} from '../presenter.js';
import {RARITY_SHADES, readable, RELIC_SHADE, shadeOf} from './parts.js';

export type RoadContext = MenuContext<'uprising'>;

/** A longer label, by this share of the screen, stands out of line so that it takes no room from the other rows. */
const WIDEST_LABEL = 0.35;
const ITEM_KEYS = '123456789abcdefghijklmnopqrstuvwxyz0';
export const SHEET_KEYS = {clan: 'c', map: 'm'};
export const CAMP_HEALS = `Camp heals only ${100 * CAMP_HEALING}% of your greatest health`;

export const LOOKING = {initial: 'look', keyed: true} as const;

export function lookItem({controls}: RoadContext): MenuItem {
	return {
		id: 'look',
		label: 'Think it over',
		hotkey: ' ',
		detail: quiet('Read all this in full'),
		pick: controls.showDetails,
	};
}

export function passItems(context: RoadContext, note?: Part): MenuItem[] {
	return choiceItems(context, () => ({hotkey: context.keys.no, note})).filter(({id}) => id === 'pass');
}

/** What cannot be had stays in sight, dimmed, and does nothing. */
export function ifOffered({prompt, controls}: RoadContext, item: Omit<MenuItem, 'pick'>): MenuItem {
	if (prompt.choices.some(({id}) => id === item.id)) return {...item, pick: () => controls.choose(item.id)};
	const detail = row(item.detail).map(piece => ({...piece, tone: 'faint' as const}));
	return {...item, shade: 'faint', detail, pick: () => undefined};
}

export function offerItem(context: RoadContext, offer: Offer): MenuItem {
	const {content, run} = context.view;
	const card = offerCard(content, offer);
	const text = offerNow(context.view, offer);
	const more = offer.kind === 'weapon' ? weaponNotes(run.champion, offer.weapon) : card.lines.slice(1);
	const follower = offer.kind === 'follower' ? offer.follower : undefined;
	return ifOffered(context, {
		id: idOfOffer(offer),
		label: nameOfOffer(content, offer) + '★'.repeat(follower?.rank ?? 0),
		shade: follower ? shadeOf(content, follower) : offer.kind === 'relic' ? RELIC_SHADE : 'plain',
		detail: readable(text, () => card),
		aside:
			offer.price > 0
				? row(follower && quiet(`${tradeOf(content, follower).family} `), pricePart(context, offer.price))
				: kindOf(content, offer),
		note: more.length > 0 && quiet(more.join('. ')),
	});
}

function weaponNotes(champion: PlayerState, offered: WeaponName): string[] {
	const {needs} = WEAPONS[offered];
	const ability = needs ? [`Your champion's ${ABILITY_LABELS[needs]} is ${abilitiesIn(champion, 1)[needs]}`] : [];
	return [...ability, `In place of the ${champion.weapon}: ${weaponText(champion.weapon)}`];
}

function kindOf(content: Content, offer: Offer): Part {
	const trade = offer.kind === 'follower' ? tradeOf(content, offer.follower) : undefined;
	const {rarity = 'common'} = trade ?? (offer.kind === 'relic' ? entryOf(content.relics, offer.id) : {});
	return joined([rarity !== 'common' && tint(RARITY_SHADES[rarity], rarity), trade && quiet(trade.family)], ' ');
}

export function pricePart({view}: RoadContext, price: number): Part {
	return price <= view.run.gold ? bold('gold', `${price}g`) : tint('faint', `${price}g`);
}

/** Lines up the texts, and gives a key to each item that has none: the digits, and then the letters that are free. */
export function inColumns(items: readonly MenuItem[], {keys, columns}: RoadContext): MenuItem[] {
	const column = Math.min(Math.round(WIDEST_LABEL * columns), Math.max(...items.map(({label}) => widthOf(label))));
	const taken = [...Object.values(keys), ...Object.values(SHEET_KEYS), ...items.map(({hotkey}) => hotkey)];
	const free = Array.from(ITEM_KEYS).filter(key => !taken.includes(key));
	return items.map(item => ({
		...item,
		label: item.label + ' '.repeat(Math.max(0, column - widthOf(item.label))),
		hotkey: item.hotkey ?? free.shift(),
		detail: row('  ', item.detail),
	}));
}
