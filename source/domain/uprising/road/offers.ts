// What is offered, after a fight or at camp.

import {fits} from '../../arena/gear.js';
import {type Dice, pick, shuffled} from '../../dice.js';
import {weakMemo} from '../../memo.js';
import type {Draft} from '../draft.js';
import {entryOf, MOST_FOLLOWERS, type RaidRow, type Relic, type Table} from '../entries.js';
import {OFFERS, PRICES, RECENT_RELICS} from '../numbers.js';
import {appliesIn} from '../queries.js';
import type {Follower, Offer, Run} from '../shapes.js';
import {type Family, RARITIES, type Rarity} from '../vocabulary.js';

/** The chance in a run, and what it must not bring up. */
export type Luck = {readonly dice: Dice; readonly withheld: readonly string[]};
export type RarityOdds = Pick<RaidRow, 'rare' | 'uncommon'>;

type Rarities = Table<{readonly rarity?: Rarity | undefined}>;
type ByRarity = Readonly<Record<Rarity, readonly string[]>>;

const STALL_ODDS: RarityOdds = {rare: 20, uncommon: 45};
const STALL = {followers: 2, relics: 2, gear: 2, potions: 1} as const;

const sortedTables = weakMemo<ByRarity>();

export function always(rarity: Rarity): RarityOdds {
	return {rare: rarity === 'rare' ? 100 : 0, uncommon: rarity === 'uncommon' ? 100 : 0};
}

function idsByRarity(entries: Rarities): ByRarity {
	const of = (rarity: Rarity): string[] => Object.keys(entries).filter(id => entries[id]?.rarity === rarity);
	return sortedTables(entries, () => ({common: of('common'), uncommon: of('uncommon'), rare: of('rare')}));
}

/** What is withheld is swapped with no further roll, so a seed deals nearly the same whatever feats its player has. */
export function drawEntry(
	entries: Rarities,
	odds: RarityOdds,
	taken: readonly string[],
	{dice, withheld}: Luck,
): string | undefined {
	const face = dice.between(1, 100);
	const wanted = face <= odds.rare ? 'rare' : face <= odds.rare + odds.uncommon ? 'uncommon' : 'common';
	const number = dice.between(0, 2 ** 20);
	const ids = idsByRarity(entries);
	for (const rarity of [wanted, 'uncommon', ...RARITIES] as const) {
		const all = ids[rarity].filter(id => !taken.includes(id));
		const open = all.filter(id => !withheld.includes(id));
		const first = all[number % all.length];
		if (first !== undefined && open.includes(first)) return first;
		if (open.length > 0) return open[Math.floor(number / all.length) % open.length];
	}
	return undefined;
}

/**
 * With a star for each act that is over, so that a newcomer is worth a place among veterans. Its name is one that nobody
 * in the clan or on offer has, and while there are any, one that nobody has had.
 */
export function newFollower(draft: Draft, trade: string, dice: Dice, others: readonly Follower[] = []): Follower {
	const {clan, story, stall, picks} = draft.run;
	const offered = [...stall, ...picks.flatMap(each => (each.kind === 'offers' ? each.offers : []))];
	const living = [...clan, ...others, ...offered.flatMap(offer => (offer.kind === 'follower' ? offer.follower : []))];
	const without = (names: readonly string[], bearers: readonly {name: string}[]): readonly string[] => {
		const borne = new Set(bearers.map(({name}) => name));
		const left = names.filter(name => !borne.has(name));
		return left.length > 0 ? left : names;
	};
	const names = without(without(without(draft.content.names, [...clan, ...others]), living), story.departed);
	return {id: draft.run.nextFollower++, name: pick(names, dice), trade, rank: draft.run.act - 1, eager: 0, growth: 0};
}

export function followerOffers(
	draft: Draft,
	odds: RarityOdds,
	luck: Luck,
	number: number = OFFERS,
	family?: Family,
): Offer[] {
	const {trades} = draft.content;
	const others = family ? Object.keys(trades).filter(id => trades[id]?.family !== family) : [];
	const followers: Follower[] = [];
	for (const trade of drawEntries(trades, odds, others, luck, number)) {
		followers.push(newFollower(draft, trade, luck.dice, followers));
	}
	return followers.map(follower => ({kind: 'follower', follower, price: 0}));
}

export function relicOffers({content, run}: Draft, odds: RarityOdds, luck: Luck, number: number = OFFERS): Offer[] {
	const useless =
		run.stage === 'lastCamp'
			? Object.keys(content.relics).filter(id => !helpsAgainstBoss(entryOf(content.relics, id)))
			: [];
	// A rarity that is promised matters more than variety.
	const barred = [...run.relics.map(({id}) => id), ...useless];
	const isFreshAndRare = ([id, {rarity}]: [string, Relic]): boolean =>
		rarity === 'rare' && ![...barred, ...run.recent, ...luck.withheld].includes(id);
	const runsShort = odds.rare === 100 && Object.entries(content.relics).filter(isFreshAndRare).length < number;
	const drawn = drawEntries(content.relics, odds, runsShort ? barred : [...barred, ...run.recent], luck, number);
	run.recent = [...run.recent, ...drawn].slice(
		-Math.min(RECENT_RELICS, Math.ceil(Object.keys(content.relics).length / 4)),
	);
	return drawn.map(id => ({kind: 'relic', id, price: 0}));
}

/** One that grows by winning has no wins left to grow by. */
function helpsAgainstBoss({rules = [], whenFound}: Relic): boolean {
	if (rules.some(rule => rule.on === 'won' && rule.do.some(({verb}) => verb === 'grow'))) return false;
	return whenFound !== undefined || rules.some(rule => rule.on !== 'won' && appliesIn(rule, 'boss'));
}

/** Gear is of no use after the last duel. */
export function stallOf(draft: Draft, luck: Luck): Offer[] {
	const {content, run} = draft;
	const people = [
		...followerOffers(draft, STALL_ODDS, luck, STALL.followers),
		...relicOffers(draft, STALL_ODDS, luck, run.stage === 'lastCamp' ? OFFERS : STALL.relics),
	];
	const wares = shuffled(Object.entries(content.wares), luck.dice)
		.filter(([, {act = run.act}]) => act === run.act && run.stage === 'camp')
		.map(([id, {gear, price}]) => ({isPotion: gear.kind === 'potion', offer: {kind: 'ware', id, price} as const}));
	const stall = [
		...people.map(offer => ({...offer, price: priceOf(draft, offer)})),
		...wares
			.filter(ware => !ware.isPotion)
			.slice(0, STALL.gear)
			.map(ware => ware.offer),
		...wares
			.filter(ware => ware.isPotion)
			.slice(0, STALL.potions)
			.map(ware => ware.offer),
	];
	return stall.map((offer, place) => ({...offer, shelf: {place, of: stall.length}}));
}

/** Offers as they were laid out, with a gap where one has been sold. */
export function shelvesOf(offers: readonly Offer[]): (Offer | undefined)[] {
	const length = offers[0]?.shelf?.of;
	if (length === undefined) return [...offers];
	return Array.from({length}, (_, place) => offers.find(({shelf}) => shelf?.place === place));
}

export function canTake({content, run}: Pick<Draft, 'content'> & {readonly run: Run}, offer: Offer): boolean {
	if (offer.price > run.gold) return false;
	if (offer.kind === 'follower') return run.clan.length < MOST_FOLLOWERS;
	if (offer.kind === 'relic') return !run.relics.some(({id}) => id === offer.id);
	if (offer.kind !== 'ware') return true;
	// Headgear and footwear replace what is worn.
	const {gear} = entryOf(content.wares, offer.id);
	return gear.kind !== 'belt' || fits(gear, run.champion.gear);
}

function drawEntries(
	entries: Rarities,
	odds: RarityOdds,
	taken: readonly string[],
	luck: Luck,
	number: number,
): string[] {
	const drawn: string[] = [];
	for (let left = number; left > 0; left--) {
		const id = drawEntry(entries, odds, [...taken, ...drawn], luck);
		if (id !== undefined) drawn.push(id);
	}
	return drawn;
}

function priceOf({content}: Draft, offer: Offer): number {
	if (offer.kind === 'follower')
		return PRICES.follower[entryOf(content.trades, offer.follower.trade).rarity ?? 'common'];
	return offer.kind === 'relic' ? PRICES.relic[entryOf(content.relics, offer.id).rarity ?? 'common'] : offer.price;
}
