import {chmodSync, readFileSync, statSync, symlinkSync} from 'node:fs';
import {describe, expect, test} from '@jest/globals';
import {firstSettings} from '../../source/storage/first-settings.js';
import {DEFAULT_SETTINGS, keysProblem, type Settings} from '../../source/storage/settings.js';
import {Store} from '../../source/storage/store.js';
import {testOnPosix} from '../support/terminal.js';
import {newHome} from './support.js';

const FILE = 'settings.json';
const TYPED = '{\n"speed": "fast",\n"reducedMotion": true,\n"colours": "256",\n"keys": {"up": "é"}\n}\n';
const MEANT: Settings = {
	...DEFAULT_SETTINGS,
	speed: 'fast',
	reducedMotion: true,
	colours: '256',
	keys: {...DEFAULT_SETTINGS.keys, up: 'é'},
};

test('settings are the defaults until they are saved', async () => {
	const home = newHome();
	const atStart = () => firstSettings({CRUMBFALL_HOME: home.folder});
	expect([home.open().settings(), await atStart()]).toEqual([DEFAULT_SETTINGS, DEFAULT_SETTINGS]);
	expect(home.open().saveSettings(MEANT)).toBeUndefined();
	expect([home.open().settings(), await atStart()]).toEqual([MEANT, MEANT]);
	expect(home.open().settingsPath).toBe(home.path(FILE));
});

testOnPosix('a linked settings file is saved through its link, and keeps its mode', () => {
	const home = newHome();
	home.write('dotfile', '{}');
	chmodSync(home.path('dotfile'), 0o600);
	symlinkSync('dotfile', home.path(FILE));
	home.open().saveSettings(MEANT);
	expect(JSON.parse(home.read('dotfile'))).toMatchObject({speed: MEANT.speed, keys: MEANT.keys});
	expect(statSync(home.path('dotfile')).mode & 0o777).toBe(0o600);
});

test('without CRUMBFALL_HOME they are where the platform keeps settings', () => {
	expect(new Store({CRUMBFALL_HOME: ''}).settingsPath).toMatch(/[\\/]crumbfall[\\/](Config[\\/])?settings\.json$/);
});

describe('a hand-edited file', () => {
	test.each([
		['a byte-order mark', `\uFEFF${TYPED}`],
		['CRLF', TYPED.replaceAll('\n', '\r\n')],
		['UTF-16', Buffer.from(`\uFEFF${TYPED}`, 'utf16le')],
		['big-endian UTF-16', Buffer.from(`\uFEFF${TYPED}`, 'utf16le').swap16()],
		['a spare comma', TYPED.replace('"é"}', '"é"},')],
		['single quotes', TYPED.replaceAll('"', "'")],
		['capitals', TYPED.toUpperCase()],
		['a decomposed accent', TYPED.normalize('NFD')],
		['quotes moved about', TYPED.replace('"256"', '256').replace('true', '"True "')],
	])('with %s works', (_, contents) => {
		const home = newHome();
		home.write(FILE, contents);
		const store = home.open();
		expect([store.settings(), store.takeNotices()]).toEqual([MEANT, []]);
	});

	test.each([
		[TYPED.replace('"fast",', '"fast"'), 'line 3 is not valid JSON'],
		[TYPED.replace('"fast"', 'fast'), 'line 2 is not valid JSON'],
		[TYPED.replace('"fast"', '"fast'), 'line 2 is not valid JSON'],
		[TYPED.replace('"é"}', '"é"'), 'line 6 is not valid JSON'],
		[TYPED.replace('fast', 'quick'), '"speed" on line 2 must be one of slow, normal, fast, instant'],
		[TYPED.replace('true', 'null'), '"reducedMotion" on line 3 must be true or false'],
		[TYPED.replace('colours', 'colors'), '"colors" on line 4 is not a setting; use speed, reducedMotion, colours,'],
		[TYPED.replace('"colours": "256"', '"Speed": "slow"'), '"speed" on line 4 is given twice'],
		[TYPED.replace('up', 'jump'), '"jump" on line 5 is not an action; use up, down,'],
		[TYPED.replace('"é"', '5'), '"up" on line 5 must be one character in double quotes'],
		[TYPED.replace('é', 'J'), '"up" and "down" cannot share the key j'],
		['{"keys": "wasd"}', '"keys" on line 1 must be like {"up": "w"}'],
		['["fast"]', 'it must be like {"speed": "fast"}'],
		['{"format": 99, "sound": true}', 'it is from a newer Crumbfall'],
		[Buffer.from(TYPED, 'latin1'), 'it is not text in UTF-8'],
		[Buffer.from(TYPED, 'utf16le'), 'it is not text in UTF-8, or in UTF-16 with a byte-order mark'],
		['['.repeat(30_000), 'it is far too long to be settings'],
	])('with mistake %# is explained once and left alone', async (contents, reason) => {
		const home = newHome();
		home.write(FILE, contents);
		const store = home.open();
		const read = [store.settings(), store.settings(), await firstSettings({CRUMBFALL_HOME: home.folder})];
		expect(read).toEqual([DEFAULT_SETTINGS, DEFAULT_SETTINGS, DEFAULT_SETTINGS]);
		expect(store.takeNotices()).toEqual([expect.stringContaining(`${home.path(FILE)}: ${reason}`)]);
		expect(store.saveSettings(MEANT)).toContain(reason);
		expect(readFileSync(home.path(FILE)).equals(Buffer.from(contents))).toBe(true);
	});
});

test.each([
	['7', 'cannot be a digit'],
	['', 'must be one letter or sign'],
	[' ', 'must be one letter or sign'],
	['up', 'must be one letter or sign'],
	['\u001B', 'must be one letter or sign'],
	['Q', '"up" and "quit" cannot share the key q'],
])('%j cannot be the key for up, and is not saved', (up, problem) => {
	const keys = {...DEFAULT_SETTINGS.keys, up};
	const home = newHome();
	expect(keysProblem(keys)).toContain(problem);
	expect(home.open().saveSettings({...DEFAULT_SETTINGS, keys})).toContain(problem);
	expect(home.list()).toEqual([]);
});

test('a file with comments works, and is not saved over', () => {
	const home = newHome();
	home.write(FILE, `// Mine\n${TYPED}`);
	const store = home.open();
	expect([store.settings(), store.saveSettings(DEFAULT_SETTINGS)]).toEqual([
		MEANT,
		expect.stringContaining('comments'),
	]);
});
