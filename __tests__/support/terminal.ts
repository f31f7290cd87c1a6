// Runs the real bin/crumbfall.js. Whatever a test starts or makes here is cleared away when that test ends.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {afterEach, test} from '@jest/globals';
import {LAUNCHER, makeTemporaryFolder, playerEnvironment, removeFolder} from '../../scripts/support/environment.js';
import {Terminal, type TerminalOptions} from '../../scripts/support/terminal.js';

/** For tests that need signals, job control or a POSIX shell. */
export const testOnPosix = process.platform === 'win32' ? test.skip : test;
export const testOnLinux = process.platform === 'linux' ? test : test.skip;

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
	for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** An empty folder, such as a `home` that several runs share. */
export function temporaryFolder() {
	const folder = makeTemporaryFolder();
	cleanUps.push(() => removeFolder(folder));
	return folder;
}

export function startProgram(program: string, commandLine: readonly string[], options?: TerminalOptions) {
	const terminal = new Terminal(program, commandLine, options);
	cleanUps.push(() => terminal.close());
	return terminal;
}

/** Crumbfall in a terminal of 80 by 24 with true colour and an empty home, unless the options say otherwise. */
export function startGame(commandLine: readonly string[] = [], options?: TerminalOptions) {
	return startProgram(process.execPath, [LAUNCHER, ...commandLine], options);
}

/** An interactive bash, waiting at its prompt of `shell>`, in which `crumbfall` is a command. */
export async function startShell(options: TerminalOptions = {}) {
	const env = {PS1: 'shell> ', HISTFILE: '', TEST_NODE: process.execPath, TEST_LAUNCHER: LAUNCHER, ...options.env};
	const shell = startProgram('bash', ['--norc', '--noprofile', '-i'], {...options, env});
	await shell.waitFor('shell>');
	shell.type(`alias crumbfall='"$TEST_NODE" "$TEST_LAUNCHER"'; printf '\\033[H\\033[2J'\r`);
	await shell.waitFor(screen => screen === 'shell>' && shell.output().includes('\x1b[2J'));
	return shell;
}

type PipeOptions = Pick<TerminalOptions, 'env' | 'cwd' | 'home'> & {
	readonly input?: string;
	/** Another copy's bin/crumbfall.js. */
	readonly launcher?: string;
};

/** Crumbfall with pipes for its streams, run to its end. */
export async function runPiped(commandLine: readonly string[], options: PipeOptions = {}) {
	const {input = '', launcher = LAUNCHER, home = temporaryFolder(), cwd} = options;
	const env = playerEnvironment({CRUMBFALL_HOME: home, ...options.env});
	const child = spawn(process.execPath, [launcher, ...commandLine], {cwd, env});
	cleanUps.push(() => child.kill('SIGKILL'));
	// A game may end before it has read all of its input.
	child.stdin.on('error', () => {}).end(input);
	const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
	return {code: child.exitCode, stdout, stderr};
}
