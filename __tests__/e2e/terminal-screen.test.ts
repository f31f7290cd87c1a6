import {expect} from '@jest/globals';
import {lightnessOf} from '../../source/terminal/picture.js';
import {testOnPosix} from '../support/terminal.js';
import {
	ANIMATING,
	ASKING,
	AT_ONCE,
	KNIGHT,
	letTimePass,
	preloading,
	STOPPED_CLOCK,
	watchGame,
} from './terminal-support.js';

const pictureOf = game => JSON.stringify(game.screen.cells());
const lettersOf = game => game.screen.cells().flatMap(row => row.filter(cell => /\w/.test(cell.text)));

async function midAnimation(size) {
	const game = watchGame(KNIGHT, {...size, ...STOPPED_CLOCK});
	await game.waitFor(ANIMATING);
	await letTimePass(game);
	return game;
}

testOnPosix('a window resized mid-animation, down to 1x1 and up again, equals a fresh one', async () => {
	const [game, fresh] = await Promise.all([midAnimation({}), midAnimation({columns: 120, rows: 40})]);
	for (const [columns, rows, notice] of [
		[79, 24, /needs 80x24[^]*79x24[^]*--plain/],
		[30, 2, /80x24, or --plain/],
		[1, 1, /^8/],
	] as const) {
		game.resize(columns, rows);
		await game.waitFor(notice);
		// This would skip the animation, if the game were not waiting.
		game.press('enter');
		await game.caughtUp();
	}
	game.resize(120, 40);
	await game.waitFor(ANIMATING);
	await game.caughtUp();
	expect(game.text()).toBe(fresh.text());
	expect(pictureOf(game) === pictureOf(fresh)).toBe(true);

	// Of a window that shrinks and grows back at once, a program hears only when the size is as it was.
	game.screen.resize({columns: 40, rows: 10});
	game.screen.resize({columns: 120, rows: 40});
	game.signal('SIGWINCH');
	await game.waitFor(screen => screen === fresh.text());
});

testOnPosix.each([
	['256 colours', {COLORTERM: undefined}, colour => colour >= 16 && colour < 256, /▄/],
	['16 colours', {COLORTERM: undefined, TERM: 'xterm'}, colour => colour < 16, /▄/],
	['NO_COLOR and an ASCII locale', {NO_COLOR: '1', LANG: 'C'}, colour => colour === undefined, /^[ -~\n]*##[ -~\n]*$/],
])('with %s every word can be read, and a fight visibly plays out', async (_, env, isOffered, glyphs) => {
	const game = watchGame([...KNIGHT, '--speed', 'fast'], {env});
	expect(await game.waitFor(ASKING)).toMatch(/Sir Duncan[^]*20\/20[^]*[❯>] y Attack/);
	expect(game.text()).toMatch(glyphs);
	const cells = game.screen.cells().flat();
	expect(cells.filter(cell => !isOffered(cell.background))).toEqual([]);
	const isHidden = ({foreground, background}) => foreground !== undefined && foreground === background;
	expect(lettersOf(game).filter(cell => !isOffered(cell.foreground) || isHidden(cell))).toEqual([]);

	game.forgetOutput();
	game.press('y');
	await game.waitFor(screen =>
		screen
			.split('\n')
			.slice(1, 12)
			.some(line => / (-\d+|miss) /.test(line)),
	);
	// eslint-disable-next-line no-control-regex
	expect(game.output()).not.toMatch(/\n|\x1b\[\d*[JLMST]/);
});

testOnPosix('names in any script keep the borders aligned, on a page that ignores a light background', async () => {
	const names = ['勇者たち', 'Zoe\u0308 e\u0301e\u0301', '👩‍👩‍👧 ❤️ 🇳🇴'];
	const game = watchGame(['clans', '--seed', 'a', ...AT_ONCE, ...names.flatMap(name => ['--clan', `${name}:3`])]);
	expect(await game.waitFor(ASKING)).toMatch(/勇者たち.*Zoe\u0308 e\u0301e\u0301.*👩/);
	const borders = game.screen
		.cells()
		.map(row => row.flatMap((cell, column) => (/[╭╮│╰╯]/.test(cell.text) ? [column] : [])).join());
	const top = game.screen.lines().findIndex(line => line.includes('╭') && line.includes(names[0]));
	expect(borders[top].split(',')).toHaveLength(2 * names.length);
	expect(borders.slice(top + 1, top + 3)).toEqual([borders[top], borders[top]]);

	const lightness = (colour: string) => lightnessOf(Number.parseInt(colour.slice(1), 16));
	const contrasts = lettersOf(game).map(cell => Math.abs(lightness(cell.foreground) - lightness(cell.background)));
	expect(Math.min(...contrasts)).toBeGreaterThan(60);
	expect(game.screen.cells().flatMap(row => row.filter(cell => cell.width > 0 && !cell.background))).toEqual([]);
});

testOnPosix('a terminal that reports wide lines is sent none', async () => {
	const game = watchGame([]);
	await game.waitFor('❯');
	game.type('\x1b[2;5R');
	expect(await game.waitFor('▸')).not.toMatch(/[─│╭▄]/);
});

testOnPosix('the modes that an earlier program left on do not show', async () => {
	const leftovers = String.raw`\x1b[5;9r\x1b[?6h\x1b[4h\x1b(0\x1b)0\x0e\x1b[?1h\x1b=`;
	const {nodeFlags} = preloading(`process.stdout.write('${leftovers}')`);
	const [game, fresh] = [nodeFlags, []].map(flags =>
		watchGame([...KNIGHT, ...AT_ONCE], {nodeFlags: [...flags, ...STOPPED_CLOCK.nodeFlags]}),
	);
	for (const one of [game, fresh]) await one.waitFor(/Do you attack[^]*%/);
	await Promise.all([game.caughtUp(), fresh.caughtUp()]);
	expect(game.text()).toBe(fresh.text());
});

testOnPosix('a terminal that answers nothing is not waited for', async () => {
	// No timer ever fires, so any wait for an answer would last for ever.
	const game = watchGame([], {silent: true, ...preloading('globalThis.setTimeout = () => ({unref() {}})')});
	await game.waitFor('Hall of fame');
	game.press('up');
	expect(await game.waitFor('❯ Quit')).toContain('▄');
});
