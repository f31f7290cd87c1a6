import type {Press} from '../input/keyboard.js';

/** Keys closer than this many milliseconds are one burst: a held key, or mashing. */
export const PAUSE = 120;
/** The longest that common keyboards wait before they repeat a held key. */
const REPEAT_DELAY = 700;

type Spent = {readonly name: string; readonly at: number; readonly how: 'answer' | 'skip' | 'burst'};

/**
 * Keeps a held key, or a flurry of them, from answering the next question. One key alone does not show whether a burst
 * is starting, so a suspect is held back for a moment, and counts if nothing follows it.
 */
export class KeyGuard {
	#spent: Spent | undefined;
	#holding: NodeJS.Timeout | undefined;

	/** Notes a key that has answered a question or skipped an animation. */
	spend({name, at}: Press, how: 'answer' | 'skip'): void {
		this.#spent = {name, at, how: this.#spent?.how === 'burst' && at - this.#spent.at < PAUSE ? 'burst' : how};
	}

	/** Whether a key may count now. If it is held back and then counts, it is passed to `release`. */
	admits(press: Press, questionSeen: boolean, release: (press: Press) => void): boolean {
		const verdict = press.heldBack ? 'admit' : this.judge(press, questionSeen);
		this.dispose();
		this.#spent = verdict === 'admit' ? undefined : {name: press.name, at: press.at, how: 'burst'};
		if (verdict === 'hold') this.#holding = setTimeout(() => release({...press, heldBack: true}), PAUSE);
		return verdict === 'admit';
	}

	dispose(): void {
		clearTimeout(this.#holding);
	}

	private judge({name, at}: Press, questionSeen: boolean): 'admit' | 'hold' | 'drop' {
		if (!questionSeen) return 'drop';
		if (!this.#spent) return 'admit';
		const {how} = this.#spent;
		const gap = at - this.#spent.at;
		const same = name === this.#spent.name;
		if (gap >= PAUSE) return same && how === 'skip' && gap < REPEAT_DELAY ? 'hold' : 'admit';
		if (how === 'burst' || (how === 'skip' && same)) return 'drop';
		return how === 'skip' || same ? 'hold' : 'admit';
	}
}
