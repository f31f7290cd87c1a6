import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {LAUNCHER, makeTemporaryFolder, removeFolder} from '../support/environment.js';
import type {Size} from '../support/screen.js';
import {Terminal} from '../support/terminal.js';

/** Totals since the game started. Times are in milliseconds, and sizes in bytes. */
export type Reading = Readonly<Record<'frames' | 'changed' | 'bytes' | 'time' | 'cpu' | 'peakMemory' | 'heap', number>>;

/** Extra certificates slow every start of Node, which would flatter a ratio to `node -e 0`. */
export const BENCH_ENV = {NODE_EXTRA_CA_CERTS: undefined};
export const USUAL_SIZE: Size = {columns: 120, rows: 40};

export const MOST_MEMORY = 130e6;
/** A common mouse reports 125 times a second. */
const BETWEEN_MOUSE_REPORTS = 8;
const PROBE = new URL('probe.js', import.meta.url).href;

/** The real game in a pseudo-terminal, with a way to ask what it has used. */
export class ProbedGame extends Terminal {
	readonly #readings: string;
	readonly #size: Size;
	#mouse: NodeJS.Timeout | undefined;

	constructor(commandLine: readonly string[], size: Size, nodeFlags: readonly string[] = []) {
		const home = makeTemporaryFolder();
		const readings = join(home, 'readings');
		const env = {...BENCH_ENV, BENCH_READINGS: readings};
		super(process.execPath, [...nodeFlags, '--import', PROBE, LAUNCHER, ...commandLine], {...size, env, home});
		this.#readings = readings;
		this.#size = size;
	}

	/** The mouse sweeps the whole screen, figures, panels and menus alike, until the game is closed. */
	keepMouseMoving(): void {
		const sweep = (cells: number, period: number): number =>
			Math.round(((cells - 1) * (1 + Math.sin((2 * Math.PI * performance.now()) / period))) / 2);
		this.#mouse = setInterval(() => {
			this.mouse('point', {column: sweep(this.#size.columns, 2300), row: sweep(this.#size.rows, 3700)});
		}, BETWEEN_MOUSE_REPORTS);
	}

	async reading(): Promise<Reading> {
		writeFileSync(this.#readings, '');
		this.signal('SIGUSR2');
		for (let tries = 0; tries < 1000; tries++) {
			await setTimeout(10);
			const text = readFileSync(this.#readings, 'utf8');
			if (text.endsWith('\n')) return JSON.parse(text) as Reading;
		}
		throw new Error(`The game gave no reading. The screen:\n${this.text()}`);
	}

	override async close(): Promise<void> {
		clearInterval(this.#mouse);
		await super.close();
		removeFolder(this.home);
	}
}
