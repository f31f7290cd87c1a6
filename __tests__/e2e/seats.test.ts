import {expect, test} from '@jest/globals';
import {startGame} from '../support/terminal.js';

test('from the title, a person names a clan and takes it to war against the computer', async () => {
	const game = startGame(['--speed', 'instant']);
	const click = async (text: string) => {
		await game.waitFor(text);
		game.mouse('click', text);
	};
	for (const text of ['Clan War', 'Who plays', 'Against the computer']) await click(text);
	await game.waitFor(/Settlers +person/);
	for (const text of ['Settlers', 'Name']) await click(text);
	await game.waitFor('enter accept');
	game.type('Bakers');
	await game.waitFor('Bakers');
	game.press('enter');
	await game.waitFor(/Bakers +person/);
	await click('Start');
	await game.waitFor('Bakers, hire one');
	await click('Civilian');
	// A computer that went first may have hired one too, so it is the first panel that counts.
	expect(await game.waitFor(/^│ 1 civilian[^]*Bakers, hire one/m)).toContain('Turn: Bakers');
});

test('typed names, sizes and the seed outlast a change of who plays', async () => {
	const game = startGame(['--speed', 'instant']);
	const click = async (...texts: string[]) => {
		for (const text of texts) {
			await game.waitFor(text);
			game.mouse('click', text);
		}
	};
	const enter = async (text: string, shown: RegExp) => {
		await game.waitFor('enter accept');
		game.type(text);
		await game.waitFor(text);
		game.press('enter');
		await game.waitFor(shown);
	};
	await click('Clan War', 'Hordes', 'Name');
	await enter('Bakers', /Bakers +7 citizens/);
	await click('Seed');
	await enter('fig-leaf', /Seed +fig-leaf/);
	await click('Who plays', 'Against friends');
	expect(await game.waitFor(/Bakers +person/)).toMatch(/Seed +fig-leaf/);
	await click('Who plays', '1 Watch');
	expect(await game.waitFor(/Bakers +7 citizens/)).toMatch(/Seed +fig-leaf/);
});
