import {expect} from '@jest/globals';
import {testOnPosix} from '../support/terminal.js';
import {
	ASKING,
	AT_ONCE,
	eventually,
	KNIGHT,
	letTimePass,
	savedChoices,
	STOPPED_CLOCK,
	watchGame,
} from './terminal-support.js';

testOnPosix('pointing highlights a choice, and a click picks it, or presses a key hint, or opens a tab', async () => {
	const game = watchGame([]);
	await game.waitFor('Hall of fame');
	game.mouse('point', 'Hall of fame');
	await game.waitFor('❯ Hall of fame');
	// The keys go on from where the mouse has left the cursor.
	game.press('down');
	await game.waitFor('❯ Settings');
	game.mouse('wheel-up', 'Settings');
	await game.waitFor('❯ Hall of fame');
	game.mouse('click', 'Hall of fame');
	await game.waitFor('Bestiary');
	game.mouse('click', 'Totals');
	await game.waitFor(/\[ ?Totals ?]/);
	game.mouse('click', 'back');
	await game.waitFor('Daily game');
	game.mouse('click', 'help');
	await game.waitFor('lines 1-');
	game.mouse('wheel-down', 'lines 1-');
	await game.waitFor('lines 4-');
	game.mouse('click', 'esc close');
	await game.waitFor('Daily game');
	game.mouse('click', 'Quit');
	expect(await game.aftermath()).toMatchObject({status: 0, damage: []});
});

testOnPosix('a double click answers one question, however slow it is', async () => {
	const game = watchGame([...KNIGHT, ...AT_ONCE], STOPPED_CLOCK);
	await game.waitFor(ASKING);
	await letTimePass(game);
	const place = game.screen.find('❯');
	const answersAfterClick = async () => {
		game.mouse('click', place);
		await letTimePass(game);
		return savedChoices(game).length;
	};
	// The clicks are 200 ms apart.
	expect([await answersAfterClick(), await answersAfterClick(), await answersAfterClick()]).toEqual([1, 1, 1]);
	expect(await answersAfterClick()).toBe(2);
});

testOnPosix('a dialog keeps the mouse from what lies under it, and a setting turns the mouse off', async () => {
	const game = watchGame([...KNIGHT, ...AT_ONCE]);
	await game.waitFor(ASKING);
	const answer = game.screen.find('❯');
	game.mouse('click', 'pause');
	await game.waitFor('Paused');
	game.mouse('click', answer);
	game.mouse('click', 'Settings');
	await game.waitFor('Mouse');
	expect(savedChoices(game)).toEqual([]);
	game.mouse('click', 'Mouse');
	await game.waitFor(/Mouse +off/);
	expect(game.screen.modes().mouse).toBe(false);
	game.press('enter');
	await game.waitFor(/Mouse +on/);
	expect(game.screen.modes().mouse).toBe(true);
});

testOnPosix(
	'on the stage, pointing opens a tooltip that a key closes, and a click on a door goes through it',
	async () => {
		const game = watchGame(['campaign', '--seed', 'a', ...AT_ONCE], {columns: 100, rows: 30});
		await game.waitFor(ASKING);
		game.press('enter');
		await game.waitFor('Your move');
		game.mouse('point', 'Hit 9');
		await game.waitFor(/Its next move[^]*Hits for 9/);
		for (const answers of [2, 3, 4]) {
			await game.caughtUp();
			game.press('s');
			await eventually(() => savedChoices(game, 'campaign')?.length === answers);
		}
		expect(await game.waitFor('Which way?')).not.toContain('Its next move');
		game.mouse('point', 'Gingerbread Man');
		expect(await game.waitFor('Pays 17 gold')).toContain('❯ 2 Gingerbread Man');
		game.mouse('click', {column: 80, row: 10});
		await game.waitFor('Your move');
		expect(savedChoices(game, 'campaign').at(-1)).toBe('right');
	},
);
