import {EventEmitter} from 'node:events';
import {writeSync} from 'node:fs';
import {setTimeout as delay} from 'node:timers/promises';
import type {Outlet} from './frame-queue.js';
import {InputSplitter, STATUS_REPLY} from './input-splitter.js';
import type {Input, Key, Mouse, Reply} from './keys.js';
import type {ScreenSize} from './layer.js';
import {Link, PATIENCE} from './link.js';

/** Clicks, drags and moves, reported in the form that has room for any column. */
const MOUSE_ON = '\u001B[?1000h\u001B[?1002h\u001B[?1003h\u001B[?1006h';
const MOUSE_OFF = '\u001B[?1003l\u001B[?1002l\u001B[?1000l\u001B[?1006l';
/** What an earlier program may have left: margins, inserting, line-drawing letters, 8-bit replies, the mouse in pixels. */
const UNDO_LEFTOVERS = `\u001B[?6l\u001B[?69l\u001B[r\u001B[4l\u001B(B\u000F\u001B F\u001B[?1016l${MOUSE_OFF}`;
/** The alternate screen, no cursor, no wrapping, and pastes marked as such. GNU Screen keeps what is cleared in its history. */
const TAKE_OVER = `\u001B[?1049h${UNDO_LEFTOVERS}\u001B[?25l\u001B[?7l\u001B[?2004h\u001B[0m\u001B[2J`;
/** Where there is no alternate screen, as in GNU Screen, the shell goes on from a clean one. */
const HAND_BACK = `${MOUSE_OFF}\u001B[?2026l\u001B[0m\u001B[H\u001B[J\u001B[?2004l\u001B[?7h\u001B[?25h\u001B[?1049l`;

/** Some CJK terminals draw lines and blocks two cells wide. Where the cursor is after one of each shows whether this does. */
const PROBE = {codes: '\u001B[2;1H─▄\u001B[6n', row: 1, width: 2};

const USUAL_SIZE: ScreenSize = {columns: 80, rows: 24};
const LARGEST_SIZE: ScreenSize = {columns: 1000, rows: 300};

type Events = {key: [Key]; mouse: [Mouse]; 'wide-lines': []; resize: []; ready: []; gone: []};
/** What the game makes use of, as the settings and the locale allow. */
type Uses = {readonly mouse: boolean; readonly unicode: boolean};
type Handle = {readonly _handle?: {setBlocking?(blocking: boolean): void}};

/** The process's terminal, taken over between `open` and `close`. */
export class Tty extends EventEmitter<Events> implements Outlet {
	readonly #splitter = new InputSplitter();
	readonly #link = new Link(process.stdout, () => this.emit('ready'), writeAtOnce);
	#state: 'open' | 'closing' | 'closed' = 'closed';
	#uses: Uses = {mouse: false, unicode: false};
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
		process.stdin.on('data', (chunk: string) => this.receive(chunk)).pause();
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

	send(frame: Buffer, onArrival?: () => void): void {
		this.#link.send(frame, onArrival);
	}

	/** Holds from now on, and whenever it is opened again. While it is open, the screen must be repainted after this. */
	use(uses: Uses): void {
		const before = this.#uses;
		this.#uses = uses;
		if (this.#state !== 'open') return;
		if (uses.mouse !== before.mouse) this.#link.send(Buffer.from(uses.mouse ? MOUSE_ON : MOUSE_OFF));
		if (uses.unicode && !before.unicode) this.#link.send(Buffer.from(PROBE.codes));
	}

	open(): void {
		// Node skips a mode that it believes is set, but a shell may have changed it meanwhile.
		process.stdin.setRawMode(false).setRawMode(true).resume();
		setBlocking(false);
		this.#link.open(TAKE_OVER + (this.#uses.mouse ? MOUSE_ON : '') + (this.#uses.unicode ? PROBE.codes : ''));
		this.#state = 'open';
	}

	/** Puts everything back as it was, and leaves some lines on the ordinary screen. */
	async close(farewell: readonly string[] = []): Promise<void> {
		const wasOpen = this.#state === 'open';
		if (wasOpen) {
			this.#state = 'closing';
			// Reports that are on their way come before the last answer, and so never reach the shell.
			await this.#link.settle(this.#uses.mouse ? MOUSE_OFF : '');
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

	private receive(chunk: string): void {
		const inputs = this.#splitter.split(chunk);
		// The terminal's own answers do not show that more of a key is coming.
		if (chunk.replaceAll(STATUS_REPLY, '') !== '') this.awaitRest();
		this.deliver(inputs);
	}

	private awaitRest(): void {
		clearTimeout(this.#silence);
		const {patience} = this.#splitter;
		this.#silence = patience === undefined ? undefined : setTimeout(() => this.flushUnlessMoreCame(), patience).unref();
	}

	/** In a busy process a timer can run before input that arrived in time has been read. */
	private flushUnlessMoreCame(): void {
		const silence = this.#silence;
		setImmediate(() => {
			if (this.#silence !== silence) return;
			this.deliver(this.#splitter.flush());
			this.awaitRest();
		});
	}

	private deliver(inputs: readonly Input[]): void {
		for (const input of inputs) {
			if ('reply' in input) this.takeReply(input);
			else if (this.#state !== 'open') continue;
			else if (!('cell' in input)) this.emit('key', input);
			else if (this.#uses.mouse) this.emit('mouse', input);
		}
	}

	private takeReply(input: Reply): void {
		if (input.reply === 'status') this.#link.answered();
		// F3 with a modifier looks like a cursor on the top row.
		else if (input.cell.row === PROBE.row && input.cell.column > PROBE.width) this.emit('wide-lines');
	}
}

/** A write through the stream takes half as long again. On Windows only the stream can write Unicode. */
function writeAtOnce(bytes: Buffer): number {
	try {
		return process.platform === 'win32' ? 0 : writeSync(process.stdout.fd, bytes);
	} catch {
		// The terminal is full or gone, and the stream will wait for it or report that.
		return 0;
	}
}

/** Node makes writes to a terminal block, which on a slow link would freeze the keys too. It has no public switch. */
function setBlocking(blocking: boolean): void {
	if (process.platform !== 'win32') (process.stdout as Handle)._handle?.setBlocking?.(blocking);
}
