// The rule of each verb. The compiler demands one for every word of the vocabulary.

import {withSide} from '../../lists.js';
import type {Draft} from '../draft.js';
import {type Content, entryOf} from '../entries.js';
import {LARGEST_HAND, MOST_FOES} from '../numbers.js';
import {followerOf, isKnightsFight, powered, standingFoes, unitOf} from '../queries.js';
import type {Fight, Unit} from '../shapes.js';
import type {Effect, Target, WithVerb} from '../vocabulary.js';
import {leaderOf, type Spread} from './armies.js';
import {attack, type Blow, changeStatus, heal, hit, hurt, sideOf, strike} from './blows.js';
import {capped, type Firing, targetsOf, valueOf} from './quantities.js';
import {Resolver, sourceOf} from './resolver.js';
import {rulesOf} from './rulebook.js';

type Verb = Effect['verb'];
type VerbRule<Word extends Verb> = (resolver: Resolver, firing: Firing, effect: WithVerb<Effect, Word>) => void;

const VERBS: {readonly [Word in Verb]: VerbRule<Word>} = {
	deal: (resolver, firing, effect) => strikeOut(resolver, firing, effect, hit),
	attack(resolver, firing, effect) {
		const {kind, rule} = firing.listener;
		const isAct = rule.on === 'call' && kind !== 'follower';
		strikeOut(resolver, firing, effect, isAct ? attack : strike);
	},
	give(resolver, firing, {status, amount, to}) {
		const {draft} = resolver;
		const scaling = entryOf(draft.content.statuses, status).timed ? 'plain' : 'full';
		const stacks = valueOf(draft, firing, amount, scaling);
		if (stacks === 0) return;
		// Multiplying a status is not giving it, or one relic would turn a doubling into a quadrupling.
		const given =
			typeof amount === 'object' && amount.per === status ? valueOf(draft, firing, amount.plus ?? 0, scaling) : stacks;
		for (const who of targetsOf(draft.battle, firing, to ?? usualTarget(draft.content, status))) {
			const reckoned =
				given > 0 ? resolver.reckon(['giving'], firing.who, {amount: given, status, other: who}).value : 0;
			const value = Math.max(0, stacks - given + reckoned);
			const held = unitOf(draft.battle, who).statuses[status] ?? 0;
			if (firing.who === 0 && value > 0) notePeak(draft, status, capped(held + value));
			changeStatus(draft, who, status, value);
		}
	},
	clear({draft}, firing, {status, to}) {
		const usual = firing.listener.kind === 'status' ? 'self' : usualTarget(draft.content, status);
		// "Its burn" is that of the foe which the rule began with, though that foe may have fallen since.
		for (const who of targetsOf({us: draft.battle.us, foes: firing.foes}, firing, to ?? usual)) {
			changeStatus(draft, who, status, -Infinity);
		}
	},
	keep({draft}, {who}, {status, to = usualTarget(draft.content, status)}) {
		const side = sideOf(to === 'self' ? who : Number(who === 0));
		const {kept} = draft.battle;
		if (kept[side].includes(status)) return;
		draft.battle.kept = withSide(kept, side, [...kept[side], status]);
		draft.emit({type: 'bent', verb: 'keep'});
	},
	fade({draft}, firing, {amount}) {
		const {who, listener} = firing;
		if (listener.kind !== 'status' || draft.battle.kept[sideOf(who)].includes(listener.id)) return;
		const scaling = entryOf(draft.content.statuses, listener.id).timed ? 'plain' : 'full';
		changeStatus(draft, who, listener.id, -Math.max(1, valueOf(draft, firing, amount, scaling)), true);
	},
	heal({draft}, firing, {amount}) {
		if (unitOf(draft.battle, firing.who).health > 0) heal(draft, firing.who, valueOf(draft, firing, amount));
	},
	lose(resolver, firing, {amount}) {
		const {draft} = resolver;
		if (unitOf(draft.battle, firing.who).health > 0) hurt(resolver, firing.who, valueOf(draft, firing, amount, 'cost'));
	},
	bleed(resolver, firing, {amount}) {
		const {health} = unitOf(resolver.draft.battle, firing.who);
		hurt(resolver, firing.who, Math.min(health - 1, valueOf(resolver.draft, firing, amount, 'cost')));
	},

	add({draft, reckoning}, firing, {amount}) {
		if (reckoning) reckoning.added += valueOf(draft, firing, amount);
	},
	subtract({draft, reckoning}, firing, {amount}) {
		if (reckoning) reckoning.added -= valueOf(draft, firing, amount);
	},
	multiply({reckoning}, _, {by}) {
		if (reckoning) reckoning.factor = capped(reckoning.factor * by);
	},
	limit({draft, reckoning}, firing, {amount}) {
		if (reckoning) reckoning.limit = Math.min(reckoning.limit, valueOf(draft, firing, amount));
	},
	ration({draft, reckoning}, firing, {amount}) {
		const left = Math.max(0, valueOf(draft, firing, amount) - draft.battle.dealt);
		if (reckoning) reckoning.ration = Math.min(reckoning.ration, left);
	},
	absorb({reckoning}, {listener}) {
		if (listener.kind === 'status') reckoning?.absorbers.push(listener.id);
	},

	earn: ({draft}, firing, {amount}) => changeGold(draft, valueOf(draft, firing, amount, 'plain')),
	spend: ({draft}, firing, {amount}) => changeGold(draft, -valueOf(draft, firing, amount, 'plain')),
	grow({draft}, firing, effect) {
		const {kind, id, follower} = firing.listener;
		const amount = valueOf(draft, firing, effect.amount, 'plain');
		const grown = <Owner extends {growth: number}>(owner: Owner): Owner => ({
			...owner,
			growth: capped(owner.growth + amount),
		});
		if (follower) draft.run.clan = draft.run.clan.map(each => (each.id === follower.id ? grown(each) : each));
		else if (kind === 'relic') draft.run.relics = draft.run.relics.map(each => (each.id === id ? grown(each) : each));
		else return;
		draft.emit({type: 'grew', source: sourceOf(firing), amount});
	},
	toughen({draft}, firing, {amount}) {
		const {who} = firing;
		const change = valueOf(draft, firing, amount, 'plain');
		const {health, maxHealth} = unitOf(draft.battle, who);
		if (health === 0) return;
		const isAtHand = who === 0 ? isKnightsFight(draft.battle) : draft.battle.kind !== 'war';
		if (isAtHand) draft.changeUnit(who, {health: capped(health + change), maxHealth: capped(maxHealth + change)});
		if (who === 0) draft.run.maxHealth = capped(draft.run.maxHealth + change);
		if (who === 0) draft.emit({type: 'maxHealth', change});
		else if (isAtHand) draft.emit({type: 'healed', who, amount: change});
	},

	draw({draft}, _, {amount}) {
		draft.battle.draws = Math.min(LARGEST_HAND, draft.battle.draws + amount);
		draft.emit({type: 'bent', verb: 'draw'});
	},
	scare({draft}, _, {amount}) {
		draft.battle.draws = Math.max(-LARGEST_HAND, draft.battle.draws - amount);
		draft.emit({type: 'bent', verb: 'scare'});
	},
	callAgain({draft}, _, {amount}) {
		draft.battle.callsLeft = Math.min(LARGEST_HAND, draft.battle.callsLeft + amount);
		draft.emit({type: 'bent', verb: 'callAgain'});
	},
	forbid({draft}, _, {act}) {
		if (draft.battle.forbidden.includes(act)) return;
		draft.battle.forbidden = [...draft.battle.forbidden, act];
		draft.emit({type: 'bent', verb: 'forbid'});
	},
	repeat(resolver, {listener}) {
		const {content, run, battle} = resolver.draft;
		const last = battle.called.findLast(id => id !== listener.follower?.id);
		if (last !== undefined) for (const call of rulesOf(content, followerOf(run, last), 'call')) resolver.hear(call, 0);
	},
	swallow({draft}) {
		for (const follower of draft.battle.called.filter(id => !draft.battle.spent.includes(id))) {
			draft.battle.spent = [...draft.battle.spent, follower];
			draft.emit({type: 'swallowed', follower});
		}
	},
	summon({draft}, {who}, {minion}) {
		const fight = draft.battle;
		if (who === 0 || !isKnightsFight(fight) || standingFoes(fight).length >= MOST_FOES) return;
		const vacant = fight.foes.findIndex(foe => foe.health === 0);
		const place = vacant === -1 ? fight.foes.length : vacant;
		const summoned = foeUnit(minion, entryOf(draft.content.minions, minion).health, unitOf(fight, who).power);
		fight.foes = fight.foes.toSpliced(place, 1, summoned);
		draft.emit({type: 'summoned', who: place + 1});
	},
	leave({draft}, {who}) {
		if (who === 0 || !isKnightsFight(draft.battle) || unitOf(draft.battle, who).health === 0) return;
		draft.changeUnit(who, {health: 0});
		draft.emit({type: 'left', who});
	},
};

export function resolverFor(draft: Draft): Resolver {
	return new Resolver(draft, perform);
}

export function perform(resolver: Resolver, firing: Firing, effect: Effect): void {
	(VERBS[effect.verb] as VerbRule<Verb>)(resolver, firing, effect);
}

export function foeUnit(kind: string, statedHealth: number, power: number): Unit {
	const health = Math.max(1, powered(statedHealth, power / 100));
	return {kind, health, maxHealth: health, statuses: {}, power, move: 0};
}

export function usualTarget({statuses}: Content, status: string): Target {
	return entryOf(statuses, status).harmful ? 'foe' : 'self';
}

export function changeGold(draft: Draft, by: number): void {
	const change = capped(draft.run.gold + by) - draft.run.gold;
	if (change === 0) return;
	draft.run.gold += change;
	draft.emit({type: 'gold', change});
}

/** A war's numbers are scaled, so they set no records. */
export function notePeak({battle, isSilent}: Draft, id: string, value: number): void {
	if (!isSilent && battle.kind !== 'war' && value > (battle.peaks[id] ?? 0))
		battle.peaks = {...battle.peaks, [id]: value};
}

/** Each of several hits finds its target anew, so none is wasted on a foe that has fallen. */
function strikeOut(
	resolver: Resolver,
	firing: Firing,
	{verb, amount = 0, times = 1, to = 'foe', pierce}: WithVerb<Effect, 'deal' | 'attack'>,
	land: (resolver: Resolver, blow: Blow) => void,
): void {
	const {draft} = resolver;
	const value = valueOf(draft, firing, amount);
	if (value === 0 && verb === 'deal') return;
	for (let left = valueOf(draft, firing, times, 'plain'); left > 0 && resolver.mayGoOn(); left--) {
		// Whoever falls to thorns in mid-flurry stops; a rule about its own fall still goes off.
		if (unitOf(draft.battle, firing.who).health === 0 && firing.listener.rule.on !== 'fell') return;
		for (const target of targetsOf(draft.battle, firing, to)) {
			land(resolver, {from: firing.who, to: target, amount: value, pierce, spread: spreadOf(draft.battle, target, to)});
		}
	}
}

/** The front of your own army is wherever its leader stands. */
function spreadOf(fight: Fight, target: number, aim: Target): Spread {
	if (aim === 'back' || aim === 'all') return aim === 'back' ? 'back' : 'even';
	return target === 0 && fight.kind === 'war' ? leaderOf(fight) : 'front';
}
