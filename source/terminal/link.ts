import type {Writable} from 'node:stream';

const ASK_STATUS = '\u001B[5n';
const BYTES_BETWEEN_QUESTIONS = 4000;
const MOST_BYTES_IN_FLIGHT = 16_000;
/** After this many milliseconds an answer counts as lost. */
const PATIENCE = 3000;

/**
 * The way to the terminal. A slow link, such as ssh, buffers far more than it delivers, so the terminal is asked for its
 * status now and then: its answer shows how much has arrived. With one that never answers, only the stream can tell.
 */
export class Link {
	readonly #stream: Writable;
	readonly #onReady: () => void;
	/** For each question still open, the bytes sent since the one before. */
	#unanswered: number[] = [];
	#sinceQuestion = 0;
	#answers = false;
	#giveUp: NodeJS.Timeout | undefined;
	#onSettled: (() => void) | undefined;

	constructor(stream: Writable, onReady: () => void) {
		this.#stream = stream;
		this.#onReady = onReady;
	}

	get ready(): boolean {
		return this.#stream.writableLength === 0 && !this.isCongested();
	}

	send(frame: string): void {
		this.#sinceQuestion += frame.length;
		const asking = this.#sinceQuestion >= BYTES_BETWEEN_QUESTIONS && (this.#answers || this.#unanswered.length === 0);
		if (asking) this.#unanswered.push(this.#sinceQuestion);
		if (asking) this.#sinceQuestion = 0;
		let delayed = false;
		this.#stream.write(asking ? frame + ASK_STATUS : frame, () => {
			if (delayed) this.#onReady();
		});
		delayed = this.#stream.writableLength > 0;
		if (this.isCongested()) this.#giveUp ??= setTimeout(() => this.stopAsking(), PATIENCE);
	}

	/** The terminal has answered the oldest question. */
	answered(): void {
		const wasCongested = this.isCongested();
		this.#answers = true;
		this.#unanswered.shift();
		if (this.#unanswered.length === 0) this.#onSettled?.();
		if (this.isCongested()) return;
		clearTimeout(this.#giveUp);
		this.#giveUp = undefined;
		if (wasCongested) this.#onReady();
	}

	/** Waits for the open answers, which would otherwise be typed into the shell. */
	async settle(patience: number): Promise<void> {
		if (this.#unanswered.length === 0) return;
		await new Promise<void>(resolve => {
			const timer = setTimeout(resolve, this.#answers ? patience : patience / 10);
			this.#onSettled = () => {
				clearTimeout(timer);
				resolve();
			};
		});
	}

	private isCongested(): boolean {
		return this.#answers && this.#unanswered.reduce((sum, bytes) => sum + bytes, 0) > MOST_BYTES_IN_FLIGHT;
	}

	private stopAsking(): void {
		this.#giveUp = undefined;
		this.#answers = false;
		this.#onReady();
	}
}
