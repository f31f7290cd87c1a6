import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, test} from '@jest/globals';
import {commandFor} from '../../source/cli/invocation.js';
import {seedFor} from '../../source/domain/seed.js';
import {runCommand} from '../support/command.js';
import {startGame, temporaryFolder, testOnPosix} from '../support/terminal.js';

const NPM_START = {npm_lifecycle_event: 'start', npm_package_name: 'crumbfall'};
const NPX = {npm_lifecycle_event: 'npx', npm_lifecycle_script: "'crumbfall'"};

const started = (script, env = {}, platform = 'linux') => commandFor({script, cwd: '/home/ada', env, platform});

function folderWith(path, text = '') {
	const folder = temporaryFolder();
	mkdirSync(dirname(join(folder, path)), {recursive: true});
	writeFileSync(join(folder, path), text);
	return folder;
}

describe('the command that advice names', () => {
	testOnPosix.each([
		['npm start --', '/clone/bin/crumbfall.js', NPM_START],
		['npm start --silent --', '/clone/bin/crumbfall.js', {...NPM_START, npm_config_loglevel: 'silent'}],
		['npx crumbfall', '/project/node_modules/.bin/crumbfall', NPX],
		['npx crumbfall', '/cache/_npx/1f/node_modules/.bin/crumbfall', {...NPX, npm_package_name: 'crumbfall'}],
		['node bin/crumbfall.js', '/home/ada/bin/crumbfall.js', {}],
		['node bin/crumbfall.js', '/home/ada/bin/crumbfall.js', {...NPM_START, npm_package_name: 'a-bot'}],
		['node bin/crumbfall.js', '/home/ada/bin/crumbfall.js', {...NPX, npm_lifecycle_script: 'tsx'}],
		[String.raw`node '/Bo'\''s games/crumbfall'`, "/Bo's games/crumbfall", {}],
	])('is %s for %s', (command, script, env) => {
		expect(started(script, env)).toBe(command);
	});

	test('keeps its dashes from PowerShell', () => {
		expect(started('bin/crumbfall.js', NPM_START, 'win32')).toBe('npm start "--"');
	});

	test('is the bare name only if the shell will find it', () => {
		const global = folderWith('crumbfall');
		expect(started(join(global, 'crumbfall'), {PATH: global})).toBe('crumbfall');
		const local = join(folderWith('node_modules/.bin/crumbfall'), 'node_modules', '.bin');
		expect(started(join(local, 'crumbfall'), {PATH: local})).toMatch(/^node .*\.bin.crumbfall/);
	});

	test('is the git URL from which npx fetched the game', () => {
		const manifest = JSON.stringify({dependencies: {crumbfall: 'git+https://example.com/c.git'}}, undefined, 2);
		const script = join(folderWith('_npx/1f/package.json', manifest), '_npx/1f/node_modules/.bin/crumbfall');
		expect(started(script, {...NPX, npm_package_name: 'crumbfall'})).toBe(
			'npx --allow-git=root git+https://example.com/c.git',
		);
	});

	test.each([
		['knight -x', 'see npx crumbfall knight --help'],
		['resume knight', 'with: npx crumbfall knight'],
		['replay 20260101-000000-knight-00000000', 'see npx crumbfall scores'],
		['knight --plain', 'with: npx crumbfall resume knight --plain'],
		['knight --help', 'Usage: npx crumbfall knight'],
		['--help', '\n  npx crumbfall knight --daily'],
	])('is in the answer to %s', async (call, advice) => {
		const {stdout, stderr} = await runCommand(call.split(' '), {command: 'npx crumbfall', terminal: 'dumb'});
		expect(stdout + stderr).toContain(advice);
	});
});

describe('a flag that npm kept for itself', () => {
	const viaNpm = (call, kept) => runCommand(call, {command: 'npm start --', env: {...NPM_START, ...kept}});

	test.each([
		[['knight'], 'daily'],
		[['knight', 'fig'], 'seed'],
		[[], 'plain'],
	])('is missed in %j, without --%s', async (call, flag) => {
		const stderr = `crumbfall: npm kept --${flag} for itself; put all arguments after: npm start --\n`;
		expect(await viaNpm(call, {[`npm_config_${flag}`]: 'true'})).toMatchObject({code: 2, stdout: '', stderr});
	});

	test('does no harm if it was also passed on', async () => {
		expect(await viaNpm(['scores', '--json'], {npm_config_json: 'true'})).toMatchObject({code: 0, stderr: ''});
	});
});

describe('a retyped seed', () => {
	const NOTICE = '"Maple-otter " gives another game than the usual spelling, "maple-otter"';

	test.each(['campaign', 'clans', 'arena', 'knight'])('is kept by %s, which says so', async game => {
		const {stdout, stderr} = await runCommand([game, '--json', '--seed', 'Maple-otter ']);
		expect(stdout).toContain('"seed":"Maple-otter "');
		expect(stderr).toContain(NOTICE);
	});

	test('is pointed out by the simulator too', async () => {
		expect((await runCommand(['simulate', 'knight', '--runs=1', '--seed=Maple-otter '])).stderr).toContain(NOTICE);
	});

	test('is tidied by any other game', () => {
		expect(seedFor('a later game', ' Maple-Ｏtter ')).toBe('maple-otter');
	});

	test("is tidied aloud by line mode's set-up", async () => {
		const {stdout, stderr} = await runCommand(['--plain'], {terminal: 'dumb', input: 'setup\nknight\n\n Fig \n'});
		expect(stdout).toContain('The seed is written fig.');
		expect(stderr).toMatch(/^Seed: fig$/m);
	});

	test('is pointed out on the full screen', async () => {
		expect(await startGame(['knight', '--seed', 'Fig']).waitFor('Notice')).toMatch(/"Fig".*"fig"/s);
	});

	test("is tidied as it is typed into the full screen's field", async () => {
		const game = startGame();
		await game.waitFor('enter confirm');
		game.mouse('click', 'The Cupcake Singularity');
		await game.waitFor('New game');
		game.mouse('click', 'Seed');
		await game.waitFor('enter accept');
		game.type('Big Fig ');
		await game.waitFor('❯ big fig _');
		game.press('enter');
		expect(await game.waitFor(screen => !screen.includes('enter accept'))).toMatch(/Seed +big fig │/);
	});
});
