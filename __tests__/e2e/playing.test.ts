import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from '@jest/globals';
import {MAIN_GAMES} from '../../source/domain/catalogue.js';
import {runPiped, startGame, temporaryFolder} from '../support/terminal.js';

const INSTANT = ['--speed', 'instant'];
const isAsking = screen => screen.includes('enter confirm') || screen.includes('You would fall');

/** Odds arrive in their own time, and would look like the effect of a key. */
function homeWithoutOdds() {
	const home = temporaryFolder();
	writeFileSync(join(home, 'settings.json'), '{"odds": false}');
	return home;
}

/** Presses a key, and waits until another question is up. An idle key goes first, so that it is not taken for a held one. */
async function answer(game, key) {
	const wordsUnderStage = screen => screen.slice(screen.indexOf('╭')).replaceAll(/[█░━─]/g, '');
	const before = wordsUnderStage(game.text());
	game.press('delete', key);
	return game.waitFor(screen => isAsking(screen) && wordsUnderStage(screen) !== before);
}

function recordingAt(path) {
	const {choices, events} = JSON.parse(readFileSync(path, 'utf8')).recording;
	return {choices, events};
}

const KEYS_FOR = {
	uprising: screen =>
		screen.includes('You would fall')
			? 'y'
			: screen.includes('What do you buy?')
				? '0'
				: / s (Strike|Swing|Charge)/.test(screen)
					? 's'
					: / n (Take nothing|Walk on|Nobody)/.test(screen)
						? 'n'
						: '1',
	campaign: screen => (screen.includes('What do you buy?') ? '0' : screen.includes('Which way?') ? 'h' : '1'),
	clans: () => '3',
	arena: screen =>
		screen.includes('rematch?')
			? 'n'
			: screen.includes('Swing by swing')
				? '2'
				: screen.includes('Skip to')
					? '3'
					: '1',
	knight: () => 'y',
};

test.each(MAIN_GAMES)('%s is played to its end, and gives the same events as in JSON and line mode', async name => {
	const folder = temporaryFolder();
	const call = file => [name, '--seed', 'crumb', '--record', join(folder, file)];
	const game = startGame([...call('screen'), ...INSTANT], {home: homeWithoutOdds()});
	let screen = await game.waitFor(isAsking);
	while (!screen.includes('Play again')) screen = await answer(game, KEYS_FOR[name](screen));
	game.press('left', 'q');
	expect(await game.exited()).toEqual({code: 0, signal: 0});
	expect(game.text()).toContain('Seed: crumb');

	const played = recordingAt(join(folder, 'screen'));
	const input = played.choices.map(id => `${id}\n`).join('');
	for (const mode of ['--json', '--plain']) {
		await runPiped([...call(`by${mode}`), mode, '--step'], {input});
		expect(recordingAt(join(folder, `by${mode}`))).toEqual(played);
	}
});

test('from the title to a record, its replay, and another game', async () => {
	const game = startGame(INSTANT, {columns: 120, rows: 40, home: homeWithoutOdds()});
	await game.waitFor('❯ The Uprising');
	game.press('4');
	await game.waitFor('Cupcakes have become sentient');
	let screen = await answer(game, 'enter');
	// A fresh seed may go badly, but sooner or later a knight comes home with gold.
	while (!screen.includes('A new record!')) {
		const key = screen.includes('Play again') ? 'r' : screen.includes('Do you attack?') ? 'y' : 'n';
		screen = await answer(game, key);
	}
	const [, gold] = /You earned ([\d,]+) gold/.exec(screen);

	game.press('left', '3');
	await game.waitFor(new RegExp(`★ 1 +${gold} +Came home`));
	game.press('enter', 'enter');
	await game.waitFor('Watch again');
	game.press('left');
	await game.waitFor(text => text.includes('Play ') && !text.includes('Home and alive'));
	game.press('right');
	await game.waitFor('Home and alive');
	game.press('left', 'down', 'down');
	await game.waitFor('❯ 3 Back');
	game.press('space');
	await game.waitFor('Watch again');
	game.press('escape');
	await game.waitFor('HALL OF FAME');
});

test('a game that is left can be continued, and is not replaced unasked', async () => {
	const home = temporaryFolder();
	const first = startGame(['clans', '--seed', 'crumb', ...INSTANT], {home});
	await first.waitFor(isAsking);
	first.press('2', '3', '1');
	await first.waitFor(screen => isAsking(screen) && screen.includes('Attack 1'));
	first.press('l');
	await first.waitFor(/Log[^]*Hordes.*Settlers/);
	first.press('l', '?');
	await first.waitFor('An attack goes both ways at once');
	first.press('?', 'left', 'q');
	await first.exited();
	expect(first.text()).toContain('crumbfall.js resume clans');

	const second = startGame(['clans', ...INSTANT], {home});
	await second.waitFor('You have a saved game');
	second.press('escape');
	await second.waitFor(screen => screen.includes('❯ Continue') && !screen.includes('You have a saved game'));
	second.press('enter');
	await second.waitFor(/Attack 1 .*seed crumb[^]*wins [<>]?\d+%[^]*enter confirm/);
	second.press('3');
	await second.waitFor(/: odds[^]*turning point/);
});

test("the pause menu's pages lead back to it, and a bot's game can be quit", async () => {
	const game = startGame(['arena', '--bot', 'best', '--speed', 'slow']);
	await game.waitFor('esc pause');
	game.press('p', '3');
	await game.waitFor('rules and keys');
	game.press('escape');
	await game.waitFor('Paused');
	game.press('p', 'q');
	expect(await game.exited()).toEqual({code: 0, signal: 0});
	expect(game.text()).toContain('No battle decided');
});

test('a held Enter opens one screen or dialog, and answers nothing there', async () => {
	const game = startGame([]);
	const holdEnter = () => game.press(...Array(10).fill('enter'));
	await game.waitFor('❯ The Uprising');
	game.press('down');
	holdEnter();
	game.press('down', 'down');
	await game.waitFor('❯ 3 Settlers');
	holdEnter();
	game.press('down');
	await game.waitFor('❯ 2 Name');
	holdEnter();
	game.type('Bakers');
	await game.waitFor('❯ Bakers_');
});

test('the set-up refuses what makes no sense and says why, and settings are kept', async () => {
	const home = temporaryFolder();
	const game = startGame([], {home});
	await game.waitFor('❯ The Uprising');
	game.press('7', '5');
	await game.waitFor(/ASCII only +on \|/);
	game.press('7', '3', 'w');
	await game.waitFor(/Yes +w/);
	for (const next of ['Settings', '> The Uprising']) {
		game.press('escape');
		await game.waitFor(screen => screen.includes(next) && !screen.includes('Play again'));
	}
	expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toMatchObject({ascii: true, keys: {yes: 'w'}});

	game.press('2', '3', '1', '0', 'enter');
	await game.waitFor('has a size of 0; use 1 to 1000');
	game.type('\x7fbbc\r32raiders\r');
	await game.waitFor('Two clans are named');
	game.type('\x15Bakers\r1');
	await game.waitFor(/Bakers[^]*Power 40 . 1 civilian/);
});

test('the help key on the title screen gives the rules of the highlighted game', async () => {
	const game = startGame([]);
	await game.waitFor(isAsking);
	game.press('down', '?');
	expect(await game.waitFor('rules and keys')).toContain('Clan War: rules and keys');
});
