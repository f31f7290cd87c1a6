// One turn, in every kind of fight. Nothing here rolls a die: chance comes before the choice, in `chance.ts`.

import type {PlayerState} from '../../arena/shapes.js';
import {itemAt, pairOf, withSide} from '../../lists.js';
import type {Draft} from '../draft.js';
import {entryOf, foeOf} from '../entries.js';
import {HAND, LARGEST_HAND, MOST_CALLS, MOST_TURNS, RALLY_CALLS} from '../numbers.js';
import {followerOf, isAvailable, isKnightsFight, standingFoes, tradeOf, unitOf} from '../queries.js';
import type {Fight, RunView} from '../shapes.js';
import type {Effect} from '../vocabulary.js';
import {empowered, lossesOf} from './armies.js';
import {settleEagerness} from './eagerness.js';
import {notePeak, resolverFor} from './effects.js';
import type {Resolver} from './resolver.js';
import {rulesOf} from './rulebook.js';
import {markForUndo} from './undo.js';

export type Play =
	| {readonly kind: 'call'; readonly follower: number}
	| {readonly kind: 'drink'; readonly ware: string}
	| {readonly kind: 'strike' | 'guard' | 'flee'};

export function isSamePlay(one: Play, other: Play): boolean {
	if (one.kind === 'call') return other.kind === 'call' && one.follower === other.follower;
	if (one.kind === 'drink') return other.kind === 'drink' && one.ware === other.ware;
	return one.kind === other.kind;
}

const STRIKE: readonly Effect[] = [{verb: 'attack'}];

/** The one list of legal plays, for menus, bots and fuzzers. */
export function playsOf({content, run}: RunView, fight: Fight): Play[] {
	const plays: Play[] = [];
	for (const follower of roomForCalls(fight) > 0 ? fight.hand : []) {
		if (fight.called.includes(follower) || !isAvailable(fight, follower)) continue;
		if (fight.callsLeft > 0 || tradeOf(content, followerOf(run, follower)).quick) plays.push({kind: 'call', follower});
	}
	if (fight.kind === 'duel') for (const ware of new Set(run.potions)) plays.push({kind: 'drink', ware});
	plays.push({kind: 'strike'});
	if (!fight.forbidden.includes('guard')) plays.push({kind: 'guard'});
	if (!fight.forbidden.includes('flee') && isKnightsFight(fight) && fight.kind !== 'boss') plays.push({kind: 'flee'});
	return plays;
}

/**
 * A turn has only so many calls, whether quick or not, and they never take in all who step forward. However many extra calls a
 * clan has, a turn is still a choice.
 */
export function roomForCalls({hand, called, draws}: Fight): number {
	return Math.max(1, Math.min(MOST_CALLS, hand.length + Math.max(0, draws) - 1)) - called.length;
}

/** The calls that are left, as far as there is room for them. */
export function usableCalls(fight: Fight): number {
	return Math.min(fight.callsLeft, roomForCalls(fight));
}

/** What Guard does in this fight. */
export function guardOf({content, run}: RunView, {kind}: Fight): readonly Effect[] {
	return kind === 'war' ? content.holdTheLine : entryOf(content.knights, run.knight).guard;
}

export function openFight(draft: Draft): void {
	const resolver = resolverFor(draft);
	beginTurn(resolver);
	// After the turn's start, or a shield given here would fade at once.
	for (const who of [0, ...standingFoes(draft.battle)]) resolver.fire('fightStart', who);
	if (isDecided(draft)) endFight(resolver);
}

/** Runs a play up to the next choice or roll of the dice. */
export function play(draft: Draft, chosen: Play): void {
	const resolver = resolverFor(draft);
	if (chosen.kind !== 'call' && chosen.kind !== 'drink') {
		finishTurn(resolver, chosen.kind);
		return;
	}
	if (chosen.kind === 'call') call(resolver, chosen.follower);
	else drink(draft, chosen.ware);
	if (isDecided(draft)) endFight(resolver);
}

export function makeMove(resolver: Resolver, who: number): void {
	const {draft} = resolver;
	const {kind, move} = unitOf(draft.battle, who);
	const {moves} = foeOf(draft.content, kind);
	draft.changeUnit(who, {move: (move + 1) % moves.length});
	draft.emit({type: 'moved', who, move});
	resolver.hear(
		{kind: 'foe', id: kind, rule: {on: 'call', do: itemAt(moves, move).do}, follower: undefined},
		who,
		{},
		true,
	);
}

function call(resolver: Resolver, id: number): void {
	const {draft} = resolver;
	const fight = draft.battle;
	const follower = followerOf(draft.run, id);
	const {family, quick, once} = tradeOf(draft.content, follower);
	markForUndo(draft);
	fight.called = [...fight.called, id];
	if (!quick) fight.callsLeft--;
	if (once) fight.spent = [...fight.spent, id];
	draft.emit({type: 'called', follower: id});
	for (const listener of rulesOf(draft.content, follower, 'call')) resolver.hear(listener, 0, {}, true);
	for (const who of [0, ...standingFoes(fight)]) resolver.fire('called', who, {family});
}

function drink(draft: Draft, ware: string): void {
	const {run, battle: fight} = draft;
	const {gear} = entryOf(draft.content.wares, ware);
	run.potions = run.potions.toSpliced(run.potions.indexOf(ware), 1);
	if (fight.players && gear.kind === 'potion') {
		// The Arena counts a potion's rounds from the start of the battle.
		const drunk = {...gear, rounds: fight.turn + gear.rounds - 1};
		const champion: PlayerState = {...fight.players[0], gear: [...fight.players[0].gear, drunk]};
		fight.players = withSide(fight.players, 0, champion);
	}
	draft.emit({type: 'drank', ware});
}

function finishTurn(resolver: Resolver, act: 'strike' | 'guard' | 'flee'): void {
	const {draft} = resolver;
	const fight = draft.battle;
	fight.undo = null;
	const goesOn = (part: () => void): boolean => {
		resolver.renew();
		part();
		return !isDecided(draft);
	};
	const foeActs = (who: number): boolean =>
		goesOn(() => {
			if (unitOf(fight, who).health > 0) resolver.fire('turnStart', who);
			// If a burn has just felled it, this is whatever rose in its place.
			if (unitOf(fight, who).health > 0) makeMove(resolver, who);
		});
	const undecided =
		goesOn(() => hearTheWaiting(resolver)) &&
		goesOn(() => takeAction(resolver, act)) &&
		standingFoes(fight).every(foeActs);
	if (undecided && act === 'flee') {
		endFight(resolver, 'fled');
		return;
	}
	if (!undecided || !goesOn(() => endTurn(resolver))) {
		endFight(resolver);
		return;
	}
	if (fight.turn >= MOST_TURNS) {
		endFight(resolver, 'lost');
		return;
	}
	closeTurn(draft);
	if (!goesOn(() => beginTurn(resolver))) endFight(resolver);
}

function hearTheWaiting(resolver: Resolver): void {
	const {content, run, battle} = resolver.draft;
	for (const id of battle.hand) {
		if (battle.called.includes(id) || !isAvailable(battle, id)) continue;
		for (const listener of rulesOf(content, followerOf(run, id), 'waiting')) resolver.hear(listener, 0);
	}
}

function takeAction(resolver: Resolver, act: 'strike' | 'guard' | 'flee'): void {
	const {draft} = resolver;
	const {knight} = draft.run;
	if (draft.battle.kind === 'war') resolver.fixedLosses = lossesOf(draft.battle, 0);
	draft.emit({type: 'acted', act});
	if (act === 'flee') return;
	const effects = act === 'strike' ? STRIKE : guardOf(draft, draft.battle);
	resolver.hear({kind: 'knight', id: knight, rule: {on: 'call', do: effects}, follower: undefined}, 0, {}, true);
	if (act === 'guard') for (const who of [0, ...standingFoes(draft.battle)]) resolver.fire('guarded', who);
}

function endTurn(resolver: Resolver): void {
	const {draft} = resolver;
	const fight = draft.battle;
	resolver.fixedLosses = undefined;
	for (const who of [0, ...standingFoes(fight)]) resolver.fire('turnEnd', who);
	if (fight.kind !== 'war' || isDecided(draft)) return;
	const {armies} = fight;
	fight.armies = pairOf(side => empowered(armies[side]));
	draft.emit({type: 'powerGained'});
}

function closeTurn(draft: Draft): void {
	const fight = draft.battle;
	notePeak(draft, 'hits', fight.hits);
	notePeak(draft, 'calls', fight.called.length);
	fight.past = [...fight.past, {called: fight.called, dealt: fight.dealt}];
	settleEagerness(draft);
}

function beginTurn(resolver: Resolver): void {
	const {draft} = resolver;
	const fight = draft.battle;
	const rallies = fight.turn > 0 && fight.called.length === 0;
	fight.turn++;
	fight.hand = fight.called = [];
	fight.hits = fight.dealt = 0;
	fight.callsLeft = rallies ? RALLY_CALLS : 1;
	// Whoever was drawn or scared off after your side acted counts towards this turn.
	fight.draws += rallies ? LARGEST_HAND : HAND;
	if (rallies) draft.emit({type: 'rallied'});
	resolver.fire('turnStart', 0);
}

function isDecided({battle}: Draft): boolean {
	return battle.us.health === 0 || battle.foes.every(foe => foe.health === 0);
}

function endFight(resolver: Resolver, forced?: Fight['outcome']): void {
	const {draft} = resolver;
	const fight = draft.battle;
	const outcome = forced ?? (fight.us.health === 0 ? 'lost' : 'won');
	resolver.renew();
	if (outcome === 'won') resolver.fire('won', 0);
	closeTurn(draft);
	fight.outcome = outcome;
	fight.undo = null;
	if (isKnightsFight(fight)) draft.run.health = fight.us.health;
	draft.emit({type: 'fightOver'});
}
