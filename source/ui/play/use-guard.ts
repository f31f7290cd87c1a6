import {useLayoutEffect, useRef, useState} from 'react';
import type {Action} from '../input/actions.js';
import type {Press} from '../input/keyboard.js';
import {useKeys} from '../input/use-keys.js';
import {useTerminal} from '../shell/contexts.js';
import {KeyGuard} from './key-guard.js';

const CURSOR_MOVES: readonly (Action | undefined)[] = ['up', 'down', 'left', 'right'];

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
