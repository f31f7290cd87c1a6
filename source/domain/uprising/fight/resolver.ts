// Runs the rules of every kind of fight. A trigger resolves in full, at once, before the effect after its cause.

import type {Draft} from '../draft.js';
import {DEEPEST_CHAIN, MOST_EFFECTS_RUN} from '../numbers.js';
import {unitOf} from '../queries.js';
import type {Source, Unit} from '../shapes.js';
import type {Effect, Trigger} from '../vocabulary.js';
import {capped, type Firing, holds, type Occasion} from './quantities.js';
import {type Listener, powerOf, Rulebook} from './rulebook.js';

/** What the rules make of a number: all is added first, then multiplied, then halved beyond the ration, then limited; and what absorbs it. */
export type Reckoning = {added: number; factor: number; ration: number; limit: number; readonly absorbers: string[]};

/** `excess` is what a ration or a limit took off. */
type Reckoned = {readonly value: number; readonly excess: number; readonly absorbers: readonly string[]};

export type Perform = (resolver: Resolver, firing: Firing, effect: Effect) => void;

const NO_OCCASION: Occasion = {};

/** Lives for one choice. It rolls no dice, so running it on a copy is an exact preview. */
export class Resolver {
	readonly draft: Draft;
	/** The number that is being worked out, if any. */
	reckoning: Reckoning | undefined;
	/** In a war both sides strike at once, so the rival's losses for this round are fixed before yours land. */
	fixedLosses: readonly number[] | undefined;
	readonly #perform: Perform;
	readonly #rulebook: Rulebook;
	#firing: Firing | undefined;
	#effectsLeft = MOST_EFFECTS_RUN;

	constructor(draft: Draft, perform: Perform) {
		this.draft = draft;
		this.#perform = perform;
		this.#rulebook = Rulebook.of(draft);
	}

	fire(trigger: Trigger, who: number, occasion: Occasion = NO_OCCASION): void {
		const listeners = this.#rulebook.listenersOf(this.draft, who, trigger);
		if (listeners.length === 0) return;
		// A status that is given while the trigger resolves waits for the next one.
		const {statuses} = unitOf(this.draft.battle, who);
		for (const listener of listeners) {
			if (listener.kind !== 'status' || isHeld(statuses, listener.id)) this.hear(listener, who, occasion);
		}
	}

	/** Carries out one rule if it applies. `announced` is for a call or a move, which has an event of its own. */
	hear(listener: Listener, who: number, occasion: Occasion = NO_OCCASION, announced = false): void {
		const parent = this.#firing;
		const depth = (parent?.depth ?? 0) + 1;
		if (depth > DEEPEST_CHAIN || this.#effectsLeft <= 0 || isItsOwnCause(listener, who, parent)) return;
		const power = powerOf(this.draft, who, listener);
		const firing: Firing = {listener, who, power, occasion, parent, depth, foes: this.draft.battle.foes};
		if (!holds(this.draft, firing, listener.rule.if)) return;
		if (!announced && !this.draft.isSilent && !listener.rule.do.every(isUnremarkable)) {
			this.draft.emit({type: 'triggered', source: sourceOf(firing), depth});
		}
		this.#firing = firing;
		for (const effect of listener.rule.do) if (this.mayGoOn()) this.#perform(this, firing, effect);
		this.#firing = parent;
	}

	/** Passes a number through the rules of these triggers. */
	reckon(triggers: readonly Trigger[], who: number, occasion: Occasion): Reckoned {
		const outer = this.reckoning;
		const reckoning: Reckoning = {added: 0, factor: 1, ration: Infinity, limit: Infinity, absorbers: []};
		this.reckoning = reckoning;
		for (const trigger of triggers) this.fire(trigger, who, occasion);
		this.reckoning = outer;
		const {added, factor, ration, limit, absorbers} = reckoning;
		const sum = capped((occasion.amount ?? 0) + added);
		const full = capped(Math.floor(sum * factor + 1e-9));
		const value = Math.min(limit, full, Math.ceil((full + ration) / 2));
		return {value, excess: full - value, absorbers};
	}

	/** Uses up one of the effects that a part of a turn may run. */
	mayGoOn(): boolean {
		return this.#effectsLeft-- > 0;
	}

	/** Each part of a turn has its own allowance, so a chain that reaches the cap does not cost the foe its move. */
	renew(): void {
		this.#effectsLeft = MOST_EFFECTS_RUN;
	}
}

export function sourceOf({listener: {kind, id, follower}, who}: Firing): Source {
	return {kind, id, who, ...(follower && {follower: follower.id})};
}

/** Few are held at once, so going through them is quicker than looking one up in records of so many layouts. */
function isHeld(statuses: Unit['statuses'], id: string): boolean {
	for (const held in statuses) if (held === id) return statuses[held] !== 0;
	return false;
}

/** A rule never fires from something that it caused. */
function isItsOwnCause(listener: Listener, who: number, chain: Firing | undefined): boolean {
	for (let link = chain; link; link = link.parent) {
		if (link.listener.rule === listener.rule && link.who === who && link.listener.follower === listener.follower) {
			return true;
		}
	}
	return false;
}

/** Fading, blocking and rationing happen every turn, and their own events say all that there is to say. */
function isUnremarkable({verb}: Effect): boolean {
	return verb === 'fade' || verb === 'absorb' || verb === 'ration';
}
