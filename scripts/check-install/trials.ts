// What is tried with each installed copy.

import assert from 'node:assert/strict';
import {mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join} from 'node:path';
import {share, UNPRIVILEGED, whileReadOnly} from '../support/read-only.js';
import {Terminal} from '../support/terminal.js';
import {type Place, run} from './shell.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const STRICTEST = '--strict --exactOptionalPropertyTypes --noUnusedLocals --module nodenext --target es2015';
const PROGRAM = `
import {Knight, SeededDice} from 'crumbfall';
const name: string = new Knight('Ada', new SeededDice('fig')).getName();
// @ts-expect-error The types are real ones.
export const wrong = () => new Knight(7);
console.log(name);
`;

const NEEDED =
	/^(package\.json|README\.md|LICENSE|bin\/[\w-]+\.js|library\/index\.(js|d\.ts)|source\/.+\.tsx?|dist\/\w+\/\w+\.js(on)?)$/;

/** The package holds the launcher, the library, the sources and their one bundle, and nothing else. */
export function checkContents(paths: readonly string[]): void {
	const strays = paths.filter(path => !NEEDED.test(path) || path.includes('.test.'));
	assert(strays.length === 0, `The package holds what it does not need: ${strays.join(', ')}`);
	const bundles = paths.filter(path => /^dist\/\w+\/game\.js$/.test(path));
	assert(bundles.length === 1, `The package holds ${bundles.length} bundles, not one.`);
}

/** Plays a whole Clan War in line mode. */
export async function play(command: string, place: Place): Promise<void> {
	const transcript = await run(`${command} clans --clan Scones:BA --clan Buns:A --seed install`, place);
	assert.match(transcript, /^There are 2 clans in the world\.\n.*Clan Buns is wiped out!!.*\nGame Over\.\n/s);
}

/** Plays as a user who may write only to a new home. Resolves to whether a bundle was cached there. */
export async function playReadOnly(command: string, {cwd}: Place): Promise<boolean> {
	const home = `${cwd} user`;
	mkdirSync(home);
	share(home, 'writable');
	const place = {cwd, env: {...UNPRIVILEGED, HOME: home, XDG_CACHE_HOME: undefined}};
	await whileReadOnly(cwd, async () => {
		await assert.rejects(run(`node -e "fs.mkdirSync('probe')"`, place), /EACCES/, 'The folder is not read-only.');
		await play(command, place);
	});
	return readdirSync(home, {recursive: true, encoding: 'utf8'}).some(path => path.endsWith('game.js'));
}

/** Line mode never loads React and Ink, which an install may have found in other versions than the lockfile's. */
export async function openTitleScreen(launcher: string, {cwd}: Place): Promise<void> {
	const terminal = new Terminal(process.execPath, [launcher], {cwd});
	try {
		await terminal.waitFor(text => terminal.screen.modes().alternateScreen && text.includes('Clan War'));
	} finally {
		await terminal.close();
	}
}

/** The game's advice must name the command by which it was started. */
export async function expectAdvice(command: string, advised: string, place: Place): Promise<void> {
	await assert.rejects(run(`${command} resume`, place), (error: Error & {stderr: string}) => {
		assert(error.stderr.includes(`with: ${advised}`), `The advice does not name ${advised}: ${error.stderr}`);
		return true;
	});
}

/** Compiles a program against the package's types, and runs it in plain Node and from a bundler. */
export async function useLibrary(project: Place): Promise<void> {
	writeFileSync(join(project.cwd, 'use.ts'), PROGRAM);
	// The compiler reports on stdout, which a failure would not show.
	await run(`node "${TSC}" ${STRICTEST} use.ts 1>&2`, project);
	const bundle = `"${join(project.cwd, 'node_modules', '.bin', 'esbuild')}" use.js --bundle`;
	for (const command of ['node use.js', `${bundle} | node`, `${bundle} --platform=node | node`]) {
		assert.equal((await run(command, project)).trim(), 'Ada', `${command} did not run the rules.`);
	}
}
