// A home may be shared with Crumbfall 1.0, and with versions that do not exist yet.
import {afterEach, describe, expect, jest, test} from '@jest/globals';
import * as z from 'zod';
import {GAME_NAMES, RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {withFreeKeys} from '../../source/storage/first-release.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {begin, forge, type Home, leaveSave, newHome, playOn, raid} from './support.js';

const SAVE = 'saves/knight.json';
const RELEASED = ['campaign', 'clans', 'arena', 'knight'];

afterEach(() => jest.restoreAllMocks());

const json = (home: Home, name: string) => JSON.parse(home.read(name));

/** Plays a game to its end, and tells how it was stored. */
function storing(session: Session) {
	const home = newHome();
	const store = home.open();
	store.keep(session, 'fresh');
	const save = json(home, `saves/${session.setup.game}.json`);
	playOn(session);
	const [name] = home.list('replays');
	expect(home.open().latestReplay()).toEqual({ok: true, recording: session.recording(), result: session.result()});
	const {format} = json(home, `replays/${name}`);
	return {save: save.format, replay: format, ending: name.slice(name.indexOf('.')), record: save.ticket ?? save.record};
}

const FOR_1_0 = {save: 1, replay: 1, ending: '.json', record: {origin: 'fresh', bar: null}};
const HIDDEN = {save: 2, replay: 2, ending: '.v2.json', record: {origin: 'fresh', unranked: null}};

describe('for the sake of 1.0', () => {
	test.each(GAME_NAMES)('%s is stored in format 1 only if 1.0 has it', game => {
		expect(storing(begin(game))).toMatchObject(RELEASED.includes(game) ? FOR_1_0 : HIDDEN);
	});

	test('one of its games under later rules is stored in format 2', () => {
		jest.replaceProperty(RULES.knight, 'version', 2);
		expect(storing(begin('knight'))).toMatchObject(HIDDEN);
	});

	test('and so is one with a later option', () => {
		jest.replaceProperty(RULES.arena.shapes, 'options', RULES.arena.shapes.options.extend({rain: z.boolean()}));
		const options = {...RULES.arena.defaults, rain: true};
		expect(storing(Session.begin({game: 'arena', seed: 'fig', options}))).toMatchObject(HIDDEN);
	});

	test('its index is left to it', () => {
		const home = newHome();
		home.write('history.json', 'theirs');
		raid(home.open().keep(begin('knight'), 'fresh').session);
		expect([home.open().history().length, home.read('history.json')]).toEqual([1, 'theirs']);
	});

	test('a later setting moves to a file of its own, and outlives a saving by 1.0', () => {
		const home = newHome();
		home.write('settings.json', '{"mouse": false}');
		expect(home.open().saveSettings(home.open().settings())).toBeUndefined();
		const names = 'format speed reducedMotion colours colourBlind ascii odds keys';
		expect(Object.keys(json(home, 'settings.json')).join(' ')).toBe(names);
		home.write('settings.json', '{"format": 1, "speed": "slow"}');
		expect(home.open().settings()).toEqual({...DEFAULT_SETTINGS, speed: 'slow', mouse: false});
	});

	test('a later action gives way to a key that the player chose', () => {
		const keys = {...DEFAULT_SETTINGS.keys, up: 'z', ring: 'z'};
		expect(withFreeKeys(keys, {up: 'z'})).toEqual({...keys, ring: 'a'});
	});
});

const NOT_UNDERSTOOD = [
	['newer rules', file => file.recording.rulesVersion++, 'version 2 of The Cupcake Singularity; this one has 1'],
	['an unknown game', file => (file.recording.game = 'chess'), 'does not know "chess" in recording.game'],
	['an unknown option', file => (file.recording.options.horse = 1), 'does not know recording.options.horse'],
	['an option out of range', file => (file.recording.options.name = 'x'.repeat(99)), 'recording.options.name'],
] as const;

describe('from another version', () => {
	test.each([
		...NOT_UNDERSTOOD,
		['an unknown event', file => file.recording.events[0].push({type: 'rain'}), 'does not know "rain"'],
		['an unknown id', file => (file.state.phase = 'inn'), 'does not know "inn" in state.phase'],
	])('a save with %s is left alone, even by a new game', (_name, change, reason) => {
		const home = newHome();
		leaveSave(home);
		forge(home, SAVE, change);
		const files = () => home.list('saves').map(name => [name, home.read(`saves/${name}`)]);
		const before = files();
		const store = home.open();
		expect(store.resume('knight')).toBeUndefined();
		raid(store.keep(begin('knight'), 'fresh').session);
		expect(files()).toEqual(before);
		expect(store.takeNotices()[0]).toContain(reason);
	});

	test('a save with newer rules is left alone whatever its checksum, as one with a newer format is', () => {
		const home = newHome();
		leaveSave(home);
		home.edit(SAVE, text => text.replace('"rulesVersion":1', '"rulesVersion":2'));
		const before = [home.list('saves'), home.read(SAVE)];
		const store = home.open();
		expect(store.resume('knight')).toBeUndefined();
		expect([home.list('saves'), home.read(SAVE)]).toEqual(before);
		expect(store.takeNotices()).toEqual([expect.stringContaining('from a newer Crumbfall (version 2')]);
	});

	test.each(NOT_UNDERSTOOD)('replays with %s are left alone, with one notice', (_name, change, reason) => {
		const home = newHome();
		for (const seed of 'abc') raid(home.open().keep(begin('knight', seed), 'given').session);
		const names = home.list('replays');
		for (const name of names.slice(1)) forge(home, `replays/${name}`, change);
		const store = home.open();
		expect([store.history().length, home.list('replays')]).toEqual([1, names]);
		expect(store.takeNotices()).toEqual([expect.stringContaining(reason)]);
	});

	test('an entry of the index is passed over', () => {
		const home = newHome();
		raid(home.open().keep(begin('knight'), 'fresh').session);
		const games = home.open().history();
		forge(home, 'history.v2.json', index => index.games.push({...index.games[0], game: 'chess'}));
		const store = home.open();
		expect([store.history(), store.takeNotices()]).toEqual([games, []]);
	});

	test('settings, values and actions are ignored and kept', () => {
		const home = newHome();
		const theirs = {format: 2, kind: 'settings', sound: true, speed: 'ludicrous', keys: {ring: 'z'}};
		home.write('settings.v2.json', JSON.stringify(theirs));
		const store = home.open();
		expect([store.settings(), store.takeNotices()]).toEqual([DEFAULT_SETTINGS, []]);
		store.saveSettings({...DEFAULT_SETTINGS, mouse: false});
		expect(json(home, 'settings.v2.json')).toEqual({...theirs, mouse: false});
	});
});

test('options of a megabyte are saved and replayed whole, and summed up in their short form', () => {
	const {shapes} = RULES.clans;
	const short = {shape: z.object({cards: z.int()}), of: ({cards}) => ({cards: cards.length})};
	jest.replaceProperty(RULES, 'clans', {
		...RULES.clans,
		shapes: {...shapes, options: shapes.options.extend({cards: z.array(z.int())})},
		summaryOptions: short,
	});
	const options = {...RULES.clans.defaults, cards: Array(150_000).fill(654_321)};
	const home = newHome();
	home
		.open()
		.keep(Session.begin({game: 'clans', seed: 'fig', options}), 'fresh')
		.release();
	expect(home.open().saveOf('clans')?.options).toEqual({cards: 150_000});
	playOn(home.open().resume('clans')!.session);
	expect(home.open().history()).toMatchObject([{options: {cards: 150_000}}]);
	expect(home.open().latestReplay().recording.options.cards).toHaveLength(150_000);
	expect(home.read('history.v2.json').length).toBeLessThan(1000);
});
