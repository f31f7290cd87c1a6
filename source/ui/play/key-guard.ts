import type {Press} from '../input/keyboard.js';

/** Keys closer than this many milliseconds are one burst: a held key, or mashing. */
export const PAUSE = 120;
/** The longest that common keyboards wait before they repeat a held key. */
const REPEAT_DELAY = 700;

type Circumstances = {
	/** Whether the question was on screen when the key arrived. */
	readonly seen: boolean;
	/** Whether the key only moves the cursor. */
	readonly harmless: boolean;
};

type Spent = {readonly name: string; readonly at: number; readonly how: 'answer' | 'skip' | 'burst'};

/**
 * Keeps a held key, or a flurry of them, from answering the next question. One key alone does not show whether a burst
 * is starting, so a suspect is held back for a moment, and counts if nothing follows it.
 */
export class KeyGuard {
	#spent: Spent | undefined;
	#holding: NodeJS.Timeout | undefined;

	/** Whether a key that comes during an animation skips it. The rest of a burst does not. */
	skips({name, at}: Press): boolean {
		const inBurst = this.#spent !== undefined && this.#spent.how !== 'answer' && at - this.#spent.at < PAUSE;
		this.#spent = {name, at, how: inBurst ? 'burst' : 'skip'};
		return !inBurst;
	}

	/** Whether a key that comes at a question counts now. If it is held back and then counts, it goes to `release`. */
	admits(press: Press, {seen, harmless}: Circumstances, release: (press: Press) => void): boolean {
		const verdict = press.heldBack ? 'admit' : seen ? this.judge(press) : 'drop';
		const admitted = verdict === 'admit' || (verdict === 'hold' && harmless);
		this.dispose();
		this.#spent =
			admitted && harmless ? undefined : {name: press.name, at: press.at, how: admitted ? 'answer' : 'burst'};
		if (verdict === 'hold' && !admitted) this.#holding = setTimeout(() => release({...press, heldBack: true}), PAUSE);
		return admitted;
	}

	dispose(): void {
		clearTimeout(this.#holding);
	}

	private judge({name, at}: Press): 'admit' | 'hold' | 'drop' {
		if (!this.#spent) return 'admit';
		const {how} = this.#spent;
		const gap = at - this.#spent.at;
		const same = name === this.#spent.name;
		if (gap >= PAUSE) return same && how === 'skip' && gap < REPEAT_DELAY ? 'hold' : 'admit';
		if (how === 'burst' || (how === 'skip' && same)) return 'drop';
		return how === 'skip' || same ? 'hold' : 'admit';
	}
}
