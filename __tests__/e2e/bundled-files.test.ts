import {cpSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect, test} from '@jest/globals';
import {GAME_NAMES} from '../../source/domain/catalogue.js';
import {runPiped, startGame, temporaryFolder} from '../support/terminal.js';

// The bundle loads each game's checks late, which no test of the source can see.
test.each(GAME_NAMES)('the bundled game reads a stored %s', async name => {
	const file = fileURLToPath(new URL(`../fixtures/format-2/${name}-unfinished.json`, import.meta.url));
	const game = startGame(['replay', file]);
	expect(await game.waitFor(/space pause|Cannot read/)).not.toContain('Cannot read');
});

test.each(GAME_NAMES)('the bundled game resumes a saved %s, and verifies a finished one', async name => {
	const home = temporaryFolder();
	cpSync(fileURLToPath(new URL('../fixtures/format-2/home', import.meta.url)), home, {recursive: true});
	const env = {CRUMBFALL_HOME: home};
	const replay = readdirSync(join(home, 'replays')).find(file => file.includes(`-${name}-`));
	expect((await runPiped(['replay', join(home, 'replays', replay), '--verify'], {env})).stdout).toMatch(/^Verified/);
	const {stdout} = await runPiped(['resume', name, '--json'], {env});
	expect(JSON.parse(stdout.split('\n')[0])).toMatchObject({game: name, resumed: true});
});

test('the menu of a long replay is whole at its end', async () => {
	const replays = fileURLToPath(new URL('../fixtures/format-2/home/replays', import.meta.url));
	const file = readdirSync(replays).find(name => name.includes('-uprising-'));
	const game = startGame(['replay', join(replays, file)]);
	await game.waitFor('space pause');
	game.type('\u001B[F');
	expect(await game.waitFor('space watch again')).toContain('1 Watch again');
});
