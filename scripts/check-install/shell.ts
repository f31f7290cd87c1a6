import {exec} from 'node:child_process';
import {promisify} from 'node:util';
import {playerEnvironment, type Variables} from '../support/environment.js';

export type Place = {readonly cwd: string; readonly env: Variables};

const PATIENCE_MS = 300_000;

/** `npm run` describes this checkout in these, and an npm started from it would take them for its own settings. */
const THIS_CHECKOUT: Variables = {
	npm_config_prefix: undefined,
	npm_config_global_prefix: undefined,
	npm_config_local_prefix: undefined,
};

/** Runs a command as a person would type it, with no input. Resolves to its output; a failure tells its stderr. */
export async function run(command: string, {cwd, env}: Place): Promise<string> {
	const running = promisify(exec)(command, {
		cwd,
		env: playerEnvironment({...THIS_CHECKOUT, ...env}),
		timeout: PATIENCE_MS,
	});
	running.child.stdin?.end();
	return (await running).stdout;
}
