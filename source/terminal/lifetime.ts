// The one way in which every front end is ended or suspended from outside.

import {closeSync} from 'node:fs';
import {constants} from 'node:os';
import {setTimeout as delay} from 'node:timers/promises';
import {isatty} from 'node:tty';
import type {Tty} from './tty.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** These end a process too, unless it has a use for them, as Node has with `--report-on-signal`. */
const SPARE_SIGNALS = ['SIGUSR2', 'SIGALRM', 'SIGVTALRM', 'SIGXCPU', 'SIGABRT', 'SIGPWR', 'SIGBREAK'] as const;
/** Their default action is a core dump. */
const DUMPING_SIGNALS: readonly NodeJS.Signals[] = ['SIGQUIT', 'SIGXCPU', 'SIGABRT'];
const STANDARD_STREAMS = [0, 1, 2];
const SIGNAL_OF_KEY: Readonly<Record<string, NodeJS.Signals>> = {'ctrl-c': 'SIGINT', 'ctrl-\\': 'SIGQUIT'};
/** The keys that belong to the process, and that no screen hears. */
export const SIGNAL_KEYS = [...Object.keys(SIGNAL_OF_KEY), 'ctrl-z'];
const HAS_JOB_CONTROL = process.platform !== 'win32';
const WHOLE_PROCESS_GROUP = 0;
/** Milliseconds in which a process that has just woken hears of the signals that were waiting for it. */
export const WAKING = 50;

type Ending = {readonly signal: NodeJS.Signals} | {readonly error: unknown};

/**
 * Catches every signal and stray error that would end the process. A front end hears of it through `ended`, and puts
 * away its game and the terminal; only then does the process end. The first cause counts: under npm, Ctrl-C comes twice.
 */
export class Lifetime {
	readonly ended: Promise<void>;
	#announce: () => void = () => undefined;
	#ending: Ending | undefined;
	readonly #onSignal = (signal: NodeJS.Signals): void => this.end({signal});
	readonly #onError = (error: unknown): void => this.end({error});

	constructor() {
		this.ended = new Promise(resolve => (this.#announce = resolve));
		const spare = SPARE_SIGNALS.filter(signal => signal in constants.signals && process.listenerCount(signal) === 0);
		for (const signal of [...ENDING_SIGNALS, ...spare]) process.on(signal, this.#onSignal);
		process.on('uncaughtException', this.#onError);
		// A limit on file size is only a failed write. Node ignores its signal, but inquirer's exit hook would die of it.
		process.on('SIGXFSZ', () => undefined);
		surviveHangUp();
	}

	end(ending: Ending): void {
		this.#ending ??= ending;
		this.#announce();
	}

	/** Raw mode turns Ctrl-C into a mere key. */
	watch(tty: Tty): void {
		tty.on('gone', () => this.end({signal: 'SIGHUP'}));
		tty.on('key', ({name}) => {
			const signal = SIGNAL_OF_KEY[name];
			if (signal) this.end({signal});
		});
	}

	/** Once all is put away, throws the error or dies of the signal that ended the process, if any did. */
	finish(): void {
		// Output that nobody reads can outlast the command, and must not make the process deaf.
		if (!this.#ending) return void this.ended.then(() => this.finish());
		process.off('uncaughtException', this.#onError);
		if ('error' in this.#ending) throw this.#ending.error;
		// A command that has answered Ctrl-C with an exit code of its own keeps it.
		if (this.#ending.signal === 'SIGINT' && process.exitCode) process.exit();
		this.dieIfSignalled();
	}

	dieIfSignalled(): void {
		if (this.#ending && 'signal' in this.#ending) dieOf(this.#ending.signal);
	}
}

/** Runs the exit handlers, and then ends as the signal would have, so that whoever started the process can tell. */
function dieOf(signal: NodeJS.Signals): never {
	// Windows cannot send most signals.
	if (HAS_JOB_CONTROL) {
		const fatal = DUMPING_SIGNALS.includes(signal) ? 'SIGTERM' : signal;
		process.once('exit', () => process.removeAllListeners(fatal).kill(process.pid, fatal));
	}
	process.exit(128 + constants.signals[signal]);
}

/** Node restores a terminal's settings as it exits, and aborts if the window has closed. It skips what is not open. */
function surviveHangUp(): void {
	const terminals = STANDARD_STREAMS.filter(stream => isatty(stream));
	process.once('exit', () => {
		for (const stream of terminals) if (!isatty(stream)) closeSync(stream);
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
