import {Lifetime} from '../terminal/lifetime.js';
import {commandFor, npmCommandIn} from './invocation.js';
import {type Runtime, suitsFullScreen} from './runtime.js';

/** Whatever this file imports delays the first frame, so all but the choice of a front end is loaded on demand. */
export async function main(commandLine: readonly string[], keepCompiledCode: () => void): Promise<void> {
	const lifetime = new Lifetime();
	const {env, platform, argv, stdout, stderr} = process;
	const command = commandFor({script: argv[1] ?? '', cwd: workingFolder(), env, platform});
	const runtime: Runtime = {
		// Node opens the input when it is first asked for, and many commands never read it.
		get stdin() {
			return process.stdin;
		},
		stdout,
		stderr,
		env,
		command,
		openFullScreen: async launch =>
			(await import('./full-screen.js')).openFullScreen(launch, {lifetime, command, keepCompiledCode}),
		onInterrupt: listener => void lifetime.ended.then(listener),
	};
	// Under npm, a call that looks bare may have lost its flags.
	if (commandLine.length === 0 && !npmCommandIn(env) && suitsFullScreen(runtime)) {
		await runtime.openFullScreen({kind: 'title'});
	} else {
		process.exitCode = await (await import('./run.js')).run(commandLine, runtime);
	}
	lifetime.finish();
}

/** The folder may have been deleted since the shell entered it. */
function workingFolder(): string {
	try {
		return process.cwd();
	} catch {
		return '/';
	}
}
