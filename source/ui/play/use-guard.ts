import {useLayoutEffect, useRef, useState} from 'react';
import type {Action} from '../input/actions.js';
import {type Keyboard, type Press, REPEAT_INTERVAL} from '../input/keyboard.js';
import {useKeys} from '../input/use-keys.js';
import {useTerminal} from '../shell/contexts.js';

const CURSOR_MOVES: readonly (Action | undefined)[] = ['up', 'down', 'left', 'right'];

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

/**
 * Returns a key handler that stands before the menu. `question` is whatever waits for an answer, and is undefined
 * during an animation, which a key then skips.
 */
export function useGuard(question: unknown, skip: () => void): (action: Action | undefined, press: Press) => boolean {
	const terminal = useTerminal();
	const [guard] = useState(() => new KeyGuard(terminal?.keyboard));
	const askedIn = useRef(0);
	useLayoutEffect(() => {
		askedIn.current = terminal?.display.edition ?? 0;
	}, [terminal, question]);

	return (action, press) => {
		if (press.name === 'paste' || press.name.startsWith('alt-')) return true;
		if (action === 'scrollUp' || action === 'scrollDown') return false;
		if (question === undefined) {
			if (guard.skips(press)) skip();
			return true;
		}
		const circumstances = {seen: press.seen >= askedIn.current, harmless: CURSOR_MOVES.includes(action)};
		return !guard.admits(press, circumstances);
	};
}

/** Stands before a dialog that opens unasked, so that keys meant for something else do not close it unread. */
export function Guard({question}: {readonly question: string}): null {
	useKeys(
		useGuard(question, () => undefined),
		'guard',
	);
	return null;
}
