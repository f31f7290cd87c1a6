import {writeFileSync} from 'node:fs';
import {setTimeout as delay} from 'node:timers/promises';
import {expect} from '@jest/globals';
import {temporaryFolder, testOnPosix} from '../support/terminal.js';
import {
	ANIMATING,
	ASKING,
	AT_ONCE,
	KNIGHT,
	letTimePass,
	savedChoices,
	STOPPED_CLOCK,
	watchGame,
} from './terminal-support.js';

testOnPosix(
	'keys in one chunk each count, even before the first screen, and only a text field takes a paste',
	async () => {
		const game = watchGame(AT_ONCE);
		await game.waitFor(() => game.screen.modes().alternateScreen);
		game.paste('q\r');
		game.press('down', 'down', 'down', 'enter', 'up', 'up', 'enter');
		await game.waitFor('enter accept');
		game.paste('Q 界\ty\x1b[2J\r');
		game.press('backspace', 'X', 'enter');
		await game.waitFor(/Seed +q 界 y\?\[2x/);
		game.press('1');
		await game.waitFor('Do you attack?');
		game.paste('yq\r');
		await game.caughtUp();
		expect([game.hasEnded, savedChoices(game)]).toEqual([false, []]);

		game.press('Y');
		await game.waitFor(() => savedChoices(game)?.length === 1);
		game.press('escape');
		await game.waitFor('Paused');
		game.press('escape');
		await game.waitFor(screen => !screen.includes('Paused'));
		expect(savedChoices(game)).toEqual(['y']);
		// With no letters at all: Esc, and the last item of its menu.
		game.press('escape');
		await game.waitFor('Paused');
		game.press('up', 'enter');
		expect(await game.aftermath()).toMatchObject({status: 0, damage: []});
	},
);

testOnPosix('during an animation some keys do their own job, and a flurry of others only skips it', async () => {
	const game = watchGame(KNIGHT, STOPPED_CLOCK);
	await game.waitFor(ANIMATING);
	for (const [key, shown] of [
		['P', 'Paused'],
		['l', '─ Log ─'],
		['?', 'rules and keys'],
	]) {
		game.press(key);
		await game.waitFor(shown);
		game.press(key);
		await game.waitFor(screen => !screen.includes(shown));
	}
	game.press('-');
	expect(await game.waitFor('slow')).toContain(ANIMATING);

	game.press('y', 'n', 'enter');
	await game.waitFor(ASKING);
	game.press('y', 'enter', 'enter', '2', 'q');
	await letTimePass(game);
	expect([game.hasEnded, savedChoices(game)]).toEqual([false, []]);

	game.press(...Array(30).fill('enter'));
	await letTimePass(game);
	expect(game.text()).toContain(ASKING);
	expect(savedChoices(game)).toEqual(['y']);
});

testOnPosix('a key typed ahead does not close a notice unread', async () => {
	const home = temporaryFolder();
	writeFileSync(`${home}/settings.json`, '{');
	const game = watchGame([], {home});
	game.press('enter');
	await game.waitFor('Notice');
	await game.caughtUp();
	expect(game.text()).toContain('Notice');
	game.press('escape');
	await game.waitFor(screen => !screen.includes('Notice'));
});

testOnPosix('escape sequences stay whole, and a text field has a cursor', async () => {
	const game = watchGame(AT_ONCE);
	await game.waitFor('Hall of fame');
	game.type('\x1bq\x1b_Gi=31;OK\x1b\\');
	// A slow link: what is timed here is the input, and not the game.
	for (const byte of '\x1b[A') {
		game.type(byte);
		await delay(20);
	}
	await game.waitFor('❯ Quit');
	game.mouse('click', 'The Cupcake Singularity');
	await game.waitFor('New game');
	game.mouse('click', 'Seed');
	await game.waitFor('enter accept');
	game.type('my-sed\x1b[De\x1b[F x\x1b\x7f\x7f\r');
	await game.waitFor(/Seed +my-seed /);
	game.type('\x1bOq');
	await game.waitFor('Do you attack?');
	game.type('ｙ');
	await game.waitFor(() => savedChoices(game)?.length === 1);
	expect(savedChoices(game)).toEqual(['y']);
});
