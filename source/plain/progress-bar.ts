import {formatNumber} from '../domain/words.js';
import type {Output} from './output.js';

/** A run that ends sooner shows no bar at all. */
const PATIENCE_MS = 500;
const REDRAW_MS = 100;
const LENGTH = 24;

/** One line of a terminal that is written over, and wiped at the end. */
export class ProgressBar {
	readonly #output: Output;
	readonly #columns: number;
	readonly #now: () => number;
	#nextDraw: number;
	#widest = 0;

	constructor(output: Output, columns = 80, now = () => performance.now()) {
		this.#output = output;
		this.#columns = columns;
		this.#now = now;
		this.#nextDraw = now() + PATIENCE_MS;
	}

	show(done: number, total: number): void {
		if (this.#now() < this.#nextDraw) return;
		this.#nextDraw = this.#now() + REDRAW_MS;
		const share = done / total;
		const bar = '#'.repeat(Math.floor(share * LENGTH)).padEnd(LENGTH, '.');
		// A line that wrapped could not be written over.
		const text = `${Math.floor(share * 100)}% [${bar}] ${formatNumber(done)} runs, Ctrl-C to stop`.slice(
			0,
			this.#columns - 1,
		);
		this.#widest = Math.max(this.#widest, text.length);
		this.#output.write(`\r${text}`);
	}

	wipe(): void {
		// The terminal may have echoed ^C after the bar.
		if (this.#widest > 0) this.#output.write(`\r${' '.repeat(Math.min(this.#widest + 2, this.#columns - 1))}\r`);
	}
}
