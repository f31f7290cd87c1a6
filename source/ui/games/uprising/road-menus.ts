// The menus between fights. Where a choice has a price, the cursor starts on something that has none.

import {type Answer, idOfOffer, nameOfFollower, nameOfOffer} from '../../../domain/uprising/choices.js';
import {type Content, entryOf, foeOf} from '../../../domain/uprising/entries.js';
import {bossFight} from '../../../domain/uprising/fight/line-up.js';
import {ovenHealing} from '../../../domain/uprising/game.js';
import {CAMP_HEALING, FEWEST_FOLLOWERS, PRICES, RANK_BONUS} from '../../../domain/uprising/numbers.js';
import {doorOf, legOf, tradeOf} from '../../../domain/uprising/queries.js';
import {shelvesOf} from '../../../domain/uprising/road/offers.js';
import type {Door, Offer, PendingPick, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Outcome} from '../../../domain/uprising/vocabulary.js';
import {capitalised} from '../../../domain/words.js';
import {
	callText,
	type Card,
	doorCard,
	doorText,
	foeCard,
	foeRules,
	followerCard,
	offerCard,
	offerText,
	relicCard,
	weaponText,
} from '../../../narration/uprising/entry-text.js';
import {describeOutcomes} from '../../../narration/uprising/rule-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {FRAME} from '../../parts/panel.js';
import {bold, joined, type Part, quiet, type Row, row, rowWidth, type Shade, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking, ChoiceMenu} from '../presenter.js';
import {confirmed} from './confirm.js';
import {menuWidth, noteWidth, USUAL_CHOICES} from './layout.js';
import {endOf, FOE_SHADE, quickFirst, RARITY_SHADES, readable, RELIC_SHADE, shadeOf} from './parts.js';
import {ruleOf} from './road-blocks.js';

type Asked = Asking<'uprising'>;

const WIDEST_LABEL = 28;
/** The cursor and the key before a label, and a space before what follows its text. */
const MARGINS = 5;
const CAMP_HEALS = `Camp heals only ${100 * CAMP_HEALING}% of your greatest health`;
/** After those of the largest stall, and the same at every camp. */
const SERVICE_KEYS = {promote: '8', dismiss: '9'};
const SERVICES = {
	promote: `Its call gains ${100 * RANK_BONUS}% of its first numbers`,
	dismiss: 'The others step forward more often',
} as const;

export function doorMenu(asking: Asked, answers: readonly Answer[]): ChoiceMenu {
	const {content, run} = asking.view;
	const left = legOf(run).doors.length - run.path.length;
	const rest = left === 1 ? 'the last door' : `the last ${left} doors`;
	const items = choiceItems(asking).map((item, place): MenuItem => {
		const means = answers[place]?.means;
		if (means?.kind !== 'door') {
			const text = `You go straight to camp, and give up ${rest}.`;
			const pick = confirmed(asking, item, {title: 'Go home?', text, stay: 'Ride on'});
			return {...item, pick, detail: quiet(`Give up ${rest}`), note: quiet(CAMP_HEALS)};
		}
		const card = doorCard(content, means.door);
		const brief = doorText(content, means.door);
		return {
			...item,
			shade: doorShade(means.door),
			detail: readable(brief, () => card),
			note: quiet(behind(content, means.door).join('. ')),
		};
	});
	return {
		id: `door ${run.path.length}`,
		title: 'Which way?',
		aside: quiet('each door leads on, or one lane aside'),
		items: inColumns(items, asking),
		keyed: true,
	};
}

/** What a door's row leaves out. Two foes leave no room to explain their statuses. */
function behind(content: Content, door: Door): string[] {
	if (!('foes' in door) || door.foes.length === 1) {
		return doorCard(content, door).lines.filter(line => !doorText(content, door).includes(line));
	}
	return [...new Set(door.foes)].map(kind => {
		const foe = {kind, power: door.power};
		const {title, lines} = foeCard(content, foe);
		const rules = foeRules(content, foe);
		const moves = foeOf(content, kind).moves.map(({name}, place) =>
			lines[rules.length + place]?.slice(`${name}: `.length),
		);
		return `${title}: ${[...rules, moves.join(' / ')].join('. ')}`;
	});
}

export function doorShade({kind}: Door): Shade {
	return ({minions: FOE_SHADE, elite: 'bad', oven: 'good', captive: 'strong', event: RELIC_SHADE} as const)[kind];
}

export function ovenMenu(asking: Asked): ChoiceMenu {
	const {run} = asking.view;
	const healed = ovenHealing(run);
	const rest =
		healed > 0 ? `Heal ${healed}, to ${run.health + healed} of ${run.maxHealth}` : 'You have no wounds to heal';
	const items = choiceItems(asking).map(item => ({
		...item,
		hotkey: undefined,
		detail: item.id === 'rest' ? rest : SERVICES.promote,
		note: quiet(item.id === 'rest' ? CAMP_HEALS : 'You choose whom next'),
	}));
	return {title: 'An oven: choose one', items: inColumns([...items, lookItem(asking)], asking), ...LOOKING};
}

export function eventMenu(asking: Asked): ChoiceMenu {
	const {content, run} = asking.view;
	const door = doorOf(run);
	const options = door?.kind === 'event' ? entryOf(content.events, door.event).options : [];
	const items = options.map(({label, do: outcomes}, place) =>
		ifOffered(asking, {
			id: `option-${place + 1}`,
			label,
			detail: describeOutcomes(outcomes, content),
			note: namedIn(content, outcomes),
		}),
	);
	return {
		title: `What do you do? ${run.gold} gold`,
		items: inColumns([...items, ...passItems(asking), lookItem(asking)], asking),
		...LOOKING,
	};
}

/** What a follower or relic does, if a bargain names one. */
function namedIn(content: Content, outcomes: readonly Outcome[]): Part {
	const cards = cardsOf(content, outcomes).map(({title, lines}) => `${title}: ${lines[0] ?? ''}`);
	return cards.length > 0 && quiet(cards.join('. '));
}

export function cardsOf(content: Content, outcomes: readonly Outcome[]): Card[] {
	return outcomes.flatMap(outcome => {
		if (outcome.verb === 'recruit') return followerCard(content, outcome);
		return outcome.verb === 'find' ? relicCard(content, outcome.relic) : [];
	});
}

export function offerMenu(asking: Asked, offers: readonly Offer[]): ChoiceMenu {
	const kind = offers[0]?.kind ?? 'follower';
	const why = kind === 'follower' ? 'A small clan sees its best followers more often' : 'The offer will not come again';
	const items = [...offers.map(offer => offerItem(asking, offer)), ...passItems(asking, quiet(why))];
	const isFree = offers.every(({price}) => price === 0);
	return {
		id: offers.map(idOfOffer).join(),
		title: offers.length > 1 ? `Take one ${kind}, or none` : `Take this ${kind}?`,
		items: inColumns(isFree ? items : [...items, lookItem(asking)], asking),
		...(isFree ? {keyed: true} : LOOKING),
	};
}

export function campMenu(asking: Asked): ChoiceMenu {
	const {run} = asking.view;
	const services = (['promote', 'dismiss'] as const).map(deed => ({
		...ifOffered(asking, {id: deed, label: `${capitalised(deed)} a follower`, detail: SERVICES[deed]}),
		hotkey: SERVICE_KEYS[deed],
		aside: run.served.includes(deed) ? tint('faint', 'done') : pricePart(asking, PRICES[deed]),
	}));
	const leave = choiceItems(asking)
		.filter(({id}) => id === 'leave')
		.map(item => ({...item, hotkey: '0', detail: quiet('Unspent gold is kept')}));
	const wares = shelvesOf(run.stall).map((offer, place) =>
		offer ? offerItem(asking, offer) : ifOffered(asking, {id: `sold-${place}`, label: 'Sold'}),
	);
	// A small screen's panels have room for this act's rivals alone.
	const boss = run.stage === 'camp' && row(quiet('Boss: '), ruleOf(asking.view, bossFight(asking.view)));
	const items = [...wares, ...services, ...leave, {...lookItem(asking), note: boss}];
	return {
		...LOOKING,
		id: `camp ${run.stall.length}`,
		title: `What do you buy? ${run.gold} gold`,
		items: inColumns(items, asking),
	};
}

export function followerMenu(
	asking: Asked,
	answers: readonly Answer[],
	{kind: deed, price}: Exclude<PendingPick, {kind: 'offers'}>,
): ChoiceMenu {
	const {content, run} = asking.view;
	const followers = choiceItems(asking).flatMap((item, place): MenuItem[] => {
		const means = answers[place]?.means;
		if (means?.kind !== 'follower') return [];
		const {follower} = means;
		const now = quickFirst(callText(content, follower));
		const next = {...follower, rank: follower.rank + Number(deed === 'promote')};
		const name = nameOfFollower(content, follower);
		const warning = {title: `Dismiss ${name}?`, text: `${now}. ${follower.name} will not come back.`, stay: 'Keep'};
		const text = deed === 'promote' ? improvement(now, quickFirst(callText(content, next))) : now;
		return [
			{
				...item,
				label: name + '★'.repeat(follower.rank),
				shade: shadeOf(content, follower),
				detail: readable(text, () => followerCard(content, next)),
				pick: deed === 'dismiss' ? confirmed(asking, {...item, label: 'Dismiss'}, warning) : item.pick,
			},
		];
	});
	const look = lookItem(asking);
	return {
		...LOOKING,
		id: `${deed} ${run.picks.length}`,
		title: `Whom do you ${deed}?`,
		aside: price > 0 && tint('gold', `${price} gold`),
		items: inColumns([look, ...followers, ...passItems(asking)], asking),
	};
}

/** Such as `Deal 5→8 to all`, unless more than the numbers has changed. */
function improvement(before: string, after: string): Row {
	const [old, words] = [before.split(' '), after.split(' ')];
	const wording = (text: string): string => text.replaceAll(/\d+(\.\d+)?/g, '');
	if (wording(before) !== wording(after)) return row(after, quiet(` (now: ${before})`));
	const parts = words.map((word, place) =>
		word === old[place] ? word : row(quiet(`${old[place]?.replace(/[,.]$/, '') ?? ''}→`), bold('good', word)),
	);
	return joined(parts, ' ');
}

export function onwardMenu(asking: Asked): ChoiceMenu {
	const items = choiceItems(asking, () => ({hotkey: undefined, note: aftermathOf(asking.view)}));
	return {
		title: 'Onward',
		items: [...items, {...lookItem(asking), detail: undefined, note: quiet('Your relics, knight and difficulty')}],
	};
}

function aftermathOf({run, fight}: UprisingView): Part {
	if (fight?.outcome === 'won') {
		return fight.kind === 'war' ? 'Each fighter who was called and still stands is promoted.' : 'The way is clear.';
	}
	// The smallest clan loses nobody, so its latest loss may be an old one.
	const lost = fight?.kind !== 'duel' && run.clan.length > FEWEST_FOLLOWERS ? run.story.departed.at(-1) : undefined;
	const stayed = lost ? ` ${lost.name} stays behind to cover the retreat.` : '';
	return tint('bad', `A candle goes out, which leaves ${run.candles}.${stayed}`);
}

const LOOKING = {initial: 'look', keyed: true} as const;

function lookItem({controls}: Asked): MenuItem {
	return {
		id: 'look',
		label: 'Think it over',
		hotkey: ' ',
		detail: quiet('Read all this in full'),
		pick: controls.showDetails,
	};
}

function passItems(asking: Asked, note?: Part): MenuItem[] {
	return choiceItems(asking, () => ({hotkey: asking.keys.no, note})).filter(({id}) => id === 'pass');
}

/** What cannot be had stays in sight, dimmed, and does nothing. */
function ifOffered({prompt, controls}: Asked, item: Omit<MenuItem, 'pick'>): MenuItem {
	if (prompt.choices.some(({id}) => id === item.id)) return {...item, pick: () => controls.choose(item.id)};
	const detail = row(item.detail).map(piece => ({...piece, tone: 'faint' as const}));
	return {...item, shade: 'faint', detail, pick: () => undefined};
}

function offerItem(asking: Asked, offer: Offer): MenuItem {
	const {content, run} = asking.view;
	const card = offerCard(content, offer);
	const text = quickFirst(offerText(content, offer));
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

function pricePart({view}: Asked, price: number): Part {
	return price <= view.run.gold ? bold('gold', `${price}g`) : tint('faint', `${price}g`);
}

/** Lines up the texts, and numbers the items that have no key. A text that its row cuts becomes the item's note. */
function inColumns(items: readonly MenuItem[], {view, columns}: Asked): MenuItem[] {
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
