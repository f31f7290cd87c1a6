import type {Readable, Writable} from 'node:stream';
import {printable} from '../domain/text.js';
import {Output} from './output.js';
import {type InputLine, MAX_LINE_BYTES, readLines, TOO_LONG} from './read-lines.js';

type MaybeTerminal = {readonly isTTY?: boolean; readonly columns?: number};

export type Streams = {
	readonly stdin: Readable & MaybeTerminal;
	readonly stdout: Writable & MaybeTerminal;
	readonly stderr: Writable & MaybeTerminal;
	readonly env: NodeJS.ProcessEnv;
};

/** The player has no more to say: the input ended, or they quit. */
export class InputEnded extends Error {}

export const LINE_TOO_LONG = `That line is too long. Keep an answer within ${MAX_LINE_BYTES} bytes.`;

/** The three standard streams, as questions and answers. */
export class Dialogue {
	readonly out: Output;
	/** For whatever is not part of a transcript: the seed, hints, notices and errors. */
	readonly aside: Output;
	readonly #streams: Streams;
	readonly #ending = new AbortController();
	#lines: AsyncGenerator<InputLine, void> | undefined;
	#interrupted = false;

	constructor(streams: Streams) {
		this.#streams = streams;
		this.out = new Output(streams.stdout);
		this.aside = new Output(streams.stderr);
	}

	/** Whether a person types the answers and sees the questions. */
	get onTerminal(): boolean {
		return this.#streams.stdin.isTTY === true && this.#streams.stdout.isTTY === true;
	}

	/** Whether Ctrl-C or a signal has ended the input. */
	get interrupted(): boolean {
		return this.#interrupted;
	}

	/** Whether no more answers can come. */
	get hasEnded(): boolean {
		return this.#ending.signal.aborted;
	}

	/** Ends the input, even under a question that is waiting. */
	interrupt(): void {
		this.#interrupted = true;
		this.out.hurry();
		this.close();
	}

	/** Leaves the question and its answer on one line of the output, however the answer came. */
	async ask(question: string): Promise<string> {
		for (;;) {
			await this.out.flushed();
			const editable = this.onTerminal && this.#streams.env.TERM !== 'dumb';
			const answer = await (editable ? this.askWithInquirer(question) : this.askByLine(question));
			if (answer !== TOO_LONG) return answer;
			this.out.lines([LINE_TOO_LONG]);
		}
	}

	async readLine(): Promise<InputLine> {
		if (this.#ending.signal.aborted) this.end();
		this.#lines ??= readLines(this.#streams.stdin);
		// Input that cannot be read, such as a folder or a terminal that has gone, has ended too.
		const next = await this.#lines.next().catch(() => undefined);
		return !next || next.done || this.hasEnded ? this.end() : next.value;
	}

	/** Lets go of the input, which would otherwise keep the process alive. */
	close(): void {
		this.#ending.abort();
		if (this.#lines) this.#streams.stdin.destroy();
	}

	private end(): never {
		this.close();
		throw new InputEnded();
	}

	private async askByLine(question: string): Promise<InputLine> {
		this.out.write(printable(question));
		try {
			const answer = await this.readLine();
			// A terminal has echoed it already.
			if (!this.onTerminal) this.out.lines([answer === TOO_LONG ? '...' : answer.trim()]);
			return answer;
		} catch (error) {
			this.out.lines(['']);
			throw error;
		}
	}

	private async askWithInquirer(question: string): Promise<InputLine> {
		const {editLine} = await import('./line-editor.js');
		const {stdin, stdout} = this.#streams;
		const reply = await editLine(printable(question), stdin, stdout, this.#ending.signal);
		if ('answer' in reply) return Buffer.byteLength(reply.answer) > MAX_LINE_BYTES ? TOO_LONG : reply.answer;
		this.#interrupted ||= reply.interrupted;
		return this.end();
	}
}
