// What changes a run between fights: gains, losses and the rule of each of the road's verbs.

import {added} from '../../arena/abilities.js';
import type {Draft} from '../draft.js';
import {entryOf} from '../entries.js';
import {changeGold} from '../fight/effects.js';
import {capped} from '../fight/quantities.js';
import {CANDLES, FEWEST_FOLLOWERS, HIGHEST_RANK} from '../numbers.js';
import type {Follower, Offer, PendingPick, Run} from '../shapes.js';
import type {Outcome, WithVerb} from '../vocabulary.js';
import {always, canTake, followerOffers, type Luck, newFollower, relicOffers} from './offers.js';

type Verb = Outcome['verb'];
type VerbRule<Word extends Verb> = (draft: Draft, outcome: WithVerb<Outcome, Word>, luck: Luck) => void;

/** More choices than this in a row could only come from relics that offer relics without end. */
const MOST_PICKS = 12;

const VERBS: {readonly [Word in Verb]: VerbRule<Word>} = {
	earn: (draft, {amount}) => changeGold(draft, amount),
	spend: (draft, {amount}) => changeGold(draft, -amount),
	heal: (draft, {amount}) => changeHealth(draft, amount),
	bleed: (draft, {amount}) => changeHealth(draft, -amount),
	toughen: (draft, {amount}) => changeMaxHealth(draft, amount),
	weaken: (draft, {amount}) => changeMaxHealth(draft, -amount),
	train(draft, {ability, amount}) {
		const {champion} = draft.run;
		draft.run.champion = {
			...champion,
			basic: added(champion.basic, {[ability]: champion.basic[ability] < 99 ? amount : 0}),
		};
		draft.emit({type: 'trained', ability, amount});
	},
	recruit: (draft, {trade}, luck) =>
		take(draft, {kind: 'follower', follower: newFollower(draft, trade, luck.dice), price: 0}, luck),
	find: (draft, {relic}, luck) => take(draft, {kind: 'relic', id: relic, price: 0}, luck),
	offerFollowers: (draft, {rarity}, luck) => offer(draft, followerOffers(draft, always(rarity), luck)),
	offerRelics: (draft, {rarity}, luck) => offer(draft, relicOffers(draft, always(rarity), luck, 2)),
	promote: draft => queue(draft, {kind: 'promote', price: 0}),
	dismiss: draft => queue(draft, {kind: 'dismiss', price: 0}),
	copy: draft => queue(draft, {kind: 'copy', price: 0}),
	relight: draft => changeCandles(draft, Number(draft.run.candles < CANDLES)),
	snuff: draft => changeCandles(draft, -Number(draft.run.candles > 1)),
};

export function bringAbout(draft: Draft, outcomes: readonly Outcome[], luck: Luck): void {
	for (const outcome of outcomes) (VERBS[outcome.verb] as VerbRule<Verb>)(draft, outcome, luck);
}

/** Whether every price among these outcomes can be paid in full. */
export function canAfford(run: Run, outcomes: readonly Outcome[]): boolean {
	return outcomes.every(outcome => {
		if (outcome.verb === 'spend') return outcome.amount <= run.gold;
		if (outcome.verb === 'bleed') return outcome.amount < run.health;
		if (outcome.verb === 'weaken') return outcome.amount < run.maxHealth;
		return outcome.verb !== 'snuff' || run.candles > 1;
	});
}

export function queue(draft: Draft, pick: PendingPick): void {
	if (draft.run.picks.length < MOST_PICKS) draft.run.picks = [...draft.run.picks, pick];
}

export function offer(draft: Draft, offers: readonly Offer[]): void {
	if (offers.length > 0) queue(draft, {kind: 'offers', offers});
}

/** Does nothing with an offer that cannot be taken. */
export function take(draft: Draft, taken: Offer, luck: Luck): void {
	if (!canTake(draft, taken)) return;
	const {run, content} = draft;
	run.gold -= taken.price;
	if (taken.kind === 'follower') run.clan = [...run.clan, taken.follower];
	else if (taken.kind === 'weapon') run.champion = {...run.champion, weapon: taken.weapon};
	else if (taken.kind === 'relic') run.relics = [...run.relics, {id: taken.id, growth: 0}];
	else equip(draft, taken.id);
	draft.emit({type: 'gained', offer: taken});
	if (taken.kind === 'relic') bringAbout(draft, entryOf(content.relics, taken.id).whenFound ?? [], luck);
}

/** The followers to whom something can be done. */
export function candidatesFor({clan}: Run, deed: 'promote' | 'dismiss' | 'copy'): readonly Follower[] {
	if (deed === 'promote') return clan.filter(({rank}) => rank < HIGHEST_RANK);
	return deed === 'dismiss' && clan.length <= FEWEST_FOLLOWERS ? [] : clan;
}

export function promote(draft: Draft, ids: readonly number[]): void {
	const followers = candidatesFor(draft.run, 'promote').flatMap(({id}) => (ids.includes(id) ? id : []));
	if (followers.length === 0) return;
	draft.run.clan = draft.run.clan.map(each => (followers.includes(each.id) ? {...each, rank: each.rank + 1} : each));
	draft.emit({type: 'promoted', followers});
}

export function partWith(draft: Draft, follower: Follower, why: 'lost' | 'dismissed'): void {
	const {run, fight} = draft;
	const {id, name, trade} = follower;
	run.clan = run.clan.filter(each => each.id !== id);
	run.story = {...run.story, departed: [...run.story.departed, {name, trade, why, act: run.act}]};
	// A fight that is still on show must not name someone who has gone.
	for (const list of ['hand', 'called', 'pile', 'spent'] as const) {
		if (fight) fight[list] = fight[list].filter(each => each !== id);
	}
	draft.emit({type: 'departed', follower, why});
}

/** Nothing on the road takes the knight's last point of health. */
export function changeHealth(draft: Draft, by: number): void {
	const {health, maxHealth} = draft.run;
	draft.run.health = Math.max(1, Math.min(maxHealth, health + by));
	draft.emit({type: 'health', change: draft.run.health - health});
}

export function changeCandles(draft: Draft, change: number): void {
	if (change === 0) return;
	draft.run.candles += change;
	draft.emit({type: 'candles', change});
}

function changeMaxHealth(draft: Draft, by: number): void {
	const {run} = draft;
	const change = Math.max(1, capped(run.maxHealth + by)) - run.maxHealth;
	run.maxHealth += change;
	run.health = Math.min(run.maxHealth, run.health + Math.max(0, change));
	draft.emit({type: 'maxHealth', change});
}

function equip({run, content}: Draft, id: string): void {
	const {gear} = entryOf(content.wares, id);
	if (gear.kind === 'potion') {
		run.potions = [...run.potions, id];
	} else {
		const kept = run.champion.gear.filter(worn => gear.kind === 'belt' || worn.kind !== gear.kind);
		run.champion = {...run.champion, gear: [...kept, gear]};
	}
}
