import {PassThrough, type Readable} from 'node:stream';

export type TerminalInput = Readable & {setRawMode?(raw: boolean): unknown};

const LINE_END = /\r\n?|\n/;
const CTRL_Z = '\u001A';

/**
 * A terminal's input up to the next Enter. inquirer would swallow whatever came with it, so this leaves answers that
 * were pasted or typed ahead for the questions to come.
 */
export class OneLine extends PassThrough {
	readonly isTTY = true;
	readonly #keyboard: TerminalInput;
	isOpen = false;

	constructor(keyboard: TerminalInput) {
		super();
		this.#keyboard = keyboard;
	}

	/** Starts the keys flowing. */
	open(): void {
		this.isOpen = true;
		this.#keyboard.on('data', this.#pass).on('end', this.#hangUp).on('error', this.#hangUp).resume();
	}

	/** inquirer calls this as it starts and as it ends. */
	setRawMode(raw: boolean): void {
		this.#keyboard.setRawMode?.(raw);
	}

	release(): void {
		this.#keyboard.off('data', this.#pass).off('end', this.#hangUp).off('error', this.#hangUp).pause();
	}

	readonly #hangUp = (): void => void this.end();

	readonly #pass = (chunk: Buffer): void => {
		// One character for each byte, so that a character which two chunks share comes through whole.
		const keys = chunk.toString('latin1');
		const ending = LINE_END.exec(keys);
		const length = ending ? ending.index + ending[0].length : keys.length;
		if (ending) this.#keyboard.off('data', this.#pass).pause().unshift(chunk.subarray(length));
		const line = keys.slice(0, length);
		this.write(line.replaceAll(CTRL_Z, ''), 'latin1');
		if (line.includes(CTRL_Z) && process.platform !== 'win32') this.suspend();
	};

	/** Stops the whole process group, where readline would leave `npm start` holding the terminal. */
	private suspend(): void {
		this.setRawMode(false);
		process.kill(0, 'SIGTSTP');
	}
}
