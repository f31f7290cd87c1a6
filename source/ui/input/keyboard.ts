import {setImmediate} from 'node:timers/promises';
import type {Key} from '../../terminal/keys.js';

/** A key with the time of its arrival, and the edition of the screen that the player had before them. */
type Arrival = Key & {readonly at: number; readonly seen: number};

export type Press = Arrival & {
	/** Whether it may be the last key again, held down. */
	readonly repeated: boolean;
	readonly heldBack?: boolean;
};

/** Returns whether it has used the key up. */
type Listener = (press: Press) => boolean;

/** Who hears a key first. */
const TIERS = ['guard', 'screen', 'menu'] as const;
export type Tier = (typeof TIERS)[number];

const LONGEST_QUEUE = 1000;
/** The most milliseconds that common keyboards wait before they repeat a held key. */
const REPEAT_DELAY = 700;
/** Turns of the event loop that React takes to render, run its effects, and render again for them. */
const TURNS_TO_SETTLE = 5;

/** Hands keys out one at a time, so that each meets the screen that the one before has left. */
export class Keyboard {
	readonly #listeners: Record<Tier, Set<Listener>> = {guard: new Set(), screen: new Set(), menu: new Set()};
	readonly #queue: Press[] = [];
	#working = true;
	#last: Press | undefined;

	listen(tier: Tier, listener: Listener): () => void {
		this.#listeners[tier].add(listener);
		return () => void this.#listeners[tier].delete(listener);
	}

	press(key: Arrival): void {
		const repeated = key.name === this.#last?.name && key.at - this.#last.at < REPEAT_DELAY;
		this.#last = {...key, repeated};
		this.enqueue(this.#last);
	}

	/** Hands out a key that was held back, unless another has come since: that one may have changed the screen. */
	release(press: Press): void {
		if (press === this.#last) this.enqueue({...press, heldBack: true});
	}

	/** Keys wait until this is called, when there is a screen to take them. */
	async start(): Promise<void> {
		await settled();
		await this.work();
	}

	private enqueue(press: Press): void {
		if (this.#queue.length < LONGEST_QUEUE) this.#queue.push(press);
		if (!this.#working) void this.work();
	}

	private async work(): Promise<void> {
		this.#working = true;
		for (let press = this.#queue.shift(); press; press = this.#queue.shift()) {
			if (this.dispatch(press)) await settled();
		}
		this.#working = false;
	}

	private dispatch(press: Press): boolean {
		return TIERS.some(tier => [...this.#listeners[tier]].some(listener => listener(press)));
	}
}

async function settled(): Promise<void> {
	for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await setImmediate();
}
