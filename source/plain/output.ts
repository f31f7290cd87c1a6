import type {Writable} from 'node:stream';
import {printable} from '../domain/text.js';

/** How long a process that was told to end waits for a reader that has stopped reading. */
const PATIENCE_MS = 1000;

/** Nothing more can be written. A reader that has simply left, as `head` does, is no failure. */
export class OutputClosed extends Error {
	readonly readerLeft: boolean;

	constructor({code, message}: NodeJS.ErrnoException) {
		super(`cannot write the output (${code ?? message}); check that the disk has room`);
		this.readerLeft = ['EPIPE', 'ECONNRESET', 'EOF', 'EIO', 'ERR_STREAM_DESTROYED'].includes(code ?? '');
	}
}

/** A stream that never throws at a writer, and lets a loop wait for a slow reader. */
export class Output {
	readonly #stream: Writable;
	#lastWrite = Promise.resolve();
	#stopWaiting = (): void => undefined;
	#failure: Error | undefined;

	constructor(stream: Writable) {
		this.#stream = stream;
		stream.on('error', error => (this.#failure ??= error));
	}

	/** Whatever the lines were made from, no control character gets through. */
	lines(lines: readonly string[]): void {
		if (lines.length > 0) this.write(lines.map(text => `${printable(text)}\n`).join(''));
	}

	json(value: object): void {
		this.lines([JSON.stringify(value)]);
	}

	write(text: string): void {
		if (this.#failure) return;
		this.#lastWrite = new Promise(resolve => {
			this.#stopWaiting = resolve;
			this.#stream.write(text, error => {
				this.#failure ??= error ?? undefined;
				resolve();
			});
		});
	}

	/** From now on, `flushed` waits only so long. */
	hurry(): void {
		setInterval(() => this.#stopWaiting(), PATIENCE_MS).unref();
	}

	/** Waits until all that was written has been taken, and throws `OutputClosed` if it never will be. */
	async flushed(): Promise<void> {
		await this.#lastWrite;
		if (this.#failure) throw new OutputClosed(this.#failure);
	}
}
