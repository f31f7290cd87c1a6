import {Keyboard, type Press, REPEAT_INTERVAL} from '../input/keyboard.js';

type Circumstances = {
	/** Whether the question was on screen when the key arrived. */
	readonly seen: boolean;
	/** Whether the key only moves the cursor. */
	readonly harmless: boolean;
};

type Spent = {readonly at: number; readonly how: 'answer' | 'skip' | 'burst'};

/**
 * Keeps a held key, or a flurry of them, from answering the next question. One key alone does not show whether a burst
 * is starting, so a suspect is held back for a moment, and counts if nothing follows it.
 */
export class KeyGuard {
	readonly #keyboard: Keyboard | undefined;
	#spent: Spent | undefined;

	constructor(keyboard: Keyboard | undefined) {
		this.#keyboard = keyboard;
	}

	/** Whether a key that comes during an animation skips it. The rest of a burst does not. */
	skips({at}: Press): boolean {
		const just = this.justSpent(at);
		const inBurst = just === 'skip' || just === 'burst';
		this.#spent = {at, how: inBurst ? 'burst' : 'skip'};
		return !inBurst;
	}

	/** Whether a key that comes at a question counts now. */
	admits(press: Press, {seen, harmless}: Circumstances): boolean {
		const verdict = press.heldBack ? 'admit' : seen ? this.judge(press) : 'drop';
		const admitted = verdict === 'admit' || (verdict === 'hold' && harmless);
		this.#spent = admitted && harmless ? undefined : {at: press.at, how: admitted ? 'answer' : 'burst'};
		if (verdict === 'hold' && !admitted) this.#keyboard?.holdBack(press, () => true);
		return admitted;
	}

	private judge({at, repeated}: Press): 'admit' | 'hold' | 'drop' {
		const just = this.justSpent(at);
		if (just === 'burst' || (just === 'skip' && repeated)) return 'drop';
		return just === 'skip' || repeated ? 'hold' : 'admit';
	}

	/** What became of the last key, unless there has been a pause since. */
	private justSpent(now: number): Spent['how'] | undefined {
		return this.#spent && now - this.#spent.at < REPEAT_INTERVAL ? this.#spent.how : undefined;
	}
}
