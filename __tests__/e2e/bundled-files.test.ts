import {fileURLToPath} from 'node:url';
import {expect, test} from '@jest/globals';
import {GAME_NAMES} from '../../source/domain/catalogue.js';
import {startGame} from '../support/terminal.js';

// The bundle loads each game's checks late, which no test of the source can see.
test.each(GAME_NAMES)('the bundled game reads a stored %s', async name => {
	const file = fileURLToPath(new URL(`../fixtures/format-2/${name}-unfinished.json`, import.meta.url));
	const game = startGame(['replay', file]);
	expect(await game.waitFor(/space pause|Cannot read/)).not.toContain('Cannot read');
});
