// The rows that the menus between fights share, and how they are lined up.

import {ABILITY_LABELS} from '../../../domain/arena/abilities.js';
import {abilitiesIn} from '../../../domain/arena/gear.js';
import type {PlayerState} from '../../../domain/arena/shapes.js';
import {type WeaponName, WEAPONS} from '../../../domain/arena/weapons.js';
import {itemAt} from '../../../domain/lists.js';
import {idOfOffer} from '../../../domain/uprising/choices.js';
import {CAMP_HEALING} from '../../../domain/uprising/numbers.js';
import type {Offer} from '../../../domain/uprising/shapes.js';
import {offerCard, weaponText} from '../../../narration/uprising/entry-text.js';
import {terserTexts} from '../../../narration/uprising/terse-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {joined, type Part, quiet, row, shaded} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {MenuContext} from '../presenter.js';
import {menuWidth} from './layout.js';
import {cellsOver, offerRows} from './offer-rows.js';
import {readable, RELIC_SHADE, shadeOf} from './parts.js';

export type RoadContext = MenuContext<'uprising'>;

/** `terser` wordings stand in for a detail that is too long, the fullest first. */
export type RoadItem = MenuItem & {readonly terser?: readonly Part[]};

/** A longer label, by this share of the screen, stands out of line so that it takes no room from the other rows. */
const WIDEST_LABEL = 0.45;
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
export function ifOffered({prompt, controls}: RoadContext, item: Omit<RoadItem, 'pick'>): RoadItem {
	if (prompt.choices.some(({id}) => id === item.id)) return {...item, pick: () => controls.choose(item.id)};
	return {...item, shade: 'faint', pick: () => undefined};
}

export function offerItems(context: RoadContext, offers: readonly Offer[]): RoadItem[] {
	const {view, columns} = context;
	const {content, run} = view;
	return offerRows(view, offers, menuWidth(view, columns)).map(({label, text, aside}, place) => {
		const offer = itemAt(offers, place);
		const card = offerCard(content, offer);
		// What a ware is good for is left out of a brief row.
		const told = offer.kind === 'ware' && text !== card.lines[0] ? 0 : 1;
		const more = offer.kind === 'weapon' ? weaponNotes(run.champion, offer.weapon) : card.lines.slice(told);
		const shade =
			offer.kind === 'follower' ? shadeOf(content, offer.follower) : offer.kind === 'relic' ? RELIC_SHADE : 'plain';
		const note = more.length > 0 && joined(more.map(quiet));
		// A stall has no second rows.
		const wordings = run.phase === 'camp' ? terserTexts(text) : [text];
		const [detail, ...terser] = wordings.map(wording => readable(wording, () => card));
		return ifOffered(context, {id: idOfOffer(offer), label, shade, detail, terser, aside, note});
	});
}

function weaponNotes(champion: PlayerState, offered: WeaponName): string[] {
	const {needs} = WEAPONS[offered];
	const ability = needs ? [`Your champion's ${ABILITY_LABELS[needs]} is ${abilitiesIn(champion, 1)[needs]}`] : [];
	return [...ability, `In place of the ${champion.weapon}: ${weaponText(champion.weapon)}`];
}

/**
 * Lines up the texts, each in the fullest wording that its row holds. Each item that has no key gets one: the digits, and
 * then the letters that are free.
 */
export function inColumns(items: readonly RoadItem[], {view, keys, columns}: RoadContext): MenuItem[] {
	const column = Math.min(Math.round(WIDEST_LABEL * columns), Math.max(...items.map(({label}) => widthOf(label))));
	const taken = [...Object.values(keys), ...Object.values(SHEET_KEYS), ...items.map(({hotkey}) => hotkey)];
	const free = Array.from(ITEM_KEYS).filter(key => !taken.includes(key));
	const width = menuWidth(view, columns);
	return items.map(({terser = [], ...item}) => {
		const label = item.label + ' '.repeat(Math.max(0, column - widthOf(item.label)));
		const wordings = [item.detail, ...terser];
		const detail = wordings.find(wording => cellsOver(label, wording, item.aside, width) >= 0) ?? wordings.at(-1);
		return {
			...item,
			label,
			hotkey: item.hotkey ?? free.shift(),
			detail: row('  ', item.shade === 'faint' ? shaded(row(detail), 'faint') : detail),
			note: detail === item.detail ? item.note : joined([item.detail, item.note]),
		};
	});
}
