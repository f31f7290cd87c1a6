import {setImmediate} from 'node:timers/promises';
import type {Key} from '../../terminal/keys.js';

/** A key with the time of its arrival, and the edition of the screen that the player had before them. */
type Arrival = Key & {
	readonly at: number;
	readonly seen: number;
	/** The choice that a click was on. */
	readonly choice?: string | undefined;
};

export type Press = Arrival & {
	/** Whether it may be the last key again, held down. */
	readonly repeated: boolean;
	/** Whether it follows such a key too closely to be a tap. */
	readonly streaming: boolean;
	readonly heldBack?: boolean;
};

/** A key whose meaning depends on the one after it. */
type Suspect = {readonly press: Press; readonly isCancelledBy: (next: Press) => boolean};

/** Returns whether it has used the key up. */
type Listener = (press: Press) => boolean;

/** Who hears a key first. */
const TIERS = ['guard', 'screen', 'menu'] as const;
export type Tier = (typeof TIERS)[number];

const LONGEST_QUEUE = 1000;
/** The most milliseconds that common keyboards wait before they repeat a held key. */
const REPEAT_DELAY = 700;
/** And the most that they take between two repeats. Keys closer than this are one burst: held, or mashed. */
export const REPEAT_INTERVAL = 120;
/** Turns of the event loop that React takes to render, run its effects, and render again for them. */
const TURNS_TO_SETTLE = 5;

/** Hands keys out one at a time, so that each meets the screen that the one before has left. */
export class Keyboard {
	readonly #listeners: Record<Tier, Set<Listener>> = {guard: new Set(), screen: new Set(), menu: new Set()};
	readonly #queue: (Press | (() => void))[] = [];
	#working = true;
	#last: Press | undefined;
	#suspect: Suspect | undefined;
	#onArrival: (() => void) | undefined;

	listen(tier: Tier, listener: Listener): () => void {
		this.#listeners[tier].add(listener);
		return () => void this.#listeners[tier].delete(listener);
	}

	press(key: Arrival): void {
		const last = this.#last;
		const since = key.name === last?.name && key.choice === last.choice ? key.at - last.at : Infinity;
		const streaming = since < REPEAT_INTERVAL && last?.repeated === true;
		this.#last = {...key, repeated: since < REPEAT_DELAY, streaming};
		if (this.#queue.length < LONGEST_QUEUE) this.#queue.push(this.#last);
		if (!this.#working) void this.work();
		this.#onArrival?.();
	}

	/** Changes the screen in its turn among the keys. Of several changes with no key between, only the last is made. */
	inTurn(change: () => void): void {
		if (typeof this.#queue.at(-1) === 'function') this.#queue.pop();
		this.#queue.push(change);
		if (!this.#working) void this.work();
	}

	/**
	 * Whether a key that would choose something may be held down, and so must do nothing. A first repeat looks like a
	 * second tap, so it is handed out again, in its turn, unless more repeats follow.
	 */
	suspects(press: Press): boolean {
		if (!press.repeated || press.heldBack) return false;
		if (!press.streaming) this.holdBack(press, next => next.streaming);
		return true;
	}

	/** Hands a key out again in a moment, unless the one that follows within that moment cancels it. */
	holdBack(press: Press, isCancelledBy: Suspect['isCancelledBy']): void {
		this.#suspect = {press, isCancelledBy};
	}

	/** Keys wait until this is called, when there is a screen to take them. */
	async start(): Promise<void> {
		await settled();
		await this.work();
	}

	private async work(): Promise<void> {
		this.#working = true;
		for (let press = this.#queue.shift(); press; press = this.#queue.shift()) {
			if (this.dispatch(press)) await settled();
			if (this.#suspect) await this.judge(this.#suspect);
		}
		this.#working = false;
	}

	private async judge({press, isCancelledBy}: Suspect): Promise<void> {
		this.#suspect = undefined;
		if (!this.nextPress()) {
			await new Promise<void>(resolve => {
				this.#onArrival = resolve;
				setTimeout(resolve, REPEAT_INTERVAL).unref();
			});
			// In a busy process the timer can run before a key that came in time has been read.
			await setImmediate();
		}
		const next = this.nextPress();
		if (!next || !isCancelledBy(next)) this.#queue.unshift({...press, heldBack: true});
	}

	private nextPress(): Press | undefined {
		return this.#queue.find(waiting => typeof waiting !== 'function');
	}

	private dispatch(press: Press | (() => void)): boolean {
		if (typeof press === 'function') {
			press();
			return true;
		}
		return TIERS.some(tier => [...this.#listeners[tier]].some(listener => listener(press)));
	}
}

async function settled(): Promise<void> {
	for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await setImmediate();
}
