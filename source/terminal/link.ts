import type {Writable} from 'node:stream';

export const ASK_STATUS = '\u001B[5n';
/** Each answer wakes the process, so a link that has earned the most allowance is asked less often. */
const BYTES_BETWEEN_QUESTIONS = {usual: 8000, quick: 64_000};
/** So many bytes may be on their way: what the link has lately carried in so many milliseconds, within these bounds. */
const IN_FLIGHT = {milliseconds: 100, least: 16_000, most: 128_000};

/** Milliseconds to wait for an answer: a terminal's first, one that holds up frames, and one that holds up leaving. */
export const PATIENCE = {first: 2000, frames: 3000, leaving: 10_000};

/** A question, with the bytes sent since the one before. */
type Question = {readonly bytes: number; readonly askedAt: number; readonly onAnswer?: () => void};

/** Writes what the terminal takes without waiting, and returns how many bytes that is. */
type Shortcut = (bytes: Buffer) => number;

/**
 * The way to the terminal. A slow link, such as ssh, buffers far more than it delivers, so the terminal is asked for its
 * status now and then: its answer shows how much has arrived. With one that never answers, only the stream can tell.
 */
export class Link {
	readonly #stream: Writable;
	readonly #onReady: () => void;
	readonly #shortcut: Shortcut;
	readonly #inFlight: Question[] = [];
	#bytesInFlight = 0;
	#sinceQuestion = 0;
	#allowance = IN_FLIGHT.least;
	/** Unlike the questions in flight, these answers are never written off. */
	#owed = 0;
	#answers = false;
	#openedAt = 0;
	#writeOff: NodeJS.Timeout | undefined;
	#stopWaiting: (() => void) | undefined;

	constructor(stream: Writable, onReady: () => void, shortcut: Shortcut = () => 0) {
		this.#stream = stream;
		this.#onReady = onReady;
		this.#shortcut = shortcut;
	}

	get ready(): boolean {
		return this.#stream.writableLength === 0 && !this.isCongested();
	}

	/** Starts afresh, since a shell may have read any earlier answers, and finds out whether the terminal gives them. */
	open(codes: string): void {
		this.#openedAt = performance.now();
		this.forgetQuestions();
		this.#owed = 0;
		this.write(codes + this.question());
	}

	send(frame: Buffer, onArrival?: () => void): void {
		// Asked ahead of the frame, the answer is sure to come before any key that the frame has prompted.
		const before = this.#answers && onArrival ? this.question(onArrival) : '';
		this.#sinceQuestion += frame.length;
		const between = BYTES_BETWEEN_QUESTIONS[this.#allowance === IN_FLIGHT.most ? 'quick' : 'usual'];
		const after = this.#answers && this.#sinceQuestion >= between ? this.question() : '';
		const bytes = before + after === '' ? frame : Buffer.concat([Buffer.from(before), frame, Buffer.from(after)]);
		const taken = this.#stream.writableLength === 0 ? this.#shortcut(bytes) : 0;
		// A copy, because the next frame may be drawn in the same memory while this one waits.
		if (taken < bytes.length) this.write(Buffer.from(bytes.subarray(taken)));
		if (!this.#answers) onArrival?.();
		if (!this.#writeOff && this.#inFlight.length > 0) this.watch();
	}

	/** The terminal has answered the oldest question. */
	answered(): void {
		const wasCongested = this.isCongested();
		this.#answers = true;
		const question = this.#inFlight.shift();
		this.#bytesInFlight -= question?.bytes ?? 0;
		if (question && question.bytes >= BYTES_BETWEEN_QUESTIONS.usual) this.judgeSpeed(question);
		question?.onAnswer?.();
		this.#owed = Math.max(0, this.#owed - 1);
		this.#stopWaiting?.();
		this.watch();
		if (wasCongested && this.ready) this.#onReady();
	}

	/** The terminal is gone, and its answers with it. */
	abandon(): void {
		this.#owed = 0;
		this.#answers = false;
		this.#stopWaiting?.();
	}

	/**
	 * Sends the last codes, and waits for the answers still owed, which would otherwise be typed into the shell, for as
	 * long as they keep coming.
	 */
	async settle(codes = ''): Promise<void> {
		if (codes !== '') this.write(codes + (this.#answers ? this.question() : ''));
		for (let owed = Infinity; this.#owed > 0 && this.#owed < owed;) {
			owed = this.#owed;
			const patience = this.#answers ? PATIENCE.leaving : this.#openedAt + PATIENCE.first - performance.now();
			let timer: NodeJS.Timeout | undefined;
			await new Promise<void>(resolve => (timer = setTimeout((this.#stopWaiting = resolve), Math.max(0, patience))));
			clearTimeout(timer);
		}
	}

	private question(onAnswer?: () => void): string {
		this.#inFlight.push({bytes: this.#sinceQuestion, askedAt: performance.now(), onAnswer});
		this.#bytesInFlight += this.#sinceQuestion;
		this.#sinceQuestion = 0;
		this.#owed++;
		return ASK_STATUS;
	}

	private write(codes: string | Buffer): void {
		this.#stream.write(codes);
		// A callback costs a turn of the event loop, so only a write that must wait gets one.
		if (this.#stream.writableLength > 0) this.#stream.write('', () => this.#onReady());
	}

	private judgeSpeed({bytes, askedAt}: Question): void {
		const carried = (bytes * IN_FLIGHT.milliseconds) / (performance.now() - askedAt);
		this.#allowance = Math.max(IN_FLIGHT.least, Math.min(IN_FLIGHT.most, carried));
	}

	private isCongested(): boolean {
		return this.#bytesInFlight > this.#allowance;
	}

	/** A lost answer must not freeze the game. If it was only late, one more allowance of bytes does little harm. */
	private watch(): void {
		clearTimeout(this.#writeOff);
		this.#writeOff = undefined;
		if (!this.#answers || this.#inFlight.length === 0) return;
		this.#writeOff = setTimeout(() => {
			this.#writeOff = undefined;
			this.forgetQuestions();
			this.#onReady();
		}, PATIENCE.frames).unref();
	}

	private forgetQuestions(): void {
		this.#allowance = IN_FLIGHT.least;
		this.#bytesInFlight = 0;
		for (const {onAnswer} of this.#inFlight.splice(0)) onAnswer?.();
	}
}
