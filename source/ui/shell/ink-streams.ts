// Ink believes that these are the terminal. The compositor owns the real one.

import {EventEmitter} from 'node:events';

/** In debug mode, each write is a whole frame with no cursor codes. */
export class InkOutput extends EventEmitter {
	columns: number;
	readonly #onFrame: (frame: string) => void;

	constructor(columns: number, onFrame: (frame: string) => void) {
		super();
		this.columns = columns;
		this.#onFrame = onFrame;
	}

	write(frame: string): boolean {
		this.#onFrame(frame);
		return true;
	}
}

const ignored = (): void => undefined;

export class InkInput extends EventEmitter {
	readonly isTTY = true;
	readonly setEncoding = ignored;
	readonly setRawMode = ignored;
	readonly ref = ignored;
	readonly unref = ignored;
	#unread: string | null = null;

	type(bytes: string): void {
		this.#unread = bytes;
		this.emit('readable');
	}

	read(): string | null {
		const bytes = this.#unread;
		this.#unread = null;
		return bytes;
	}
}
