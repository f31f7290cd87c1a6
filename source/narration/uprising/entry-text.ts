// Whatever can be read in full: a follower, a relic, a status, a foe, an offer, a door, a knight or a difficulty.

import {ABILITY_LABELS, ABILITY_NAMES} from '../../domain/arena/abilities.js';
import {HANDLING_THRESHOLD, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {extended} from '../../domain/extended.js';
import {itemAt} from '../../domain/lists.js';
import {nameOfDoor, nameOfFollower, nameOfOffer} from '../../domain/uprising/choices.js';
import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {troopOf} from '../../domain/uprising/fight/armies.js';
import {foeUnit} from '../../domain/uprising/fight/effects.js';
import {type Intent, intentOf} from '../../domain/uprising/fight/preview.js';
import {guardOf} from '../../domain/uprising/fight/turn.js';
import {LARGEST_HAND, OVEN_HEALING, PRICES, RALLY_CALLS} from '../../domain/uprising/numbers.js';
import {followerOf, powerOfRank, scaleOf, tradeOf, unitOf} from '../../domain/uprising/queries.js';
import type {Door, Follower, Offer, Source, Unit, UprisingView} from '../../domain/uprising/shapes.js';
import type {Effect, Rule} from '../../domain/uprising/vocabulary.js';
import {capitalised, counted, fromTo, listed} from '../../domain/words.js';
import type {Voice} from './amount-text.js';
import {describeEffects, describeOutcomes, describeRules} from './rule-text.js';

/** A title, and sentences without their full stops. */
export type Card = {readonly title: string; readonly lines: readonly string[]};

type Person = Pick<Follower, 'trade'> & Partial<Pick<Follower, 'rank' | 'growth'>>;

const ABILITY_USES = {
	strength: 'hit harder and more often',
	constitution: 'take less',
	dexterity: 'dodge',
	charisma: 'last longer',
} as const;

const PLACES_IN_AN_ARMY = {foe: 'to your leader', back: 'to your rear', all: 'over all'} as const;

/** Each of these fits one row of the smallest screen. */
export const RALLY = `Call nobody to rally: next turn ${LARGEST_HAND} step forward, and you have ${RALLY_CALLS} calls`;
export const CALL_LIMITS = `At most ${LARGEST_HAND} step forward, and only half of them, rounded up, can be called`;

const RANK_NAMES = ['Recruit', 'Veteran', 'Hero', 'Legend'] as const;

/** What a follower does, in as few words as can be. */
export function callText(content: Content, {trade, rank = 0, growth = 0}: Person, scale = 1): string {
	const {rules, quick, once} = entryOf(content.trades, trade);
	const voice: Voice = {content, bearer: 'you', power: powerOfRank(rank), scale, known: {growth}};
	const marks = [quick && 'Quick', once && 'Once a fight'].filter(mark => typeof mark === 'string');
	return [...describeRules(rules, voice, {passing: true}), ...marks].join('. ');
}

export function followerCard(content: Content, follower: Follower | Person, scale = 1): Card {
	const {name, quick, rules} = tradeOf(content, follower);
	return {
		title: 'name' in follower ? nameOfFollower(content, follower) : name,
		lines: [
			callText(content, follower, scale),
			...limitsOf(rules),
			...(quick ? ["A quick call does not use up the turn's call"] : []),
			...glossary(content, rules, scale),
			standingText(content, follower),
		],
	};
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

/** Without `stacks`, it tells of any number of them. */
export function statusText(content: Content, id: string, {stacks, bearer, scale = 1}: StatusOn = {}): string {
	const {rules, harmful, timed} = entryOf(content.statuses, id);
	const voice: Voice = {content, bearer: bearer ?? (harmful ? 'it' : 'you'), scale: timed ? 1 : scale, ownStatus: id};
	const text = describeRules(rules, stacks === undefined ? voice : extended(voice, {known: {stacks}})).join('. ');
	return text
		.replaceAll(/(add|subtract) its stacks/g, (_, verb) => `do that much ${verb === 'add' ? 'more' : 'less'}`)
		.replaceAll(/(equal to )?its stacks/g, 'that much')
		.replaceAll(', it ends', ', which uses it up');
}

type StatusOn = {readonly stacks?: number; readonly bearer?: Voice['bearer']; readonly scale?: number};

export function statusCard({content, fight}: UprisingView, who: number, id: string): Card {
	const stacks = fight ? (unitOf(fight, who).statuses[id] ?? 0) : 0;
	const text = statusText(content, id, {stacks, bearer: who === 0 ? 'you' : 'it', scale: scaleOf(fight)});
	const kept = fight?.kept[who === 0 ? 0 : 1].includes(id) ? ['In this fight it never fades'] : [];
	return {title: `${entryOf(content.statuses, id).name} ${stacks}`, lines: [text, ...kept]};
}

export function foeRules(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1): string[] {
	return describeRules(foeOf(content, unit.kind).rules, foeVoice(content, unit, scale));
}

/** Without the rule that only brings on a boss's second form, for a place that tells of the forms itself. */
export function rulesOfForm(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1): string[] {
	const {rules = []} = foeOf(content, unit.kind);
	const bringsNextForm = ({on, if: condition, do: effects}: Rule): boolean =>
		unit.kind in content.bosses && on === 'fell' && !condition && effects.some(({verb}) => verb === 'summon');
	const own = rules.filter(rule => !bringsNextForm(rule));
	return describeRules(own, foeVoice(content, unit, scale));
}

/** What each of its moves does, in their order and without their names. */
export function foeMoves(
	content: Content,
	unit: Pick<Unit, 'kind' | 'power'>,
	scale = 1,
	known: Voice['known'] = {},
): string[] {
	const voice = foeVoice(content, unit, scale, known);
	return foeOf(content, unit.kind).moves.map(move => describeEffects(move.do, voice));
}

/** Its rules, its moves in their order, and whatever it summons. */
export function foeCard(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1): Card {
	const {name, moves, rules = []} = foeOf(content, unit.kind);
	const told = foeMoves(content, unit, scale).map((does, place) => `${itemAt(moves, place).name}: ${does}`);
	const all = [...rules, ...moves.map((move): Rule => ({on: 'call', do: move.do}))];
	return {
		title: name,
		lines: [
			...foeRules(content, unit, scale),
			...told,
			...summonsOf(content, unit, all),
			...glossary(content, all, scale, 'it'),
		],
	};
}

function summonsOf(content: Content, {power}: Pick<Unit, 'power'>, rules: readonly Rule[]): string[] {
	const kinds = rules.flatMap(rule => rule.do).flatMap(effect => (effect.verb === 'summon' ? effect.minion : []));
	return [...new Set(kinds)].map(kind => {
		const {name, health} = entryOf(content.minions, kind);
		const summoned = foeUnit(kind, health, power);
		return `${name} has ${summoned.health} health: ${foeMoves(content, summoned).join('; then ')}`;
	});
}

/** A standing foe's next move, exactly: such as `4 + 4 damage, burn 3`. */
export function intentText(view: UprisingView, who: number): string {
	const {content, fight} = view;
	if (!fight) return '';
	const intent = intentOf(view, who);
	const {hits, pierces, effects} = intent;
	const voice = foeVoice(content, unitOf(fight, who), scaleOf(fight));
	const landing = hits.filter(hit => hit !== null);
	const blows = landing.length > 0 ? `${landing.join(' + ')} damage${pierces ? ' through any shield' : ''}` : 'a miss';
	const harm = fight.kind === 'war' ? ordersOf(intent) : hits.length > 0 && blows;
	const parts = [...[harm].flat(), effects.length > 0 && describeEffects(effects, voice)];
	return parts.filter(part => part !== false).join(', ') || 'nothing';
}

/** A rival clan's blows by where they fall. A charge that does nothing is left out. */
function ordersOf({hits, aims, pierces}: Intent): string[] {
	return Object.entries(PLACES_IN_AN_ARMY).flatMap(([aim, place]) => {
		const amounts = hits.filter((hit, number) => aims[number] === aim && (aim !== 'all' || hit !== 0));
		return amounts.length > 0
			? `${amounts.join(' + ')} ${place}${pierces && aim === 'foe' ? ' through any shield' : ''}`
			: [];
	});
}

/** What Guard does in the fight at hand. */
export function guardText(view: UprisingView): string {
	const {content, fight} = view;
	return fight
		? capitalised(describeEffects(guardOf(view, fight), {content, bearer: 'you', scale: scaleOf(fight)}))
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
		return `A ${itemAt(RANK_NAMES, door.rank).toLowerCase()}, for ${PRICES.ransom * door.rank} gold: ${callText(content, door)}`;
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
			return itemAt(content.difficulties, Number(id) - 1).name;
	}
}

function foeVoice(content: Content, {power}: Pick<Unit, 'power'>, scale: number, known: Voice['known'] = {}): Voice {
	return {content, bearer: 'it', power: power / 100, scale, known};
}

/** For rules that bring more forward or grant a call, which the limits of a turn can make useless. */
function limitsOf(rules: readonly Rule[]): string[] {
	const isLimited = rules.some(rule => rule.do.some(({verb}) => verb === 'draw' || verb === 'callAgain'));
	return isLimited ? [CALL_LIMITS] : [];
}

/** A line for each status that these rules name. */
function glossary(content: Content, rules: readonly Rule[], scale: number, giver: Voice['bearer'] = 'you'): string[] {
	const namedBy = (effect: Effect): (string | undefined)[] => [
		'status' in effect ? effect.status : undefined,
		'amount' in effect && typeof effect.amount === 'object' ? effect.amount.per : undefined,
	];
	const named = new Set(rules.flatMap(rule => [rule.if?.status, ...rule.do.flatMap(namedBy)]));
	const effects = rules.flatMap(rule => rule.do);
	const statuses = Object.entries(content.statuses).flatMap(([id, {name, harmful = false}]) => {
		const isOwn =
			!harmful || effects.some(effect => effect.verb === 'give' && effect.status === id && effect.to === 'self');
		return named.has(id)
			? `${name}. ${statusText(content, id, {scale, bearer: isOwn === (giver === 'you') ? 'you' : 'it'})}`
			: [];
	});
	const has = (verb: Effect['verb']): boolean => effects.some(effect => effect.verb === verb);
	return [...statuses, ...(has('swallow') ? ['Whoever is swallowed is out for the rest of the fight'] : [])];
}
