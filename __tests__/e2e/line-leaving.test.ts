import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, readFileSync} from 'node:fs';
import {constants} from 'node:os';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {expect} from '@jest/globals';
import {LAUNCHER, playerEnvironment} from '../../scripts/support/environment.js';
import {startShell, temporaryFolder, testOnPosix} from '../support/terminal.js';
import {KNIGHT, preloading, savedChoices, watchGame} from './terminal-support.js';

const ATTACK = 'n = flee):';
const recordAt = path => JSON.parse(readFileSync(path, 'utf8')).recording;

/** Stands in for the launcher's own exit handlers, and for a fault in the game. */
const probe = folder =>
	preloading(`
	import {writeFileSync} from 'node:fs';
	process.on('exit', () => writeFileSync(${JSON.stringify(join(folder, 'exited'))}, ''));
	process.on('SIGWINCH', () => { throw new Error('the oven is on fire'); });`);

const bySignal = signal => [signal, 128 + constants.signals[signal], game => game.signal(signal)];
const ENDINGS = [
	...['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR2', 'SIGALRM'].map(bySignal),
	['SIGQUIT', 143, game => game.signal('SIGQUIT')],
	['a stray error', 1, game => game.signal('SIGWINCH')],
];

testOnPosix.each(ENDINGS)(
	'after %s, line mode has restored the terminal, saved and recorded',
	async (_, status, end) => {
		const folder = temporaryFolder();
		const game = watchGame([...KNIGHT, '--plain', '--record', join(folder, 'game.json')], probe(folder));
		await game.waitFor(ATTACK);
		game.type('y\r');
		await game.waitFor(/flee\): y\n.*flee\):$/s);
		end(game);
		expect(await game.aftermath()).toMatchObject({status, damage: []});
		expect(savedChoices(game)).toEqual(['y']);
		expect(recordAt(join(folder, 'game.json')).choices).toEqual(['y']);
		expect(
			['exited', 'saves/knight.lock'].filter(name => [folder, game.home].some(place => existsSync(join(place, name)))),
		).toEqual(['exited']);
	},
);

testOnPosix('line mode plays on after the signal of a limit on file size', async () => {
	const game = watchGame([...KNIGHT, '--plain']);
	await game.waitFor(ATTACK);
	game.signal('SIGXFSZ');
	game.type('y\r');
	await game.waitFor(/flee\): y\n.*flee\):$/s);
	game.type('quit\r');
	expect(await game.aftermath()).toMatchObject({status: 0, damage: []});
});

testOnPosix('Ctrl-C on the full screen runs the exit handlers', async () => {
	const folder = temporaryFolder();
	const game = watchGame([], probe(folder));
	await game.waitFor('enter confirm');
	game.press('ctrl-c');
	expect(await game.aftermath()).toMatchObject({status: 130, damage: []});
	expect(readFileSync(join(folder, 'exited'), 'utf8')).toBe('');
});

testOnPosix('kill ends a line-mode game that is stopped', async () => {
	const shell = await startShell({rows: 60});
	shell.type('crumbfall knight --plain\r');
	await shell.waitFor(ATTACK);
	shell.press('ctrl-z');
	await shell.waitFor(/Stopped.*\nshell>/);
	shell.type('kill %1\r');
	expect(await shell.waitFor('Go on with')).toContain('Your game is saved');
});

function startJson(record, ...call) {
	const env = playerEnvironment({CRUMBFALL_HOME: temporaryFolder()});
	return spawn(process.execPath, [LAUNCHER, ...call, '--json', '--record', record], {
		env,
		timeout: 50_000,
		killSignal: 'SIGKILL',
	});
}

testOnPosix.each([
	['SIGINT', [130, null]],
	['SIGTERM', [null, 'SIGTERM']],
	['SIGHUP', [null, 'SIGHUP']],
])('after %s, JSON mode gives its result and records', async (signal, exit) => {
	const record = join(temporaryFolder(), 'game.json');
	const game = startJson(record, ...KNIGHT);
	await once(game.stdout, 'readable');
	game.kill(signal);
	const [output, closed] = await Promise.all([text(game.stdout), once(game, 'close')]);
	expect(closed).toEqual(exit);
	expect(output).toMatch(/\{"type":"result","finished":false.*\n$/);
	expect(recordAt(record).seed).toBe('a');
});

testOnPosix('a reader that has stopped reading does not keep a killed game alive', async () => {
	const record = join(temporaryFolder(), 'game.json');
	// The first lines of this war overfill a pipe.
	const clans = Array.from('ABCDEFGHIJ').flatMap(name => ['--clan', `${name}:1000`]);
	const game = startJson(record, 'clans', ...clans, '--step');
	await once(game.stdout, 'readable');
	game.kill('SIGTERM');
	expect(await once(game, 'exit')).toEqual([null, 'SIGTERM']);
	expect(recordAt(record).game).toBe('clans');
});
