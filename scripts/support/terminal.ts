import {EventEmitter} from 'node:events';
import {type IPty, spawn} from '@lydell/node-pty';
import type {Cell} from '../../source/terminal/layer.js';
import {makeTemporaryFolder, playerEnvironment, removeFolder, type Variables} from './environment.js';
import {bytesOfKey, bytesOfMouse, type Gesture} from './keys.js';
import {Screen, type Size} from './screen.js';

export type TerminalOptions = Partial<Size> & {
	readonly env?: Variables;
	readonly cwd?: string;
	/** CRUMBFALL_HOME, which is left as it is afterwards. Without it the program gets an empty, temporary one. */
	readonly home?: string;
	/** Whether the terminal leaves every query unanswered. */
	readonly silent?: boolean;
};

/** `signal` is 0 unless a signal ended the program. */
type Exit = {readonly code: number; readonly signal: number};
type Expectation = string | RegExp | ((text: string) => boolean);

/** Only a failure waits this long. */
const PATIENCE_MS = 30_000;

/** A program in a pseudo-terminal, with a keyboard before it and an emulated screen behind. */
export class Terminal {
	readonly screen: Screen;
	readonly home: string;
	readonly #ownsHome: boolean;
	readonly #pty: IPty;
	readonly #changes = new EventEmitter();
	#output = '';
	#exit: Exit | undefined;

	constructor(program: string, commandLine: readonly string[], options: TerminalOptions = {}) {
		const {columns = 80, rows = 24, cwd, home} = options;
		this.home = home ?? makeTemporaryFolder();
		this.#ownsHome = home === undefined;
		const env = playerEnvironment({CRUMBFALL_HOME: this.home, ...options.env});
		this.screen = new Screen({columns, rows}, options.silent ? undefined : reply => this.type(reply));
		this.#pty = spawn(program, [...commandLine], {name: env.TERM, cols: columns, rows, cwd, env});
		this.#pty.onData(bytes => {
			this.#output += bytes;
			void this.screen.write(bytes).then(() => this.#changes.emit('change'));
		});
		this.#pty.onExit(({exitCode, signal = 0}) => {
			void this.screen.write('').then(() => {
				this.#exit = {code: exitCode, signal};
				this.#changes.emit('change');
			});
		});
	}

	get pid(): number {
		return this.#pty.pid;
	}

	/** Sends keys in one chunk: `press('down', 'enter')`, `press('y')`, `press('ctrl-c')`. */
	press(...keys: readonly string[]): void {
		this.type(keys.map(bytesOfKey).join(''));
	}

	type(text: string): void {
		if (!this.#exit) this.#pty.write(text);
	}

	/** Marks the text as pasted only if the program asked for that, as a terminal does. */
	paste(text: string): void {
		this.type(this.screen.modes().bracketedPaste ? `\x1b[200~${text}\x1b[201~` : text);
	}

	/** Uses the mouse on a cell, or on the first of some text. As in a terminal, it is sent only if the program asked. */
	mouse(gesture: Gesture, place: Cell | string): void {
		const cell = typeof place === 'string' ? this.screen.find(place) : place;
		if (this.screen.modes().mouse) this.type(bytesOfMouse(gesture, cell));
	}

	resize(columns: number, rows: number): void {
		this.screen.resize({columns, rows});
		this.#pty.resize(columns, rows);
	}

	signal(name: NodeJS.Signals): void {
		this.#pty.kill(name);
	}

	/** Closes the window: the terminal is gone, and the program is sent SIGHUP. */
	hangUp(): void {
		(this.#pty as IPty & {destroy(): void}).destroy();
	}

	/** Stops taking output, like a slow link, until the returned function is called. */
	stall(): () => void {
		this.#pty.pause();
		return () => this.#pty.resume();
	}

	text(): string {
		return this.screen.text();
	}

	/** What the program has written, escape codes included, since it started or since `forgetOutput`. */
	output(): string {
		return this.#output;
	}

	forgetOutput(): void {
		this.#output = '';
	}

	/** Hears output as it arrives, before the emulator has spent any time on it. */
	onOutput(listener: (bytes: string) => void): void {
		this.#pty.onData(listener);
	}

	/** Resolves to the screen's text once a whole frame meets the expectation. */
	async waitFor(expected: Expectation, patience = PATIENCE_MS): Promise<string> {
		const probe = (): string | undefined => {
			if (this.screen.modes().synchronised && !this.#exit) return undefined;
			const text = this.text();
			return meets(text, expected) ? text : undefined;
		};
		return this.until(probe, typeof expected === 'string' ? `"${expected}"` : String(expected), patience);
	}

	/** Resolves once the program has ended and its last output is on the screen. */
	async exited(patience = PATIENCE_MS): Promise<Exit> {
		return this.until(() => this.#exit, 'the program to end', patience);
	}

	/** Ends the program if it still runs, and removes its temporary home. */
	async close(): Promise<void> {
		if (!this.#exit) this.#pty.kill(process.platform === 'win32' ? undefined : 'SIGKILL');
		await this.exited();
		if (this.#ownsHome) removeFolder(this.home);
	}

	private async until<Found>(probe: () => Found | undefined, wanted: string, patience: number): Promise<Found> {
		const deadline = {passed: false};
		const timer = setTimeout(() => {
			deadline.passed = true;
			this.#changes.emit('change');
		}, patience);
		try {
			for (let found = probe(); ; found = probe()) {
				if (found !== undefined) return found;
				if (this.#exit || deadline.passed) break;
				await EventEmitter.once(this.#changes, 'change');
			}
		} finally {
			clearTimeout(timer);
		}
		const cause = this.#exit ? `it ended with ${JSON.stringify(this.#exit)}` : `${patience} ms passed`;
		throw new Error(`Waited for ${wanted}, but ${cause}. The screen:\n${this.text()}`);
	}
}

function meets(text: string, expected: Expectation): boolean {
	if (typeof expected === 'function') return expected(text);
	return typeof expected === 'string' ? text.includes(expected) : text.search(expected) !== -1;
}
