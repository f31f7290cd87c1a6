import {existsSync} from 'node:fs';
import {constants} from 'node:os';
import {expect} from '@jest/globals';
import {PATIENCE} from '../../source/terminal/link.js';
import {startGame, startShell, testOnPosix} from '../support/terminal.js';
import {ASKING, AT_ONCE, eventually, KNIGHT, preloading, savedChoices, watchGame} from './terminal-support.js';

const FAULTS = preloading(`
	const fail = () => { throw new Error('the oven is on fire'); };
	process.on('SIGUSR2', fail);
	process.on('SIGALRM', () => { String.prototype.toUpperCase = fail; process.stdout.write('\\x1b[Hbroken'); });`);

async function breakDrawing(game) {
	game.signal('SIGALRM');
	await game.waitFor('broken');
	game.resize(90, 24);
}

testOnPosix.each([
	['Quit', 0, game => game.press('q')],
	['Ctrl-C', 130, game => game.press('ctrl-c')],
	['SIGTERM', 143, game => game.signal('SIGTERM')],
	['SIGHUP', 129, game => game.signal('SIGHUP')],
	['an error in a handler', 1, game => game.signal('SIGUSR2')],
	['an error in a screen', 1, breakDrawing],
])('after %s the terminal is as it was, and the game is saved', async (_, status, end) => {
	const game = watchGame([...KNIGHT, ...AT_ONCE], FAULTS);
	await game.waitFor(ASKING);
	game.press('y');
	await game.waitFor(screen => screen.includes(ASKING) && !screen.includes('12/12'));
	await end(game);
	const {printed, ...aftermath} = await game.aftermath();
	expect(aftermath).toEqual({status, damage: []});
	expect(game.text()).toMatch(
		/^earlier\npid \d+\nThe Cupcake Singularity: .*\nSeed: a\n.*crumbfall\.js resume knight\n/,
	);
	expect(printed.includes('crumbfall: the oven is on fire\r\nstatus')).toBe(status === 1);
	expect(savedChoices(game)).toEqual(['y']);
	expect(existsSync(`${game.home}/saves/knight.lock`)).toBe(false);
});

testOnPosix.each(['crumbfall', 'npm start --silent --'])(
	'under `%s`, Ctrl-Z gives a usable shell, fg repaints at the new size, and kill ends a stopped game',
	async command => {
		const shell = await startShell({env: {npm_config_update_notifier: 'false'}});
		const usual = shell.screen.modes();
		const suspend = async () => {
			await shell.waitFor(screen => screen.includes(ASKING));
			shell.press('ctrl-z');
			await shell.waitFor(/Stopped.*\n(.*\n)?shell>$/);
			expect(shell.screen.modes()).toEqual(usual);
		};
		shell.type(`${command} ${[...KNIGHT, ...AT_ONCE].join(' ')}\r`);
		await suspend();
		shell.resize(100, 30);
		shell.type('echo $((6 * 7))\r');
		await shell.waitFor(/\n42\nshell>$/);
		shell.type('fg\r');
		await shell.waitFor(/^ THE CUPCAKE.{81}seed a\n(.*\n){28}.*esc pause$/);
		shell.press('y');
		await eventually(() => savedChoices(shell)?.length === 1);
		await suspend();
		shell.type('kill %1\r');
		await shell.waitFor('Your game is saved');
		expect(shell.screen.modes().alternateScreen).toBe(false);
		expect(shell.screen.scrollback()).not.toContain('0n');
	},
);

testOnPosix('a closed window ends the game, which does not wait for answers that cannot come', async () => {
	const game = startGame([...KNIGHT, ...AT_ONCE]);
	await game.waitFor(ASKING);
	game.stall();
	game.press('ctrl-l', 'y');
	await eventually(() => savedChoices(game)?.length === 1);
	game.hangUp();
	expect((await game.exited(PATIENCE.leaving - 1000)).signal).toBe(constants.signals.SIGHUP);
});

testOnPosix('on a stalled link keys still count, frames are dropped, and no reply reaches the shell', async () => {
	const game = watchGame([...KNIGHT, ...AT_ONCE]);
	await game.waitFor(ASKING);
	game.forgetOutput();
	const goOn = game.stall();
	game.press(...Array(60).fill('ctrl-l'), 'y');
	await eventually(() => savedChoices(game)?.length === 1);
	game.press('ctrl-c');
	await eventually(() => !existsSync(`${game.home}/saves/knight.lock`));
	goOn();
	expect(await game.aftermath()).toMatchObject({status: 130, damage: []});
	expect(game.output()).toContain('\x1b[5n');
	expect(game.output().split('\x1b[24;1H').length).toBeLessThan(15);
});
