import {expect, test} from '@jest/globals';
import {startGame} from '../support/terminal.js';

test('from the title, a person names a clan and takes it to war against the computer', async () => {
	const game = startGame(['--speed', 'instant']);
	const click = async (text: string) => {
		await game.waitFor(text);
		game.mouse('click', text);
	};
	for (const text of ['Clan War', 'Who plays', 'Against the computer', 'Settlers', 'Name']) await click(text);
	await game.waitFor('enter accept');
	game.type('Bakers');
	await game.waitFor('Bakers');
	game.press('enter');
	await game.waitFor(/Bakers +person/);
	await click('Start');
	await game.waitFor('Bakers, hire one');
	await click('Civilian');
	expect(await game.waitFor('1 civilian')).toContain('Turn: Bakers');
});
