import {rmSync} from 'node:fs';
import {expect, test} from '@jest/globals';
import {soak} from '../../scripts/soak/soak.js';
import {StoredGames} from '../../scripts/soak/stored-games.js';
import {knightRules} from '../../source/domain/knight/rules.js';
import {Session} from '../../source/domain/session.js';
import {Store} from '../../source/storage/store.js';
import {temporaryFolder, testOnPosix} from '../support/terminal.js';
import {preloading} from './terminal-support.js';

testOnPosix('a slice of the soak finds no fault', async () => {
	const {total, screens} = await soak({seed: 'slice', inputs: 300, home: temporaryFolder()});
	expect(total).toBeGreaterThanOrEqual(300);
	expect([...screens.values()].filter(Boolean).length).toBeGreaterThan(1);
});

testOnPosix('the soak notices a crash and a broken terminal, and names its seed', async () => {
	const vandal = preloading(`process.stdout.write('\\x1b[?25l'); process.exit(7);`);
	await expect(soak({seed: 'oven', inputs: 1, home: temporaryFolder(), ...vandal})).rejects.toThrow(
		/status 7[^]*cursorVisible is false[^]*npm run soak -- --seed oven --inputs 1$/,
	);
});

test('the soak notices a save that has gone back, or gone', () => {
	const home = temporaryFolder();
	const stored = new StoredGames(home);
	const session = Session.begin({game: 'knight', seed: 'a', options: knightRules.defaults});
	const kept = new Store({CRUMBFALL_HOME: home}).keep(session, 'given');
	session.choose('y');
	kept.release();
	expect(stored.losses('')).toEqual([]);
	rmSync(`${home}/saves/knight.json`);
	expect(stored.losses('')).toEqual(['knight: the save has lost choices']);
	rmSync(`${home}/saves/knight.last-good.json`);
	expect(stored.losses('')).toEqual(['knight: the save is gone']);
});
