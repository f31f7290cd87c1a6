import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {isPrintable} from '../../source/domain/text.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {verify} from '../../source/domain/verification.js';
import {FORMAT} from '../../source/storage/format.js';
import {DEFAULT_SETTINGS, keysProblem} from '../../source/storage/settings.js';
import {newHome, playOn} from './support.js';

const FORMATS = Array.from({length: FORMAT}, (_, place) => place + 1);

function fixturesOf(format: number) {
	const folder = fileURLToPath(new URL(`../fixtures/format-${format}`, import.meta.url));
	return {
		folder,
		games: readdirSync(folder).flatMap(name => /^(.+)-unfinished/.exec(name)?.[1] ?? []),
		fixture: (name: string) => readFileSync(join(folder, name), 'utf8'),
		oldHome() {
			const home = newHome();
			cpSync(join(folder, 'home'), home.folder, {recursive: true});
			return home;
		},
	};
}

describe.each(FORMATS)('the files of format %i', format => {
	const {folder, games, fixture, oldHome} = fixturesOf(format);

	test.each(games)('hold a save of %s that opens whole and plays to its end', game => {
		const store = oldHome().open();
		const {recording, state, dice} = JSON.parse(fixture(`home/saves/${game}.json`));
		const kept = store.resume(game)!;
		expect(kept.session.snapshot()).toEqual({recording, state, dice});
		expect(playOn(kept.session).result().finished).toBe(true);
		expect(store.takeNotices()).toEqual([]);
	});

	// If this fails, the rules have changed: undo that.
	test.each(games)('hold games of %s that open whole and still verify', game => {
		const home = oldHome();
		const store = home.open();
		const finished = home.list('replays').find(name => name.startsWith(store.history(game)[0].id));
		for (const name of [`home/replays/${finished}`, `${game}-unfinished.json`]) {
			const {recording, result} = JSON.parse(fixture(name));
			expect(store.replayAt(join(folder, name))).toEqual({ok: true, recording, result});
			expect(verify(recording, result).message).toMatch(/^Verified/);
		}
	});

	test('hold a history, a daily attempt, what was seen and settings', () => {
		const home = oldHome();
		const store = home.open();
		const index = JSON.parse(fixture(format === 1 ? 'home/history.json' : 'home/history.v2.json'));
		const past = index.games.map(({bar, ...game}) => ({unranked: bar, ...game}));
		expect(store.history()).toEqual(past);
		rmSync(home.path('history.v2.json'));
		expect(home.open().history()).toEqual(past);
		expect(store.hasTriedDaily('knight')).toBe(true);
		expect([...store.seen()]).toEqual(JSON.parse(fixture('home/seen.json')).ids);
		expect(store.bestiary().length).toBeGreaterThan(0);
		const settings = {...JSON.parse(fixture('home/settings.json')), mouse: format === 1};
		expect({format: 1, ...store.settings()}).toMatchObject(settings);
		expect(store.takeNotices()).toEqual([]);
	});
});

// Programs rely on what a seed deals, so other content must be another edition, beside this one.
test("the Uprising's built-in content is the first edition", () => {
	const edition = readFileSync(join(fixturesOf(2).folder, '..', 'uprising-edition-1.json'), 'utf8');
	expect(JSON.stringify(BUILT_IN)).toBe(edition.trim());
});

test("format 1's ticket is lifted to a record", () => {
	const {fixture, oldHome} = fixturesOf(1);
	const {id} = JSON.parse(fixture('home/saves/knight.json')).ticket;
	expect(oldHome().open().saveOf('knight')).toMatchObject({id, origin: 'given', unranked: 'givenSeed'});
});

describe('a mutated', () => {
	const {games, fixture} = fixturesOf(1);
	const TOKEN = /"[^"]*"|-?\d+|true|false|null/g;
	const VALUES = ['0', '1', '9', '-1', '1e99', '0.5', 'null', 'true', '[]', '{}', '""', '"\\u001b[2J"', '"__proto__"'];
	const SEEDED = {seed: 4, numRuns: 80};

	/** Cut short, with a stretch replaced by any bytes, or still JSON but with one value swapped. */
	function mutationsOf(text: string) {
		const bytes = Buffer.from(text);
		const place = fc.noBias(fc.nat(bytes.length - 2));
		const swapped = fc
			.tuple(fc.noBias(fc.constantFrom(...text.matchAll(TOKEN))), fc.constantFrom(...VALUES))
			.map(([token, value]) =>
				Buffer.from(text.slice(0, token.index) + value + text.slice(token.index + token[0].length)),
			);
		const spliced = fc
			.tuple(place, fc.nat(9), fc.uint8Array({maxLength: 4}))
			.map(([at, length, noise]) => Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + length)]));
		const cut = place.map(length => bytes.subarray(0, length));
		return fc
			.oneof({arbitrary: swapped, weight: 3}, spliced, cut)
			.filter(mutant => mutant.toString().trim() !== text.trim());
	}

	test('save is never resumed, and never lost', () => {
		const home = newHome();
		mkdirSync(home.path('saves'));
		const property = fc.property(mutationsOf(fixture('home/saves/knight.json')), mutant => {
			home.write('saves/knight.json', mutant);
			const store = home.open();
			expect(store.resume('knight')).toBeUndefined();
			expect(store.takeNotices().map(isPrintable)).toEqual([true]);
			const kept = home.list('saves').map(name => home.path(`saves/${name}`));
			expect(kept.map(path => readFileSync(path).equals(mutant))).toEqual([true]);
			rmSync(kept[0]!);
		});
		fc.assert(property, SEEDED);
	});

	test.each(games)('replay of %s is refused in plain words, or verifies only if its game is untouched', game => {
		const home = newHome();
		const text = fixture(`${game}-unfinished.json`);
		const {recording, result} = JSON.parse(text);
		const property = fc.property(mutationsOf(text), mutant => {
			home.write('replay.json', mutant);
			const replay = home.open().replayAt(home.path('replay.json'));
			if (!replay.ok) return isPrintable(replay.problem);
			const {verdict, message} = verify(replay.recording, replay.result);
			if (verdict === 'verified') expect([replay.recording.events, replay.result]).toEqual([recording.events, result]);
			return isPrintable(message);
		});
		fc.assert(property, SEEDED);
	});

	test('settings file gives usable settings, or the defaults and one notice', () => {
		const home = newHome();
		const property = fc.property(mutationsOf(fixture('home/settings.json')), mutant => {
			home.write('settings.json', mutant);
			const store = home.open();
			const settings = store.settings();
			expect(keysProblem(settings.keys)).toBeUndefined();
			expect(store.takeNotices().map(isPrintable)).toEqual(settings === DEFAULT_SETTINGS ? [true] : []);
			expect(readFileSync(home.path('settings.json')).equals(mutant)).toBe(true);
		});
		fc.assert(property, SEEDED);
	});
});
