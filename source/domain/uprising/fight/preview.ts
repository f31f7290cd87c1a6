// What a play or a foe's move will do. Both run the real rules on a copy.

import {itemAt, sumOf, withSide} from '../../lists.js';
import {weakMemo} from '../../memo.js';
import {Draft} from '../draft.js';
import {foeOf} from '../entries.js';
import {isKnightsFight, unitOf} from '../queries.js';
import type {UprisingEvent, UprisingView} from '../shapes.js';
import type {Effect, Target, WithVerb} from '../vocabulary.js';
import {lossesOf} from './armies.js';
import {perform, resolverFor} from './effects.js';
import {Resolver} from './resolver.js';
import {makeMove, type Play, play} from './turn.js';

export type Preview = {
	/** All that will happen, up to the next choice or roll of the dice. */
	readonly events: readonly UprisingEvent[];
	readonly after: UprisingView;
	/** Damage to the foes and to your side, burns and all. */
	readonly dealt: number;
	readonly taken: number;
	/** What your side gets back. */
	readonly healed: number;
	/** Whether your side has acted, so that the turn is over. */
	readonly endsTurn: boolean;
};

export function previewOf(view: UprisingView, chosen: Play): Preview {
	const draft = new Draft(view);
	play(draft, chosen);
	const {events} = draft;
	const damageTo = (isMeant: (who: number) => boolean): number =>
		sumOf(events, event => {
			if (event.type === 'hit') return isMeant(event.to) ? event.amount : 0;
			return event.type === 'hurt' && isMeant(event.who) ? event.amount : 0;
		});
	return {
		events,
		after: draft.view(),
		dealt: damageTo(who => who > 0),
		taken: damageTo(who => who === 0),
		healed: sumOf(events, event => {
			if (event.type === 'maxHealth') return isKnightsFight(draft.battle) ? event.change : 0;
			return event.type === 'healed' && event.who === 0 ? event.amount : 0;
		}),
		endsTurn: draft.battle.outcome !== null || events.some(({type}) => type === 'acted'),
	};
}

export type Intent = {
	readonly name: string;
	/** Each of its hits as things stand, before any shield; nothing for a swing that will miss. */
	readonly hits: readonly (number | null)[];
	/** Where each of those falls on an army: `foe` is its leader, and a charge falls on `all`. */
	readonly aims: readonly Target[];
	readonly pierces: boolean;
	/** All that it does besides hitting. */
	readonly effects: readonly Effect[];
	/** The move as it would be told. */
	readonly events: readonly UprisingEvent[];
};

const UNKILLABLE = 2 ** 40;

const intents = weakMemo<Intent[]>();
const aftermaths = weakMemo<(UprisingView | undefined)[]>();

/** A standing foe's next move. */
export function intentOf(view: UprisingView, who: number): Intent {
	const known = intents(view, () => []);
	return (known[who] ??= workOutIntent(view, who));
}

/** As things will stand once this foe has moved, if your side does nothing. Nothing if it will be gone by then. */
export function afterMoveOf(view: UprisingView, who: number): UprisingView | undefined {
	const known = aftermaths(view, () => []);
	return (known[who] ??= workOutAfterMove(view, who));
}

function workOutAfterMove(view: UprisingView, who: number): UprisingView | undefined {
	const draft = new Draft(view, {silent: true});
	const resolver = resolverFor(draft);
	makeUnkillable(draft);
	if (!survivesUpkeep(resolver, who)) return undefined;
	makeMove(resolver, who);
	if (unitOf(draft.battle, who).health === 0) return undefined;
	for (const each of [0, who]) resolver.fire('turnEnd', each);
	draft.battle.turn++;
	resolver.fire('turnStart', 0);
	return draft.view();
}

function workOutIntent(view: UprisingView, who: number): Intent {
	const {kind, move} = unitOf(new Draft(view).battle, who);
	const {name, do: effects} = itemAt(foeOf(view.content, kind).moves, move);
	const events = moveOf(view, who, {afterUpkeep: true}) ?? moveOf(view, who, {afterUpkeep: false}) ?? [];
	const hits = events.flatMap(event => {
		if (event.type === 'missed' && event.from === who) return [null];
		return event.type === 'hit' && event.from === who ? [event.amount + event.blocked] : [];
	});
	const blows = effects.filter(isBlow);
	const aims = blows.flatMap(({verb, to = 'foe', times}) =>
		Array<Target>(typeof times === 'number' ? times : 1).fill(verb === 'attack' ? 'all' : to),
	);
	const pierces = blows.some(blow => blow.pierce);
	return {name, hits, aims, pierces, events, effects: effects.filter(effect => !isBlow(effect))};
}

export function isBlow(effect: Effect): effect is WithVerb<Effect, 'deal' | 'attack'> {
	return effect.verb === 'deal' || effect.verb === 'attack';
}

/** Nothing if its upkeep, such as a burn, kills it first. */
function moveOf(
	view: UprisingView,
	who: number,
	{afterUpkeep}: {readonly afterUpkeep: boolean},
): UprisingEvent[] | undefined {
	const draft = new Draft(view);
	// A foe may hit back at what your own rules do to it during its move, which is no part of that move.
	const provoked = new Set<UprisingEvent>();
	const resolver = new Resolver(draft, (within, firing, effect) => {
		const first = draft.events.length;
		perform(within, firing, effect);
		if (firing.who !== 0) return;
		for (const event of draft.events.slice(first)) if (event.type === 'hit' && event.from > 0) provoked.add(event);
	});
	if (draft.battle.kind === 'war') resolver.fixedLosses = lossesOf(draft.battle, 0);
	makeUnkillable(draft);
	if (afterUpkeep && !survivesUpkeep(resolver, who)) return undefined;
	const start = draft.events.length;
	makeMove(resolver, who);
	return draft.events.slice(start).filter(event => !provoked.has(event));
}

function survivesUpkeep(resolver: Resolver, who: number): boolean {
	const {kind} = unitOf(resolver.draft.battle, who);
	resolver.fire('turnStart', who);
	const after = unitOf(resolver.draft.battle, who);
	return after.health > 0 && after.kind === kind;
}

/** So that every hit is shown in full, even one that is too much for its victim, and those after it. */
function makeUnkillable(draft: Draft): void {
	const {kind, armies} = draft.battle;
	const army = armies[0].map(troop => (troop.health > 0 ? {...troop, health: UNKILLABLE} : troop));
	draft.battle.armies = withSide(armies, 0, army);
	draft.changeUnit(0, {health: kind === 'war' ? sumOf(army, troop => troop.health) : UNKILLABLE});
}
