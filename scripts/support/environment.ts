import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const LAUNCHER = fileURLToPath(new URL('../../bin/crumbfall.js', import.meta.url));

/** A value of `undefined` removes the variable. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** Whatever would make the game look or behave differently from one contributor's machine to the next. */
const LOCAL_HABITS =
	/^(CI|CONTINUOUS_INTEGRATION|DEV|(NO|FORCE)_COLOR|COLUMNS|LINES|TMUX|NODE_ENV|(LC|TERM|CRUMBFALL|JEST)_.*)$/;

/** The environment of a player with a true-colour UTF-8 terminal, and then the given changes. */
export function playerEnvironment(changes: Variables = {}): Record<string, string> {
	const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCAL_HABITS.test(name)));
	const all: Variables = {...inherited, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ...changes};
	return Object.fromEntries(
		Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
	);
}

export function makeTemporaryFolder(): string {
	return mkdtempSync(join(tmpdir(), 'crumbfall-'));
}

export function removeFolder(folder: string): void {
	// Windows holds a folder for a moment after its last user has gone.
	rmSync(folder, {recursive: true, force: true, maxRetries: 10});
}
