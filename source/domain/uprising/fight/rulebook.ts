// Who has a rule for a trigger, in the order in which they fire.

import {weakMemo} from '../../memo.js';
import type {Draft} from '../draft.js';
import {type Content, entryOf, foeOf} from '../entries.js';
import {followerOf, powerOfFollower, tradeOf, unitOf} from '../queries.js';
import type {Fight, Follower, Run, Source} from '../shapes.js';
import type {Rule, Trigger} from '../vocabulary.js';

export type Listener = {
	readonly kind: Source['kind'];
	readonly id: string;
	readonly rule: Rule;
	readonly follower: Follower | undefined;
};

type Owner = readonly [kind: Source['kind'], id: string, rules: readonly Rule[] | undefined];
type Index = ReadonlyMap<Trigger, readonly Listener[]>;

const NOBODY: readonly Listener[] = [];

const rulebooks = weakMemo<Rulebook>();

/** The rules in force in a run, by trigger. Looking them up is most of a search's time. */
export class Rulebook {
	readonly #content: Content;
	readonly #run: Run;
	readonly #yours: Index;
	readonly #foes = new Map<string, Index>();
	/** Kept until someone else is called, or the clan changes. */
	#lasting: {readonly called: Fight['called']; readonly clan: Run['clan']; readonly listeners: Listener[]} | undefined;

	private constructor(content: Content, run: Run) {
		this.#content = content;
		this.#run = run;
		const relics = run.relics.map(({id}): Owner => ['relic', id, entryOf(content.relics, id).rules]);
		this.#yours = this.indexWith(
			[['knight', run.knight, entryOf(content.knights, run.knight).rules], ...relics],
			'you',
		);
	}

	/** A list of relics belongs to one run, so it also stands for that run's content, knight and difficulty. */
	static of({content, run}: Draft): Rulebook {
		return rulebooks(run.relics, () => new Rulebook(content, run));
	}

	/**
	 * Statuses first; then the knight's rule and the relics, or the foe's own; the difficulty's; and the followers
	 * called this turn. Every status is listed, held or not.
	 */
	listenersOf({run, battle}: Draft, who: number, trigger: Trigger): readonly Listener[] {
		if (who > 0) return this.foeIndex(unitOf(battle, who).kind).get(trigger) ?? NOBODY;
		let listeners = this.#yours.get(trigger) ?? NOBODY;
		for (const listener of this.lastingRules(run, battle.called)) {
			if (listener.rule.on === trigger) listeners = [...listeners, listener];
		}
		return listeners;
	}

	/** The rules that the called followers have for the rest of the turn. Most have none. */
	private lastingRules(run: Run, called: Fight['called']): readonly Listener[] {
		if (called.length === 0) return NOBODY;
		if (this.#lasting?.called !== called || this.#lasting.clan !== run.clan) {
			const listeners: Listener[] = [];
			for (const id of called) listeners.push(...listenersFor(this.#content, followerOf(run, id), isLasting));
			this.#lasting = {called, clan: run.clan, listeners};
		}
		return this.#lasting.listeners;
	}

	private foeIndex(kind: string): Index {
		let index = this.#foes.get(kind);
		if (!index)
			this.#foes.set(kind, (index = this.indexWith([['foe', kind, foeOf(this.#content, kind).rules]], 'foes')));
		return index;
	}

	private indexWith(owners: readonly Owner[], side: 'you' | 'foes'): Index {
		const {statuses, difficulties} = this.#content;
		return indexOf([
			...Object.entries(statuses).map(([id, {rules}]): Owner => ['status', id, rules]),
			...owners,
			...difficulties
				.slice(0, this.#run.difficulty)
				.map((entry, place): Owner => ['difficulty', String(place + 1), entry[side]]),
		]);
	}
}

export function rulesOf(content: Content, follower: Follower, trigger: Trigger): readonly Listener[] {
	return listenersFor(content, follower, on => on === trigger);
}

/** What the numbers that a listener states are multiplied by. */
export function powerOf(draft: Draft, who: number, {kind, follower}: Listener): number {
	if (follower) return powerOfFollower(follower);
	return kind === 'foe' ? unitOf(draft.battle, who).power / 100 : 1;
}

function listenersFor(content: Content, follower: Follower, isWanted: (trigger: Trigger) => boolean): Listener[] {
	const listeners: Listener[] = [];
	for (const rule of tradeOf(content, follower).rules) {
		if (isWanted(rule.on)) listeners.push({kind: 'follower', id: follower.trade, rule, follower});
	}
	return listeners;
}

/** A follower's other rules are heard one follower at a time, and never fired. */
function isLasting(trigger: Trigger): boolean {
	return trigger !== 'call' && trigger !== 'waiting';
}

function indexOf(owners: readonly Owner[]): Index {
	const index = new Map<Trigger, Listener[]>();
	for (const [kind, id, rules = []] of owners) {
		for (const rule of rules)
			index.set(rule.on, [...(index.get(rule.on) ?? []), {kind, id, rule, follower: undefined}]);
	}
	return index;
}
