import fs, {existsSync, mkdirSync, rmSync, utimesSync} from 'node:fs';
import os from 'node:os';
import {join} from 'node:path';
import {afterEach, describe, expect, jest, test} from '@jest/globals';
import {testOnLinux, testOnPosix} from '../support/terminal.js';

/** The errors with which the next renamings fail. */
const refusals: string[] = [];
const homedir = jest.fn(os.homedir);

jest.unstable_mockModule('node:fs', () => ({
	...fs,
	renameSync(from: string, to: string) {
		const code = refusals.shift();
		if (code) throw Object.assign(new Error(code), {code});
		fs.renameSync(from, to);
	},
}));
jest.unstable_mockModule('node:os', () => ({...os, homedir}));

const {placesIn} = await import('../../source/storage/places.js');
const {Store} = await import('../../source/storage/store.js');
const {begin, leaveSave, newHome, raid} = await import('./support.js');

const WORKS_AGAIN = 'Saving works again, and the game is saved.';

afterEach(() => {
	refusals.length = 0;
	homedir.mockImplementation(os.homedir);
});

describe('a disk that refuses the game from its start', () => {
	function unsavedGame(seed?: string) {
		const home = newHome();
		for (const folder of ['saves', 'attempts']) home.write(folder, '');
		const store = home.open();
		const kept = store.keep(begin('knight', seed), 'fresh');
		expect([kept.saved, store.takeNotices()]).toEqual([false, [expect.stringContaining('plays on unsaved')]]);
		for (const folder of ['saves', 'attempts']) rmSync(home.path(folder));
		return {home, store, kept};
	}

	test('is tried again at the next choice, with the daily attempt', () => {
		const {home, store, kept} = unsavedGame('daily-2026-12-25');
		kept.session.choose('y');
		expect([kept.saved, store.takeNotices(), store.hasTriedDaily('knight')]).toEqual([true, [WORKS_AGAIN], true]);
		expect(home.open().saveOf('knight')?.result).toEqual(kept.session.result());
	});

	test('and on leaving', () => {
		const {home, kept} = unsavedGame();
		kept.release();
		expect([kept.saved, home.list('saves')]).toEqual([true, ['knight.json']]);
	});

	test('but not over what another copy has saved meanwhile', () => {
		const {home, kept} = unsavedGame('mine');
		leaveSave(home);
		kept.session.choose('y');
		expect([kept.saved, home.open().saveOf('knight')?.seed]).toEqual([false, 'plum-heron-kite']);
	});
});

describe("a finished game's replay", () => {
	function lastChoice(...codes: string[]) {
		const home = newHome();
		const store = home.open();
		const kept = store.keep(begin('knight'), 'fresh');
		kept.session.choose('y');
		refusals.push(...codes);
		kept.session.choose('n');
		return {home, store, kept};
	}

	test('is stored though a virus scanner holds it for a moment', () => {
		const {store, kept} = lastChoice('EPERM', 'EBUSY');
		expect([kept.standing, store.takeNotices()]).toMatchObject([{place: 1}, []]);
	});

	test('is stored on leaving, if the disk refused it at first', () => {
		const {home, store, kept} = lastChoice('ENOSPC');
		expect([kept.saved, kept.standing]).toMatchObject([false, {reason: 'notStored'}]);
		kept.release();
		expect([kept.saved, kept.standing, home.list('saves')]).toMatchObject([true, {place: 1}, []]);
		expect(store.takeNotices()).toEqual([expect.stringContaining('the disk is full'), WORKS_AGAIN]);
	});

	test('that cannot be written is not said to play on', () => {
		const {home, store} = lastChoice('ENOSPC');
		expect(store.takeNotices()).toEqual([
			`Cannot save in ${home.folder}: the disk is full. The game is over, but it is not in the history.`,
		]);
	});
});

describe('the drafts of killed copies', () => {
	const GONE = 2 ** 31 - 2;

	test('are deleted as a game begins, unlike those being written and files of the player', () => {
		const home = newHome();
		for (const folder of ['saves', 'replays']) mkdirSync(home.path(folder));
		const old = `settings.json.${process.ppid}.draft`;
		const stale = ['saves/arena.draft', `replays/a.json.${GONE}.draft`, `seen.json.${GONE}.draft`, old];
		const others = [`replays/b.json.${process.ppid}.draft`, `novel.${GONE}.draft`];
		for (const name of [...stale, ...others]) home.write(name, '');
		utimesSync(home.path(old), 0, 0);
		raid(home.open().keep(begin('knight'), 'fresh').session);
		expect([...stale, ...others].filter(name => existsSync(home.path(name)))).toEqual(others);
	});

	test('are deleted beside a file that is recorded again', () => {
		const home = newHome();
		for (const name of ['game', 'other']) home.write(`${name}.json.${GONE}.draft`, '');
		home.open().recordingProblem(home.path('game.json'));
		expect(home.list()).toEqual([`other.json.${GONE}.draft`]);
	});
});

describe('an odd home', () => {
	testOnPosix('is needed only without CRUMBFALL_HOME', () => {
		homedir.mockImplementation(() => {
			throw new Error('uv_os_homedir returned ENOENT');
		});
		expect(placesIn({CRUMBFALL_HOME: '/games'}).data).toBe('/games');
		expect(() => placesIn({})).toThrow('there is no home folder to store games in; set CRUMBFALL_HOME to a folder');
	});

	testOnLinux('has a relative XDG folder ignored', () => {
		expect(placesIn({XDG_DATA_HOME: 'here', XDG_CONFIG_HOME: '/there'})).toEqual({
			data: join(os.homedir(), '.local/share/crumbfall'),
			settings: '/there/crumbfall/settings.json',
		});
	});

	testOnLinux('in /proc is refused at once, as is a recording there', () => {
		const store = new Store({CRUMBFALL_HOME: '/proc/x/y'});
		expect(store.keep(begin('knight', 'daily-2026-12-25'), 'daily').saved).toBe(false);
		expect(store.recordingProblem('/proc/x/y')).toMatch(/^Cannot write \/proc\/x\/y: /);
	});
});
