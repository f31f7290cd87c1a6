import {execFile} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';
import {expect, test} from '@jest/globals';
import {LAUNCHER, playerEnvironment} from '../../scripts/support/environment.js';
import {runPiped, startGame, startProgram, startShell, temporaryFolder, testOnPosix} from '../support/terminal.js';

const ATTACK = 'Do you attack? (y = attack, n = flee):';

test("the manual's bot plays a game to its end", async () => {
	const bot = join(temporaryFolder(), 'bot.mjs');
	writeFileSync(bot, /```js\n(.*?)```/s.exec(readFileSync('docs/json.md', 'utf8'))![1]);
	const env = playerEnvironment({CRUMBFALL_HOME: temporaryFolder()});
	const {stdout} = await promisify(execFile)(process.execPath, [bot, process.execPath, LAUNCHER], {env});
	expect(stdout).toMatch(/^(Home|Fell) with \d+ gold\n$/);
});

test('a wrong call exits 2 with one line', async () => {
	const stderr = 'crumbfall: there is no option "--sed"; did you mean --seed?\n';
	expect(await runPiped(['knight', '--sed'])).toEqual({code: 2, stdout: '', stderr});
});

test('a game on a pipe writes its replay', async () => {
	const cwd = temporaryFolder();
	const {code, stdout} = await runPiped(['arena', '--record', 'game.json'], {cwd, input: 'y\r\nn\r\n'});
	expect(stdout).toContain('The arena closes after 2 battles');
	expect(JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8')).result).toMatchObject({finished: true, battles: 2});
	expect(code).toBe(0);
});

test('inquirer asks on a terminal, keeps what is typed ahead, and Ctrl-C keeps the save', async () => {
	const game = startGame(['--plain'], {rows: 60});
	await game.waitFor('What will it be?');
	// Only a line editor knows that Ctrl-A goes to the start of the line.
	game.type('night\x01');
	await game.waitFor('): night');
	game.type('k');
	await game.waitFor('): knight');
	game.type('\rseed\rstatus\r');
	await game.waitFor(screen => screen.includes('20 of 20 health') && screen.endsWith(ATTACK));
	game.press('ctrl-c');
	expect(await game.exited()).toEqual({code: 130, signal: 0});
	expect(game.text()).toMatch(/flee\): seed\nSeed: .*treasury\.\nYour game is saved/s);
});

testOnPosix('in a shell, a closed pipe is no error, Ctrl-Z and Ctrl-D work, and Ctrl-C ends a simulation', async () => {
	const shell = await startShell({rows: 100});
	shell.type('yes "?" | crumbfall knight | head -1; echo "piped ${PIPESTATUS[1]}"\r');
	await shell.waitFor(/Frostingcrusher\npiped 0/);

	shell.type('crumbfall knight --plain\r');
	await shell.waitFor(screen => screen.endsWith(ATTACK));
	shell.press('ctrl-z');
	await shell.waitFor(/Stopped.*\nshell>/);
	shell.type('fg; echo "ended $?"\r');
	await shell.waitFor(screen => screen.endsWith(ATTACK));
	shell.press('ctrl-d');
	await shell.waitFor(/resume knight --plain\nended 0/);

	shell.type('crumbfall simulate arena --runs 10000000; echo "stopped $?"\r');
	await shell.waitFor('Ctrl-C to stop');
	shell.press('ctrl-c');
	expect(await shell.waitFor('stopped 130')).toMatch(/"\nThe Arena: [\d,]+ runs.*\nInterrupted/);
});

testOnPosix.each([
	['the menu', [], 'What will it be?'],
	['a game', ['knight'], ATTACK],
])('a window that closes on %s in line mode ends it quietly', async (_, call, question) => {
	const folder = temporaryFolder();
	// The shell outlives the window, to tell how the game ended, and so the game is sent no SIGHUP.
	const watcher = 'trap "" HUP; "$@" 2>errors; echo $? >status';
	const game = startProgram('sh', ['-c', watcher, 'sh', process.execPath, LAUNCHER, ...call, '--plain'], {cwd: folder});
	await game.waitFor(question);
	game.hangUp();
	await game.exited();
	expect(readFileSync(join(folder, 'errors'), 'utf8')).not.toContain('Assertion');
	expect(readFileSync(join(folder, 'status'), 'utf8')).toBe('0\n');
});
