import {mkdirSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {describe, expect, jest, test} from '@jest/globals';
import {GAME_NAMES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {MAX_FILE_BYTES} from '../../source/storage/files.js';
import {LAPSE_MS} from '../../source/storage/lock.js';
import {begin, type Home, leaveSave, newHome, playOn, raid} from './support.js';

const SAVE = 'saves/knight.json';
const COPY = 'saves/knight.last-good.json';
const LOCK = 'saves/knight.lock';
const OPEN_ELSEWHERE = 'The Cupcake Singularity is open in another copy of Crumbfall, so this game is not saved.';

describe('a save', () => {
	test.each(GAME_NAMES)('of %s, resumed after every few choices, ends as if it had never stopped', game => {
		const home = newHome();
		const unbroken = playOn(begin(game));
		let kept = home.open().keep(begin(game), 'fresh');
		while (playOn(kept.session, Math.ceil(unbroken.recording().choices.length / 6)).prompt()) {
			kept.release();
			kept = home.open().resume(game)!;
		}
		expect(kept.session.snapshot()).toEqual(unbroken.snapshot());
		expect(home.list('saves')).toEqual([]);
		expect(home.open().latestReplay()).toEqual({ok: true, recording: unbroken.recording(), result: unbroken.result()});
	});

	test('is summed up for the title screen, the latest first, and remembers its origin', () => {
		const home = newHome();
		leaveSave(home);
		home.open().keep(begin('clans', '龍 "seed"'), 'given').release();
		expect(home.open().saves()).toMatchObject([
			{game: 'clans', seed: '龍 "seed"', origin: 'given', result: {attacks: 0}},
			{game: 'knight', origin: 'fresh', time: '2026-12-25T12:00:04.000Z', result: {finished: false, gold: 40}},
		]);
		expect(home.open().resume('clans')?.origin).toBe('given');
	});

	test('is not there in an empty home, and looking makes no file', () => {
		const home = newHome();
		const store = home.open();
		const found = [store.saves(), store.resume('knight'), store.history(), store.seen().size, store.takeNotices()];
		expect(found).toEqual([[], undefined, [], 0, []]);
		expect(home.list()).toEqual([]);
	});

	test('stays as it is once the game is released', () => {
		const home = newHome();
		const session = leaveSave(home);
		const before = home.read(SAVE);
		raid(session);
		expect(home.read(SAVE)).toBe(before);
		expect(home.open().history()).toEqual([]);
	});

	test('gives way to the next game in the same copy, released or not', () => {
		const store = newHome().open();
		const first = store.keep(begin('knight'), 'fresh');
		store.keep(begin('knight', 'next'), 'fresh');
		first.session.choose('y');
		expect([store.saveOf('knight')?.seed, store.takeNotices()]).toEqual(['next', []]);
	});

	test('of ten clans of a thousand reads back, far within the limit', () => {
		const home = newHome();
		const clans = Array.from({length: 10}, (_, index) => ({name: `Clan ${index}`, citizens: 1000}));
		const kept = home.open().keep(Session.begin({game: 'clans', seed: 'horde', options: {clans}}), 'fresh');
		playOn(kept.session, 3);
		kept.release();
		expect(JSON.stringify(home.open().resume('clans')?.session.view())).toBe(JSON.stringify(kept.session.view()));
		expect(home.read('saves/clans.json').length).toBeLessThan(MAX_FILE_BYTES / 10);
	});

	test('is never written too large to read', () => {
		const home = newHome();
		const store = home.open();
		const kept = store.keep(begin('knight'), 'fresh');
		const snapshot = kept.session.snapshot();
		const state = {...snapshot.state, ballast: 'x'.repeat(MAX_FILE_BYTES)};
		jest.spyOn(kept.session, 'snapshot').mockReturnValue({...snapshot, state});
		kept.session.choose('y');
		expect(kept.saved).toBe(false);
		expect(store.takeNotices()).toEqual([expect.stringContaining('would be larger than 20 MB')]);
		expect(home.open().saveOf('knight')?.result.gold).toBe(0);
	});
});

describe('a save that cannot be read', () => {
	test.each<[string, (home: Home) => void, string]>([
		['truncated', home => truncateSync(home.path(SAVE), 500), 'it is cut short or is not JSON'],
		['empty', home => home.write(SAVE, ''), 'it is empty'],
		[
			'edited',
			home => home.edit(SAVE, text => text.replaceAll('"gold":40', '"gold":99')),
			'it has been changed since it was written',
		],
		[
			'added to',
			home => home.edit(SAVE, text => text.replace(/}\n$/, ',"dice":[1,2,3,4]}')),
			'it has been changed since it was written',
		],
		['oversized', home => truncateSync(home.path(SAVE), MAX_FILE_BYTES + 1), 'it is larger than 20 MB'],
		['something else', home => home.write(SAVE, '[]'), 'it is not a Crumbfall save file'],
		["another game's", home => home.write(SAVE, home.read('saves/clans.json')), 'it is a save of Clan War'],
	])('because it is %s is explained and kept aside, and the last good copy goes on', (_, spoil, reason) => {
		const home = newHome();
		leaveSave(home);
		home.open().keep(begin('clans'), 'fresh').release();
		spoil(home);
		const spoilt = home.read(SAVE);

		const store = home.open();
		expect(store.saveOf('knight')?.result.encounters).toBe(1);
		const kept = store.resume('knight')!;
		expect(kept.session.recording().choices).toEqual(['y']);
		raid(kept.session);
		// What Node says of bad JSON stands in brackets, and differs between its versions.
		expect(store.takeNotices().map(notice => notice.replace(/ \(.*\)/, ''))).toEqual([
			`Cannot read ${home.path(SAVE)}: ${reason}. It is kept as knight.json.damaged-1.`,
			'The Cupcake Singularity can go on from the last good copy of its save.',
		]);
		expect(home.read(`${SAVE}.damaged-1`) === spoilt).toBe(true);
	});

	test('is kept when a new game starts without looking, or when it is spoilt during play', () => {
		const home = newHome();
		leaveSave(home);
		home.write(SAVE, 'first');
		home.write(COPY, 'second');
		const kept = home.open().keep(begin('knight'), 'fresh');
		home.write(SAVE, 'third');
		kept.session.choose('y');
		const aside = [`${SAVE}.damaged-1`, `${COPY}.damaged-1`, `${SAVE}.damaged-2`];
		expect(aside.map(home.read)).toEqual(['first', 'second', 'third']);
		expect(home.open().saveOf('knight')?.result.gold).toBe(40);
	});

	test('because it is newer is left alone, even by a whole new game', () => {
		const home = newHome();
		leaveSave(home);
		home.edit(SAVE, text => text.replace('"format":1', '"format":99'));
		const before = [SAVE, COPY].map(home.read);

		const store = home.open();
		expect([store.saves(), store.resume('knight')]).toEqual([[], undefined]);
		const kept = store.keep(begin('knight'), 'fresh');
		expect(kept.saved).toBe(false);
		raid(kept.session);
		expect(store.takeNotices()).toEqual([
			expect.stringMatching(/knight\.json: it is from a newer Crumbfall \(format 99; .* It is left as it is\.$/),
			'The Cupcake Singularity is not saved while that file is in the way.',
		]);
		expect([SAVE, COPY].map(home.read)).toEqual(before);
		expect(kept.standing).toMatchObject({ranked: true});
	});

	test('because a folder has its name is left alone', () => {
		const home = newHome();
		mkdirSync(home.path(SAVE), {recursive: true});
		const store = home.open();
		expect(store.keep(begin('knight'), 'fresh').saved).toBe(false);
		expect(store.takeNotices()[0]).toMatch(/it is a folder\. It is left as it is\.$/);
	});
});

describe('a second copy', () => {
	test('plays unsaved and says so, and its finished game still counts', () => {
		const home = newHome();
		const first = home.open().keep(begin('knight'), 'fresh');
		const before = home.read(SAVE);
		const store = home.open();
		const second = store.keep(begin('knight', 'other'), 'fresh');
		expect([first.saved, second.saved]).toEqual([true, false]);
		raid(second.session);
		expect(store.takeNotices()).toEqual([OPEN_ELSEWHERE]);
		expect(home.read(SAVE)).toBe(before);
		raid(first.session);
		expect(store.history().map(game => game.seed)).toEqual(['plum-heron-kite', 'other']);
	});

	test('saves another game as usual', () => {
		const home = newHome();
		home.open().keep(begin('knight'), 'fresh');
		expect(home.open().keep(begin('arena'), 'fresh').saved).toBe(true);
	});

	test('of the same saved game does not take its place in the hall of fame', () => {
		const home = newHome();
		leaveSave(home);
		const [first, second] = [home.open().resume('knight')!, home.open().resume('knight')!];
		raid(second.session);
		raid(first.session);
		expect([first.standing, second.standing]).toMatchObject([{place: 1}, {reason: 'secondCopy'}]);
	});
});

describe('a lock', () => {
	const heldBy = (pid: number, host = hostname(), started?: string) =>
		JSON.stringify({format: 1, kind: 'lock', pid, host, started, token: 't'});
	const age = (home: Home, ms: number) => utimesSync(home.path(LOCK), new Date(), new Date(Date.now() - ms));

	test.each([
		['of a process that has ended', heldBy(2 ** 31 - 2), 0, true],
		['of an earlier process with our id', heldBy(process.pid), 0, true],
		['that is empty', '', 0, true],
		['whose process id is now that of something else', heldBy(process.ppid), LAPSE_MS + 5000, true],
		['of a running process', heldBy(process.ppid), 0, false],
		['of another machine', heldBy(2 ** 31 - 2, 'elsewhere'), 0, false],
	])('%s is cleared only if stale', (_, lock, ms, stale) => {
		const home = newHome();
		leaveSave(home);
		home.write(LOCK, lock);
		age(home, ms);
		const store = home.open();
		expect(store.resume('knight')?.saved).toBe(stale);
		expect(store.takeNotices()).toEqual(stale ? [] : [OPEN_ELSEWHERE]);
	});

	const onLinux = process.platform === 'linux' ? test : test.skip;
	onLinux.each([
		[
			'holds however long its player thinks',
			() => readFileSync(`/proc/${process.ppid}/stat`, 'utf8').split(') ').at(-1).split(' ')[19],
			2 * LAPSE_MS,
			false,
		],
		['is cleared at once if its process id has been reused', () => '1', 0, true],
	])('%s, where a process can be told from its successor', (_, started, ms, stale) => {
		const home = newHome();
		leaveSave(home);
		home.write(LOCK, heldBy(process.ppid, hostname(), started()));
		age(home, ms);
		expect(home.open().resume('knight')?.saved).toBe(stale);
	});

	test('is renewed by every choice, and needs no timer', () => {
		jest.useFakeTimers({doNotFake: ['Date']});
		const home = newHome();
		const {session} = home.open().keep(begin('clans'), 'fresh');
		const timers = jest.getTimerCount();
		jest.useRealTimers();
		utimesSync(home.path('saves/clans.lock'), new Date(), new Date(Date.now() - 2 * LAPSE_MS));
		session.choose('next');
		expect([timers, home.open().keep(begin('clans'), 'fresh').saved]).toEqual([0, false]);
	});

	test('that lapsed while its copy slept leaves the newer save in peace', () => {
		const home = newHome();
		const store = home.open();
		const sleeper = store.keep(begin('knight'), 'fresh');
		age(home, LAPSE_MS + 5000);
		home.open().keep(begin('knight', 'newer'), 'fresh').release();
		raid(sleeper.session);
		expect(store.takeNotices()).toEqual([OPEN_ELSEWHERE]);
		expect(store.saveOf('knight')?.seed).toBe('newer');
	});

	test('is taken again if the home is deleted during play', () => {
		const home = newHome();
		const kept = home.open().keep(begin('knight'), 'fresh');
		rmSync(home.folder, {recursive: true});
		kept.session.choose('y');
		expect(home.open().saveOf('knight')?.result.gold).toBe(40);
	});
});

test('a game whose replay cannot be stored keeps its save', () => {
	const home = newHome();
	writeFileSync(home.path('replays'), '');
	const store = home.open();
	const kept = store.keep(begin('knight'), 'fresh');
	raid(kept.session);
	expect(kept.standing).toMatchObject({ranked: false, reason: 'notStored'});
	expect(store.takeNotices()).toEqual([expect.stringContaining('a file stands where a folder should be')]);
	expect(store.saveOf('knight')?.result.gold).toBe(40);
});
