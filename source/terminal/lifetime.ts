import {setTimeout as delay} from 'node:timers/promises';
import type {Tty} from './tty.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const SIGNAL_OF_KEY: Readonly<Record<string, NodeJS.Signals>> = {'ctrl-c': 'SIGINT', 'ctrl-\\': 'SIGQUIT'};
/** The keys that belong to the process, and that no screen hears. */
export const SIGNAL_KEYS = [...Object.keys(SIGNAL_OF_KEY), 'ctrl-z'];
const HAS_JOB_CONTROL = process.platform !== 'win32';
const WHOLE_PROCESS_GROUP = 0;
/** Milliseconds in which a process that has just woken hears of the signals that were waiting for it. */
const WAKING = 50;

export type Ending =
	| {readonly by: 'player'}
	| {readonly by: 'signal'; readonly signal: NodeJS.Signals}
	| {readonly by: 'error'; readonly error: unknown};

/** Reports every way in which the full screen can be ended from outside. Raw mode turns Ctrl-C into a mere key. */
export function watchForEnding(tty: Tty, end: (ending: Ending) => void): void {
	for (const signal of ENDING_SIGNALS) process.on(signal, () => end({by: 'signal', signal}));
	process.on('uncaughtException', error => end({by: 'error', error}));
	tty.on('gone', () => end({by: 'signal', signal: 'SIGHUP'}));
	tty.on('key', ({name}) => {
		const signal = SIGNAL_OF_KEY[name];
		if (signal) end({by: 'signal', signal});
	});
}

/** Makes Ctrl-Z and `fg` work as they do in any other program. Returns the way to stop, before closing for good. */
export function allowSuspending(tty: Tty): () => Promise<void> {
	let wanted = HAS_JOB_CONTROL;
	let suspension: Promise<void> | undefined;

	const resume = (): void => {
		if (!wanted) return;
		tty.open();
		// This repaints the window, at whatever size it was given while another program had it.
		process.kill(process.pid, 'SIGWINCH');
	};
	const stop = async (target: number): Promise<void> => {
		await tty.close();
		process.off('SIGTSTP', stopAlone);
		if (wanted) process.kill(target, 'SIGTSTP');
		process.on('SIGTSTP', stopAlone);
		// `kill %1` wakes the game only to end it. Taking the terminal from the background would stop it again.
		await delay(WAKING);
		suspension = undefined;
		resume();
	};
	const stopAlone = (): void => void (suspension ??= stop(process.pid));

	if (wanted) {
		process.on('SIGTSTP', stopAlone).on('SIGCONT', () => {
			if (!suspension) resume();
		});
		// The whole group stops, or a shell would go on waiting for `npm start`.
		tty.on('key', ({name}) => {
			if (name === 'ctrl-z') suspension ??= stop(WHOLE_PROCESS_GROUP);
		});
	}
	return async () => {
		wanted = false;
		await suspension;
	};
}

/** Ends the process as the signal would have, so that whoever started it can tell. */
export function dieOf(signal: NodeJS.Signals): void {
	// The default for SIGQUIT is a core dump, and Windows can send only these two.
	const fatal = signal === 'SIGINT' || (signal === 'SIGHUP' && HAS_JOB_CONTROL) ? signal : 'SIGTERM';
	process.removeAllListeners(fatal);
	process.kill(process.pid, fatal);
}
