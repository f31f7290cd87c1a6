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

type Spent = {readonly at: number; readonly how: 'answer' | 'skip' | 'burst' | 'lost'};

/** What came of a choice's key that was typed ahead of its question: it was obeyed, or its row had gone. */
export type TypedAhead = 'answer' | 'lost';

/** Keys that follow a lost one this closely were typed for a screen that never came. */
const TYPING_INTERVAL = 350;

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
		if (just === 'lost') {
			this.#spent = {at, how: 'lost'};
			return false;
		}
		const inBurst = just === 'skip' || just === 'burst';
		this.#spent = {at, how: inBurst ? 'burst' : 'skip'};
		return !inBurst;
	}

	typedAhead({at}: Press, how: TypedAhead): void {
		this.#spent = {at, how};
	}

	/** Whether a key was typed ahead that came just after its question, but before the frame that shows it. */
	catchesUp(press: Press, typeAhead: (press: Press) => TypedAhead | undefined): boolean {
		const just = this.justSpent(press.at);
		const how = press.heldBack || (just !== undefined && just !== 'answer') ? undefined : typeAhead(press);
		if (how) this.typedAhead(press, how);
		return how !== undefined;
	}

	/** Whether a key that comes at a question counts now. */
	admits(press: Press, {seen, harmless}: Circumstances): boolean {
		if (!harmless && this.justSpent(press.at) === 'lost') {
			this.#spent = {at: press.at, how: 'lost'};
			return false;
		}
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
		const pause = this.#spent?.how === 'lost' ? TYPING_INTERVAL : REPEAT_INTERVAL;
		return this.#spent && now - this.#spent.at < pause ? this.#spent.how : undefined;
	}
}

/**
 * Returns a key handler that stands before the menu. `question` is whatever waits for an answer, and is undefined
 * during an animation, which a key then skips. `catchUp` is offered the keys that come before the question is on screen.
 */
export function useGuard(
	question: unknown,
	skip: (press: Press) => TypedAhead | undefined,
	catchUp: (press: Press) => TypedAhead | undefined = () => undefined,
): (action: Action | undefined, press: Press) => boolean {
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
			const how = guard.skips(press) ? skip(press) : undefined;
			if (how) guard.typedAhead(press, how);
			return true;
		}
		const circumstances = {seen: press.seen >= askedIn.current, harmless: CURSOR_MOVES.includes(action)};
		return (!circumstances.seen && guard.catchesUp(press, catchUp)) || !guard.admits(press, circumstances);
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
