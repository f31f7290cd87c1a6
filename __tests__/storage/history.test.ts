import {cpSync, rmSync, truncateSync, utimesSync} from 'node:fs';
import {describe, expect, test} from '@jest/globals';
import {dailySeed} from '../../source/domain/seed.js';
import {verify} from '../../source/domain/verification.js';
import type {Origin, Store} from '../../source/storage/store.js';
import {begin, leaveSave, newHome, playOn, raid} from './support.js';

const TODAY = dailySeed('2026-12-25');

/** With the usual seed, one victory brings 40 gold home and two bring 130. */
function finish(store: Store, victories = 1, origin: Origin = 'fresh', seed?: string) {
	const kept = store.keep(begin('knight', seed), origin);
	raid(kept.session, victories);
	return kept.standing;
}

describe('the hall of fame', () => {
	test('has the richest first, and a tie is no new record', () => {
		const store = newHome().open();
		expect([1, 1, 2].map(victories => finish(store, victories))).toEqual([
			{ranked: true, score: 40, place: 1, newRecord: true},
			{ranked: true, score: 40, place: 2, newRecord: false},
			{ranked: true, score: 130, place: 1, newRecord: true},
		]);
		const [third, second, first] = store.history().map(game => game.id);
		expect(store.hallOfFame('knight').map(game => game.id)).toEqual([third, first, second]);
	});

	test('has no fallen knight, given seed or game without scores, though history and totals have', () => {
		const store = newHome().open();
		const war = store.keep(begin('clans'), 'fresh');
		playOn(war.session);
		const fallen = store.keep(begin('knight'), 'fresh');
		raid(fallen.session, Infinity);
		const standings = [war.standing, fallen.standing, finish(store, 2, 'given')];
		expect(standings).toMatchObject([{reason: 'noScores'}, {reason: 'fallen'}, {reason: 'givenSeed'}]);
		expect(store.hallOfFame('knight')).toEqual([]);
		expect(store.history().map(game => game.game)).toEqual(['knight', 'knight', 'clans']);
		expect(Object.fromEntries(store.totals('knight').map(({id, value}) => [id, value]))).toEqual({
			games: 2,
			goldHome: 130,
			victories: 2 + fallen.session.result().victories,
			falls: 1,
		});
	});

	test('takes a game once, even if its save is put back', () => {
		const [home, elsewhere] = [newHome(), newHome()];
		leaveSave(home);
		cpSync(home.folder, elsewhere.folder, {recursive: true});
		raid(home.open().resume('knight')!.session);
		cpSync(elsewhere.folder, home.folder, {recursive: true});
		const again = home.open().resume('knight')!;
		raid(again.session);
		expect(again.standing).toMatchObject({reason: 'finishedBefore'});
		expect([home.open().history().length, home.open().hallOfFame('knight').length]).toEqual([2, 1]);
	});
});

describe('the daily game', () => {
	test("ranks the day's first attempt, resumed or not, and no other", () => {
		const home = newHome();
		expect(home.open().hasTriedDaily('knight')).toBe(false);
		home.open().keep(begin('knight', TODAY), 'daily').release();
		expect(home.open().hasTriedDaily('knight')).toBe(true);
		const resumed = home.open().resume('knight')!;
		raid(resumed.session);
		expect(resumed.standing).toMatchObject({ranked: true});
		expect(finish(home.open(), 1, 'daily', TODAY)).toMatchObject({reason: 'laterAttempt'});
		expect(finish(home.open(), 1, 'daily', dailySeed('2026-12-26'))).toMatchObject({ranked: true});
	});

	test.each(['daily', 'given'] as const)('counts an abandoned attempt on a %s seed as the first', origin => {
		const store = newHome().open();
		store.keep(begin('knight', TODAY), origin).release();
		expect(finish(store, 1, 'daily', TODAY)).toMatchObject({reason: 'laterAttempt'});
	});

	test('never makes a path of a seed', () => {
		const home = newHome();
		home.open().keep(begin('knight', `${TODAY}/../../x`), 'daily');
		expect(home.list()).toEqual(['saves']);
	});
});

describe('the history', () => {
	function homeWithTwoGames() {
		const home = newHome();
		const store = home.open();
		finish(store, 1);
		finish(store, 2);
		const games = store.history();
		return {home, games, replay: `replays/${games[0]!.id}.json`};
	}

	test('opens from its index, without reading a replay', () => {
		const {home, games, replay} = homeWithTwoGames();
		home.write(replay, '');
		const store = home.open();
		expect([store.history(), store.takeNotices()]).toEqual([games, []]);
		expect(store.latestReplay()).toEqual({ok: false, problem: `Cannot read ${home.path(replay)}: it is empty.`});
	});

	test('counts a game once when its replay is copied under another id', () => {
		const {home, games, replay} = homeWithTwoGames();
		const copy = '20260101-000000-knight-0123abcd';
		home.write(`replays/${copy}.json`, home.read(replay).replaceAll(games[0]!.id, copy));
		expect(home.open().history()).toEqual(games);
		expect(
			home
				.open()
				.hallOfFame('knight')
				.map(({score}) => score),
		).toEqual([130, 40]);
		rmSync(home.path(replay));
		expect(
			home
				.open()
				.history()
				.map(({id}) => id),
		).toEqual([copy, games[1]!.id]);
	});

	test('is rebuilt from the replays when its index is edited', () => {
		const {home, games} = homeWithTwoGames();
		const index = home.read('history.v2.json');
		home.write('history.v2.json', index.replace('"gold":40', '"gold":999'));
		const store = home.open();
		expect(store.history()).toEqual(games);
		expect(store.takeNotices()).toEqual([
			expect.stringContaining('It is kept as history.v2.json.damaged-1.'),
			'The history is rebuilt from the replays.',
		]);
		expect(home.read('history.v2.json')).toBe(index);
	});

	test('leaves a newer index alone', () => {
		const {home, games} = homeWithTwoGames();
		home.write('history.v2.json', '{"format":99}');
		expect(home.open().history()).toEqual(games);
		expect(home.read('history.v2.json')).toBe('{"format":99}');
	});

	test('keeps a damaged replay aside when it rebuilds', () => {
		const {home, games, replay} = homeWithTwoGames();
		rmSync(home.path('history.v2.json'));
		truncateSync(home.path(replay), 10);
		expect(home.open().history()).toEqual(games.slice(1));
		expect(home.read(`${replay}.damaged-1`)).toBe('{"format":');
	});

	test.each([
		[
			'its result',
			/(?<="finished":true,"gold":)130/g,
			'999999',
			'result.gold is not what its seed and choices come to',
		],
		['its events too', /(?<="gold":)130/g, '999999', 'result.gold is not what its seed and choices come to'],
		['its rules too', /(?<="gold":)130|(?<="rulesVersion":)1/g, '0', 'result.gold is not what'],
		['its choices', /(?<="choices":\[")y/g, 'x', '"x" is not one of the choices'],
		['its origin', /fresh/g, 'given', 'a chosen seed cannot rank'],
	])('refuses a replay with an edit of %s', (_name, from, to, reason) => {
		const {home, replay} = homeWithTwoGames();
		rmSync(home.path('history.v2.json'));
		home.edit(replay, text => text.replaceAll(from, to));
		const store = home.open();
		expect(store.hallOfFame('knight').map(game => game.score)).toEqual([40]);
		expect(store.takeNotices()).toEqual([expect.stringContaining(reason)]);
	});

	test('follows the folder while it is open', () => {
		const {home, replay} = homeWithTwoGames();
		utimesSync(home.path('replays'), 0, 0);
		const store = home.open();
		expect(store.history()).toHaveLength(2);
		finish(home.open(), 1, 'fresh', 'other');
		rmSync(home.path(replay));
		expect(store.history().map(game => game.seed)).toEqual(['other', 'plum-heron-kite']);
	});
});

describe('a replay', () => {
	test('is recorded from any session, finished or not, and stores nothing else', () => {
		const home = newHome();
		const store = home.open();
		const session = begin('arena');
		for (const choices of [3, Infinity]) {
			expect(store.record(playOn(session, choices), home.path('bout.json'))).toBeUndefined();
			const recorded = {ok: true, recording: session.recording(), result: session.result()};
			expect(store.replayAt(home.path('bout.json'))).toEqual(recorded);
		}
		expect(home.list()).toEqual(['bout.json']);
	});

	test('is not recorded over something else', () => {
		const home = newHome();
		home.write('notes.txt', 'mine');
		expect(home.open().record(begin('knight'), home.path('notes.txt'))).toMatch(/choose another name\.$/);
		expect(home.read('notes.txt')).toBe('mine');
		expect(home.open().record(begin('knight'), home.folder)).toMatch(/^Cannot write /);
	});

	test.each([
		['it is not a Crumbfall replay file', '"kind":"replay"', '"kind":"save"'],
		['it is from a newer Crumbfall', '"format":1', '"format":99'],
		['does not know "chess" in recording.game', '"game":"clans"', '"game":"chess"'],
		['recording.opening.attacks is wrong (expected number, received string)', '"attacks":0', '"attacks":"none"'],
		['holds a control character', '"name":"Raiders"', '"name":"\\u001b[2J"'],
		['one list of events for the opening and one for each choice', '"choices":[', '"choices":["next",'],
		['result.attacks is not what its events come to', '"finished":true,"attacks":', '"finished":true,"attacks":9'],
		['event 2 (attack) does not fit the game before it', '"attacker":', '"attacker":9,"was":'],
	])('is refused, and left where it is, with "%s"', (reason, from, to) => {
		const home = newHome();
		home.open().record(playOn(begin('clans')), home.path('war.json'));
		home.edit('war.json', text => text.replace(from, to));
		expect(home.open().replayAt(home.path('war.json'))).toEqual({ok: false, problem: expect.stringContaining(reason)});
		expect(home.list()).toEqual(['war.json']);
	});

	test('that is not there is named, without its control characters', () => {
		const home = newHome();
		expect(home.open().replayAt('no\u001B.json')).toMatchObject({
			problem: expect.stringMatching(/^Cannot read no\?\.json: /),
		});
		expect(home.open().replayAt(home.folder)).toMatchObject({problem: expect.stringContaining('it is a folder')});
		expect(home.open().latestReplay()).toMatchObject({problem: 'There is no replay yet: finish a game first.'});
	});
});

describe('verifying', () => {
	const session = raid(begin('knight'));
	const edited = (from: string, to: string) => JSON.parse(JSON.stringify(session.recording()).replace(from, to));

	test('passes a true recording', () => {
		expect(verify(session.recording(), session.result())).toEqual({
			verdict: 'verified',
			message: 'Verified: the seed and 2 choices give exactly the recorded game.',
		});
	});

	test.each([
		['"health":20', '"health":21', 'the opening: view.knight.health is 21 in the replay, but 20 by the rules'],
		['"level":2', '"level":1', 'the opening: events[1].minion.level is 1 in the replay, but 2 by the rules'],
		['"gold":40', '"gold":99', 'choice 1 ("y"): events[1].gold is 99 in the replay, but 40 by the rules'],
		['[{"type":"home"}]', '[]', 'choice 2 ("n"): events[0] is missing in the replay, but "home" by the rules'],
		['["y","n"]', '["y","x"]', 'choice 2 ("x"): the rules offer no such choice'],
		['["y","n"]', '["y","n","y"]', 'choice 3 ("y"): the game is already over'],
	])('names the first difference when %s becomes %s', (from, to, difference) => {
		expect(verify(edited(from, to))).toEqual({verdict: 'differs', message: `The replay differs at ${difference}.`});
	});

	test('notices a better result', () => {
		const {message} = verify(session.recording(), {...session.result(), gold: 99});
		expect(message).toBe('The replay differs in its result: result.gold is 99 in the replay, but 40 by the rules.');
	});

	test('cannot be done under other rules', () => {
		expect(verify({...session.recording(), rulesVersion: 0})).toEqual({
			verdict: 'otherRules',
			message: expect.stringMatching(/^Cannot verify: .* version 0 of the rules/),
		});
	});
});

test('what two copies have seen adds up, and a damaged list is kept aside', () => {
	const home = newHome();
	home.write('seen.json', '{');
	const [one, other] = [home.open(), home.open()];
	one.markSeen('hint:flee');
	other.markSeen('minion:eclair', 'minion:scone');
	one.markSeen('hint:camp');
	expect([...home.open().seen()]).toEqual(['hint:camp', 'hint:flee', 'minion:eclair', 'minion:scone']);
	expect(home.read('seen.json.damaged-1')).toBe('{');
});
