import {LAUNCHER} from '../support/environment.js';
import {Terminal, type TerminalOptions} from '../support/terminal.js';

/**
 * Runs a command between two looks at the tty's settings. An interactive shell would mend them itself, and would run
 * stray keys as commands; here they go to `cat`, which shows them.
 */
const WATCHER = `
	trap : INT QUIT
	stty -ixon
	before=$(stty -g)
	echo earlier
	sh -c 'echo "pid $$"; exec "$@"' sh "$@"
	status=$?
	[ "$(stty -g)" = "$before" ] && tty=kept || tty=changed
	stty raw -echo
	printf 'status %s, tty %s\\r\\n' $status $tty
	exec cat -v`;
const VERDICT = /status (\d+), tty (\w+)/;
const FOCUS_REPORT = '\x1b[I';
const LAST_WORD = 'nothing more';
const USUAL_MODES = {
	alternateScreen: false,
	cursorVisible: true,
	autoWrap: true,
	bracketedPaste: false,
	mouse: false,
	synchronised: false,
};

type Options = TerminalOptions & {readonly nodeFlags?: readonly string[]};

/** `status` is as a shell gives it, and `damage` lists whatever is not as it was before the game. */
type Aftermath = {readonly status: number; readonly damage: readonly string[]; readonly printed: string};

/** The real game in a pseudo-terminal, with a way to tell in what state it leaves it. */
export class WatchedGame extends Terminal {
	#gamePid: number | undefined;
	#rows: number;

	constructor(commandLine: readonly string[], {nodeFlags = [], ...options}: Options = {}) {
		super('sh', ['-c', WATCHER, 'sh', process.execPath, ...nodeFlags, LAUNCHER, ...commandLine], options);
		this.#rows = this.screen.lines().length;
		this.onOutput(() => (this.#gamePid ??= Number(/pid (\d+)\s/.exec(this.output())?.[1]) || undefined));
	}

	get hasEnded(): boolean {
		return VERDICT.test(this.output());
	}

	override resize(columns: number, rows: number): void {
		this.#rows = rows;
		super.resize(columns, rows);
	}

	/** Signals the game itself, and not its watcher. */
	override signal(name: NodeJS.Signals): void {
		if (this.#gamePid === undefined || this.hasEnded) return;
		try {
			process.kill(this.#gamePid, name);
		} catch {
			// It has just ended of its own accord.
		}
	}

	/** Waits until the whole screen has been painted since `forgetOutput`, or the game has ended. */
	async repainted(): Promise<void> {
		const isRepainted = (): boolean => this.output().includes(`\x1b[${this.#rows};1H`);
		await this.waitFor(() => isRepainted() || this.hasEnded);
		await this.screen.write('');
		await this.waitFor(() => true);
	}

	/** Waits until the game has dealt with every key so far: Ctrl-L takes its turn with them. */
	async caughtUp(): Promise<void> {
		if (this.hasEnded) return;
		this.forgetOutput();
		// After a lone Esc it would be a key with Alt, so a report that means nothing goes first.
		this.type(FOCUS_REPORT);
		this.press('ctrl-l');
		await this.repainted();
	}

	async aftermath(): Promise<Aftermath> {
		await this.waitFor(() => this.hasEnded);
		this.type(LAST_WORD);
		await this.waitFor(() => this.output().includes(LAST_WORD));
		await this.screen.write('');
		const [, status, tty] = VERDICT.exec(this.output()) ?? [];
		const modes: Readonly<Record<string, boolean>> = this.screen.modes();
		const printed = this.output().split('\x1b[?1049l').at(-1) ?? '';
		const coloured = this.screen
			.cells()
			.some(row => row.some(cell => (cell.foreground ?? cell.background) !== undefined));
		const damage = [
			...Object.entries(USUAL_MODES).map(([mode, usual]) => modes[mode] !== usual && `${mode} is ${String(!usual)}`),
			tty !== 'kept' && "the tty's settings have changed",
			coloured && 'colours are left on',
			printed.includes('^[[0n') && 'a status reply reached the shell',
			printed.includes('^[[<') && 'a mouse report reached the shell',
			!this.screen.scrollback().replaceAll('\n', '').startsWith('earlier') && 'the scrollback is lost',
		];
		return {status: Number(status), damage: damage.filter(harm => harm !== false), printed};
	}

	override async close(): Promise<void> {
		this.signal('SIGKILL');
		await super.close();
	}
}
