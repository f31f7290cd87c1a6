import {expect} from '@jest/globals';
import {testOnPosix} from '../support/terminal.js';
import {ASKING, AT_ONCE, eventually, savedChoices, watchGame} from './terminal-support.js';

const SIZES = [
	{columns: 80, rows: 24},
	{columns: 120, rows: 36},
	{columns: 160, rows: 45},
];
const SEATS = ['--seat', 'person', '--seat', 'person'];

/** The cell of each key that stands before a choice, in the column of the cursor's. */
function badgesOn(game) {
	const {column, row: cursor} = game.screen.find('❯');
	const lines = game.text().split('\n');
	const top = lines.findLastIndex(
		(line, row) => row < cursor && /[╭╰]/.test(line.slice(Math.max(0, column - 2), column)),
	);
	return lines.flatMap((line, row) =>
		row > top && /^[❯ ] [\da-z] [A-Z]/.test(line.slice(column)) ? [{column: column + 2, row}] : [],
	);
}

/** Points at every choice's key, from the last to the first, and waits for the cursor to come to that very row. */
async function pointAtEach(game) {
	const badges = badgesOn(game);
	expect(badges.length).toBeGreaterThan(1);
	for (const cell of badges.toReversed()) {
		game.mouse('point', cell);
		await game.waitFor(screen => screen.split('\n')[cell.row][cell.column - 2] === '❯');
	}
	return badges;
}

for (const size of SIZES) {
	const at = `at ${size.columns} by ${size.rows}`;

	testOnPosix.each([
		['knight', ['knight'], 'n'],
		['seatedarena', ['arena', ...SEATS], 'constitution'],
		['seatedclans', ['clans', '--clan', 'Ann', '--clan', 'Bo', ...SEATS], 'barbarian'],
	])(`${at}, the mouse finds each choice of %s, and a click picks the second`, async (name, call, second) => {
		const game = watchGame([...call, '--seed', 'a', ...AT_ONCE], size);
		await game.waitFor(ASKING);
		const badges = await pointAtEach(game);
		game.mouse('click', badges[1]);
		await eventually(() => savedChoices(game, name)?.length > 0);
		expect(savedChoices(game, name)).toEqual([second]);
	});

	testOnPosix(`${at}, the mouse finds each line of a set-up and of a dialog over it`, async () => {
		const game = watchGame([], size);
		await game.waitFor('Daily game');
		game.mouse('click', 'Clan War');
		await game.waitFor('Who plays');
		const badges = await pointAtEach(game);
		game.mouse('click', badges[3]);
		await game.waitFor('╭─ Raiders');
		game.mouse('click', (await pointAtEach(game))[2]);
		expect(await game.waitFor(screen => !screen.includes('Raiders'))).toMatch(/3 Settlers[^]*4 Hordes/);
	});
}
