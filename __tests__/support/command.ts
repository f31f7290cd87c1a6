// Runs a command line inside the test's own process, which is far quicker than the real bin.
import {Readable, Writable} from 'node:stream';
import {run} from '../../source/cli/run.js';
import type {Launch} from '../../source/ui/launch.js';
import {temporaryFolder} from './terminal.js';

export type CommandOptions = {
	readonly input?: string | Buffer | Iterable<string | Buffer>;
	readonly home?: string;
	/** The TERM of a terminal behind all three streams. A `dumb` one has a person at it, and needs no inquirer. */
	readonly terminal?: 'dumb' | 'xterm';
	/** Makes the output fail with this code after its first write. */
	readonly outputFails?: string;
	readonly command?: string;
	readonly env?: NodeJS.ProcessEnv;
	readonly interrupted?: boolean;
};

function sink(isTTY: boolean, code?: string) {
	const written: string[] = [];
	const stream = new Writable({
		write(chunk, _encoding, done) {
			if (code && written.length > 0) return done(Object.assign(new Error(code), {code}));
			written.push(String(chunk));
			done();
		},
	});
	return Object.assign(stream, {isTTY, text: () => written.join('')});
}

function* bytesOf(input: NonNullable<CommandOptions['input']>) {
	for (const chunk of typeof input === 'string' || Buffer.isBuffer(input) ? [input] : input) yield Buffer.from(chunk);
}

export async function runCommand(commandLine: readonly string[], options: CommandOptions = {}) {
	const {input = '', home = temporaryFolder(), terminal, outputFails, interrupted} = options;
	const isTTY = terminal !== undefined;
	const stdout = sink(isTTY, outputFails);
	const stderr = sink(isTTY);
	const launches: Launch[] = [];
	const code = await run(commandLine, {
		stdin: Object.assign(Readable.from(bytesOf(input)), {isTTY}),
		stdout,
		stderr,
		env: {CRUMBFALL_HOME: home, TERM: terminal, ...options.env},
		command: options.command ?? 'crumbfall',
		openFullScreen: async launch => void launches.push(launch),
		onInterrupt: listener => void (interrupted && setImmediate(listener)),
	});
	return {code, stdout: stdout.text(), stderr: stderr.text(), launches};
}

/** What `yes` writes. */
export function* endlessly(answer: string) {
	for (;;) yield `${answer}\n`;
}

export function jsonLines(text: string) {
	return text
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}
