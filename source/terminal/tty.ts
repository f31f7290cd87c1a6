import {EventEmitter} from 'node:events';
import {writeSync} from 'node:fs';
import {setTimeout as delay} from 'node:timers/promises';
import type {Outlet} from './display.js';
import {type Key, KeySplitter, STATUS_REPLY} from './keys.js';
import type {ScreenSize} from './layer.js';
import {Link, PATIENCE} from './link.js';

/** The alternate screen, no cursor, no wrapping, and pastes marked as such. */
const TAKE_OVER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004h\u001B[0m';
/** Where there is no alternate screen, as in GNU Screen, the shell goes on from a clean bottom row. */
const HAND_BACK = '\u001B[?2026l\u001B[0m\u001B[999;1H\u001B[K\u001B[?2004l\u001B[?7h\u001B[?25h\u001B[?1049l';

const USUAL_SIZE: ScreenSize = {columns: 80, rows: 24};
const LARGEST_SIZE: ScreenSize = {columns: 1000, rows: 300};

type Events = {key: [Key]; resize: []; ready: []; gone: []};
type Handle = {readonly _handle?: {setBlocking?(blocking: boolean): void}};

/** The process's terminal, taken over between `open` and `close`. */
export class Tty extends EventEmitter<Events> implements Outlet {
	readonly #splitter = new KeySplitter();
	readonly #link = new Link(process.stdout, () => this.emit('ready'));
	#state: 'open' | 'closing' | 'closed' = 'closed';
	#silence: NodeJS.Timeout | undefined;

	constructor() {
		super();
		const gone = (): void => {
			this.#link.abandon();
			this.emit('gone');
		};
		process.stdout.on('error', gone);
		// Node's own `resize` misses a window that shrank and grew back at once, which loses what it showed all the same.
		process.on('SIGWINCH', () => this.emit('resize'));
		process.stdin.on('error', gone).on('end', gone).setEncoding('utf8');
		process.stdin.on('data', (chunk: string) => this.deliver(this.#splitter.split(chunk))).pause();
		process.on('exit', () => this.closeAtOnce());
	}

	/** A terminal that reports no size is taken for the usual one. */
	get size(): ScreenSize {
		const {columns, rows} = process.stdout;
		return {
			columns: Math.min(columns || USUAL_SIZE.columns, LARGEST_SIZE.columns),
			rows: Math.min(rows || USUAL_SIZE.rows, LARGEST_SIZE.rows),
		};
	}

	get ready(): boolean {
		return this.#state === 'open' && this.#link.ready;
	}

	send(frame: string, onArrival?: () => void): void {
		this.#link.send(frame, onArrival);
	}

	open(): void {
		// Node skips a mode that it believes is set, but a shell may have changed it meanwhile.
		process.stdin.setRawMode(false).setRawMode(true).resume();
		setBlocking(false);
		this.#link.open(TAKE_OVER);
		this.#state = 'open';
	}

	/** Puts everything back as it was, and leaves some lines on the ordinary screen. */
	async close(farewell: readonly string[] = []): Promise<void> {
		const wasOpen = this.#state === 'open';
		if (wasOpen) {
			this.#state = 'closing';
			await this.#link.settle();
			process.stdin.pause().setRawMode(false);
		}
		const parting = (wasOpen ? HAND_BACK : '') + farewell.map(line => `${line}\n`).join('');
		const written = new Promise(resolve => process.stdout.write(parting, resolve));
		await Promise.race([written, delay(PATIENCE.leaving, undefined, {ref: false})]);
		setBlocking(true);
		this.#state = 'closed';
	}

	/** For an exit that cannot wait. Node itself restores the tty's settings. */
	private closeAtOnce(): void {
		if (this.#state === 'closed') return;
		try {
			writeSync(process.stdout.fd, HAND_BACK);
		} catch {
			// The terminal is gone or full, so there is nothing left to restore.
		}
	}

	private deliver(keys: readonly Key[]): void {
		clearTimeout(this.#silence);
		const {patience} = this.#splitter;
		if (patience !== undefined) this.#silence = setTimeout(() => this.flushUnlessMoreCame(), patience);
		for (const key of keys) {
			if (key.name === STATUS_REPLY) this.#link.answered();
			else if (this.#state === 'open') this.emit('key', key);
		}
	}

	/** In a busy process a timer can run before input that arrived in time has been read. */
	private flushUnlessMoreCame(): void {
		const silence = this.#silence;
		setImmediate(() => {
			if (this.#silence === silence) this.deliver(this.#splitter.flush());
		});
	}
}

/** Node makes writes to a terminal block, which on a slow link would freeze the keys too. It has no public switch. */
function setBlocking(blocking: boolean): void {
	if (process.platform !== 'win32') (process.stdout as Handle)._handle?.setBlocking?.(blocking);
}
