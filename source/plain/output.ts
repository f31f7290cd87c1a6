import type {Writable} from 'node:stream';
import {printable} from '../domain/text.js';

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
			this.#stream.write(text, error => {
				this.#failure ??= error ?? undefined;
				resolve();
			});
		});
	}

	/** Waits until all that was written has been taken, and throws `OutputClosed` if it never will be. */
	async flushed(): Promise<void> {
		await this.#lastWrite;
		if (this.#failure) throw new OutputClosed(this.#failure);
	}
}
