// Whatever can be read in full: a follower, a relic, an offer, a door, a knight or a difficulty.

import {ABILITY_LABELS, ABILITY_NAMES} from '../../domain/arena/abilities.js';
import {HANDLING_THRESHOLD, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {itemAt} from '../../domain/lists.js';
import {nameOfDoor, nameOfFollower, nameOfOffer} from '../../domain/uprising/choices.js';
import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {troopOf} from '../../domain/uprising/fight/armies.js';
import {foeUnit} from '../../domain/uprising/fight/effects.js';
import {guardOf} from '../../domain/uprising/fight/turn.js';
import {
	CANDLE_HEALTH,
	LARGEST_HAND,
	MOST_CALLS,
	MOST_EAGER,
	OVEN_HEALING,
	RALLY_CALLS,
} from '../../domain/uprising/numbers.js';
import {followerOf, powerOfFollower, ransomOf, scaleOf, tradeOf} from '../../domain/uprising/queries.js';
import type {Door, Follower, Offer, Source, UprisingView} from '../../domain/uprising/shapes.js';
import type {Rule} from '../../domain/uprising/vocabulary.js';
import {capitalised, counted, fromTo, listed} from '../../domain/words.js';
import type {Voice} from './amount-text.js';
import type {Card} from './card.js';
import {foeMoves, foeRules} from './foe-text.js';
import {describeOutcomes} from './outcome-text.js';
import {describeEffects, describeRules} from './rule-text.js';
import {glossary} from './status-text.js';

type Person = Pick<Follower, 'trade'> & Partial<Pick<Follower, 'rank' | 'eager' | 'growth'>>;

const ABILITY_USES = {
	strength: 'hit harder and more often',
	constitution: 'take less',
	dexterity: 'dodge',
	charisma: 'last longer',
} as const;

/** Each of these fits one row of the smallest screen. */
export const RALLY = `Call nobody to rally: next turn ${LARGEST_HAND} step forward, and you have ${RALLY_CALLS} calls`;
export const CALL_LIMITS = `At most ${LARGEST_HAND} step forward and ${MOST_CALLS} are called, and one is always left out`;
export const CANDLE_GIFT = `At the last camp, each lit candle gives the knight ${CANDLE_HEALTH} greatest health`;

export const EAGERNESS = `Whoever is passed over for another grows eager, up to ${MOST_EAGER} times. Each is one more star for their next call, in any fight`;

const RANK_NAMES = ['Recruit', 'Veteran', 'Hero', 'Legend'] as const;

/** What a follower does, in as few words as can be. */
export function callText(content: Content, {trade, rank = 0, eager = 0, growth = 0}: Person, scale = 1): string {
	const {rules, quick, once} = entryOf(content.trades, trade);
	const voice: Voice = {content, bearer: 'you', power: powerOfFollower({rank, eager}), scale, known: {growth}};
	const marks = [quick && 'Quick', once && 'Once a fight'].filter(mark => typeof mark === 'string');
	return [...describeRules(rules, voice, {passing: true}), ...marks].join('. ');
}

export function followerCard(content: Content, follower: Follower | Person, scale = 1): Card {
	const {name, quick, rules} = tradeOf(content, follower);
	return {
		title: 'name' in follower ? nameOfFollower(content, follower) : name,
		lines: [
			callText(content, follower, scale),
			...eagernessOf(content, follower, scale),
			...(quick ? ["A quick call does not use up the turn's call", CALL_LIMITS] : limitsOf(rules)),
			...glossary(content, rules, scale),
			standingText(content, follower),
		],
	};
}

function eagernessOf(content: Content, follower: Person, scale: number): string[] {
	const {eager = 0} = follower;
	if (eager === 0) return [];
	const usual = callText(content, {...follower, eager: 0}, scale);
	return [`Eager ${eager} of ${MOST_EAGER}, from being passed over, until called. After that: ${usual}`];
}

/** Its rarity, rank and family, and what those make it in a war. */
export function standingText(content: Content, follower: Person): string {
	const {family, rarity} = tradeOf(content, follower);
	const {rank = 0} = follower;
	const troop = family === 'civilian' ? undefined : troopOf(family, rank);
	const standing = [rarity, rank > 0 && itemAt(RANK_NAMES, rank).toLowerCase(), family].filter(Boolean).join(' ');
	return `${capitalised(standing)}: ${troop ? `${troop.health} health and ${troop.attack} attack in a war` : 'does not march to war'}`;
}

export function relicText(content: Content, id: string, growth = 0, scale = 1): string {
	const {rules, whenFound} = entryOf(content.relics, id);
	const found = whenFound ? [`When found: ${describeOutcomes(whenFound, content).toLowerCase()}`] : [];
	return [...describeRules(rules, {content, bearer: 'you', scale, known: {growth}}), ...found].join('. ');
}

export function relicCard(content: Content, id: string, growth = 0, scale = 1): Card {
	const {name, rarity, rules = []} = entryOf(content.relics, id);
	const kind = rarity ? [`${capitalised(rarity)} relic`] : [];
	return {
		title: name,
		lines: [relicText(content, id, growth, scale), ...limitsOf(rules), ...glossary(content, rules, scale), ...kind],
	};
}

/** What Guard does in the fight at hand. */
export function guardText(view: UprisingView): string {
	const {content, run, fight} = view;
	return fight
		? capitalised(
				describeEffects(guardOf(view, fight), {content, bearer: 'you', scale: scaleOf(fight), known: {act: run.act}}),
			)
		: '';
}

export function weaponText(weapon: WeaponName): string {
	const {damage, swings, needs} = WEAPONS[weapon];
	const handling = needs ? `, halved unless ${ABILITY_LABELS[needs]} is above ${HANDLING_THRESHOLD}` : '';
	return `${swings > 1 ? `${swings} swings of ` : ''}${fromTo(damage)} damage${handling}`;
}

export function wareText(content: Content, id: string): string {
	const {gear} = entryOf(content.wares, id);
	const raised = ABILITY_NAMES.filter(name => gear.effects[name] !== 0);
	const gains = listed(raised.map(name => `${gear.effects[name]} ${ABILITY_LABELS[name]}`));
	const use = `to ${listed(raised.map(name => ABILITY_USES[name]))}`;
	if (gear.kind !== 'potion') return `Your champion gains ${gains}, ${use}`;
	return `${gains} for ${counted(gear.rounds, 'round')} of a duel, ${use}`;
}

export function offerText(content: Content, offer: Offer): string {
	if (offer.kind === 'follower') return callText(content, offer.follower);
	if (offer.kind === 'weapon') return `For your champion: ${weaponText(offer.weapon)}`;
	return offer.kind === 'relic' ? relicText(content, offer.id) : wareText(content, offer.id);
}

export function offerCard(content: Content, offer: Offer): Card {
	if (offer.kind === 'follower') return followerCard(content, offer.follower);
	if (offer.kind === 'relic') return relicCard(content, offer.id);
	return {title: nameOfOffer(content, offer), lines: [offerText(content, offer)]};
}

/** What lies behind a door, in a few words. */
export function doorText(content: Content, door: Door): string {
	if (door.kind === 'oven') return `Heal ${Math.round(100 * OVEN_HEALING)}% of your health, or promote a follower`;
	if (door.kind === 'captive')
		return `A ${itemAt(RANK_NAMES, door.rank).toLowerCase()}, for ${ransomOf(door)} gold: ${callText(content, door)}`;
	if (door.kind === 'event') return 'A bargain, which you may refuse';
	const healths = door.foes.map(id => {
		const foe = foeOf(content, id);
		return foeUnit(id, 'health' in foe ? foe.health : 0, door.power).health;
	});
	return `${healths.join(' + ')} health. Win ${door.gold} gold${door.kind === 'elite' ? ', a relic' : ''} and ${door.family === 'archer' ? 'an' : 'a'} ${door.family ?? 'follower'}`;
}

export function doorCard(content: Content, door: Door): Card {
	const title = nameOfDoor(content, door);
	if (door.kind === 'captive') return {title, lines: followerCard(content, door).lines};
	if (door.kind === 'event') {
		const {options} = entryOf(content.events, door.event);
		return {title, lines: options.map(option => `${option.label}: ${describeOutcomes(option.do, content)}`)};
	}
	const told =
		door.kind === 'oven'
			? []
			: [...new Set(door.foes)].map(kind => {
					const foe = {kind, power: door.power};
					const round = foeMoves(content, foe).join('; then ');
					return [`${foeOf(content, kind).name}: ${round}`, ...foeRules(content, foe)].join('. ');
				});
	return {title, lines: [doorText(content, door), ...told]};
}

export function knightCard(content: Content, id: string): Card {
	const {name, health, strike, guard, rules, clan} = entryOf(content.knights, id);
	const voice: Voice = {content, bearer: 'you'};
	return {
		title: name,
		lines: [
			...describeRules(rules, voice),
			`${health} health. Strike: attack for ${strike}, and ${strike} more in each later act. Guard: ${describeEffects(guard, voice)}`,
			`Starts with: ${clan.map(trade => entryOf(content.trades, trade).name).join(', ')}`,
			...limitsOf(rules),
			...glossary(content, rules, 1),
		],
	};
}

/** The rule that this difficulty adds to those before it. */
export function difficultyText(content: Content, difficulty: number, act?: number, scale = 1): string {
	const {you, foes, start} = itemAt(content.difficulties, difficulty - 1);
	const known = act === undefined ? {} : {act};
	const ofFoes = describeRules(foes, {content, bearer: 'it', known, scale});
	return [
		...describeRules(you, {content, bearer: 'you', known, scale}),
		...ofFoes.map(rule => `Every foe, ${rule.charAt(0).toLowerCase()}${rule.slice(1)}`),
		...(start ? [`At the start: ${describeOutcomes(start, content).replace(/^./, first => first.toLowerCase())}`] : []),
	].join('. ');
}

export function nameOfSource({content, run}: UprisingView, {kind, id, follower}: Source): string {
	switch (kind) {
		case 'follower':
			return follower === undefined ? entryOf(content.trades, id).name : followerOf(run, follower).name;
		case 'relic':
			return entryOf(content.relics, id).name;
		case 'status':
			return entryOf(content.statuses, id).name;
		case 'knight':
			return entryOf(content.knights, id).name;
		case 'foe':
			return foeOf(content, id).name;
		case 'difficulty':
			// Alone, a name such as Well Done would read as praise.
			return `Difficulty ${id}`;
	}
}

/** For rules that bring more forward or grant a call, which the limits of a turn can make useless. */
function limitsOf(rules: readonly Rule[]): string[] {
	const isLimited = rules.some(rule => rule.do.some(({verb}) => verb === 'draw' || verb === 'callAgain'));
	return isLimited ? [CALL_LIMITS] : [];
}
