import {surviveHangUp} from './hang-up.js';
import {type Runtime, suitsFullScreen} from './runtime.js';

/** Whatever this file imports delays the first frame, so all but the choice of a front end is loaded on demand. */
export async function main(commandLine: readonly string[]): Promise<void> {
	surviveHangUp();
	let interrupt: (() => void) | undefined;
	const runtime: Runtime = {
		// Node opens the input when it is first asked for, and many commands never read it.
		get stdin() {
			return process.stdin;
		},
		stdout: process.stdout,
		stderr: process.stderr,
		env: process.env,
		openFullScreen: async launch => (await import('./full-screen.js')).openFullScreen(launch),
		onInterrupt(listener) {
			// Not `once`: under npm, one Ctrl-C arrives twice.
			if (!interrupt) process.on('SIGINT', () => interrupt?.());
			interrupt = listener;
		},
	};
	if (commandLine.length === 0 && suitsFullScreen(runtime)) return runtime.openFullScreen({kind: 'title'});
	const {run} = await import('./run.js');
	const exitCode = await run(commandLine, runtime);
	if (exitCode !== 0) process.exitCode = exitCode;
}
