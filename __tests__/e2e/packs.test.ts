import {existsSync, mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from '@jest/globals';
import {Store} from '../../source/storage/store.js';
import {EXAMPLE_TEXT, fileWith, HEADING, packOf} from '../packs/support.js';
import {startGame, temporaryFolder} from '../support/terminal.js';

test('pack new asks for a name and what to start with', async () => {
	const cwd = temporaryFolder();
	const game = startGame(['pack', 'new', 'pies.yaml'], {cwd});
	await game.waitFor('What is the pack called?');
	game.type('Пироги\r');
	await game.waitFor('Minion');
	game.type('i\r');
	await game.waitFor('Wrote pies.yaml');
	const pack = packOf(readFileSync(join(cwd, 'pies.yaml'), 'utf8'));
	expect([pack.name, Object.keys(pack)]).toEqual(['Пироги', ['format', 'name', 'minions', 'bosses', 'events']]);
});

test('Ctrl-C at a question of pack new writes nothing', async () => {
	const cwd = temporaryFolder();
	const game = startGame(['pack', 'new', 'pies.yaml'], {cwd});
	await game.waitFor('What is the pack called?');
	game.type('\x03');
	expect(await game.exited()).toMatchObject({code: 130});
	expect(existsSync(join(cwd, 'pies.yaml'))).toBe(false);
});

test('the set-up switches on a pack from the folder, and refuses one that clashes', async () => {
	const home = temporaryFolder();
	const folder = join(home, 'packs');
	mkdirSync(folder);
	fileWith(EXAMPLE_TEXT, 'a.yaml', folder);
	fileWith(`${HEADING}relics: {teaTowel: {name: Towel}}`, 'b.yaml', folder);
	const game = startGame([], {home});
	const click = async (text: string) => {
		await game.waitFor(text);
		game.mouse('click', text);
	};
	await click('The Uprising  ');
	await click('Packs');
	await click('Wild Yeast');
	await game.waitFor('1 on');
	game.press('2');
	await game.waitFor('"Wild Yeast" and "Test" clash');
	game.press('3');
	await game.waitFor(screen => !screen.includes('clash'));
	game.press('1');
	await game.waitFor('Which way?');
	expect(new Store({CRUMBFALL_HOME: home}).saveOf('uprising').options.packs).toEqual(['Wild Yeast']);
});
