import {describe, expect, test} from '@jest/globals';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {FEATS} from '../../source/domain/uprising/feats.js';
import {progressAfter, shareLine} from '../../source/narration/parting.js';
import {countedRuns, withFeats} from '../../source/storage/feats.js';
import {hallOfFame} from '../../source/storage/scores.js';
import {findingId} from '../../source/storage/seen.js';
import {runCommand} from '../support/command.js';
import {begin, newHome, playOn} from './support.js';

const {defaults} = RULES.uprising;
const SETUP = {game: 'uprising', seed: 'fig', options: defaults};
const EMPTY_RUN = begin('uprising').result();
const FIERY_RUN = {...EMPTY_RUN, peaks: {burn: 20}};
const storeWith = (result, packs = []) => ({history: () => [{options: {packs}, result}]});

describe('a new run', () => {
	const everything = FEATS.flatMap(({brings}) => brings);

	test('on a fresh seed goes without what no feat has brought', () => {
		const {withheld} = withFeats(SETUP, 'fresh', storeWith(FIERY_RUN)).options;
		expect(everything.filter(id => !withheld.includes(id))).toEqual(['rocketeer']);
	});

	test('gains nothing from a run with packs', () => {
		expect(withFeats(SETUP, 'fresh', storeWith(FIERY_RUN, ['Yeast'])).options.withheld).toEqual(everything);
	});

	test.each(['given', 'daily'])('on a %s seed has everything', origin => {
		const setup = {...SETUP, options: {...defaults, withheld: everything}};
		expect(withFeats(setup, origin, storeWith(EMPTY_RUN)).options.withheld).toEqual([]);
	});
});

describe('a finished run', () => {
	test('tells of a feat only the first time', () => {
		const fresh = {...SETUP, options: {...defaults, withheld: FEATS.flatMap(({brings}) => brings)}};
		const feats = runs => progressAfter(fresh, FIERY_RUN, () => runs).feats;
		expect(feats([FIERY_RUN, EMPTY_RUN])).toBe('Feat: Kindling! Later runs can find Rocketeer.');
		expect(feats([FIERY_RUN, FIERY_RUN])).toBeUndefined();
	});

	test('on a seed that used everything, does not speak as if what a feat brings were new to its player', () => {
		const given = withFeats(SETUP, 'given', storeWith(EMPTY_RUN));
		expect(progressAfter(given, FIERY_RUN, () => [FIERY_RUN]).feats).toBe(
			'Feat: Kindling! Runs with a fresh seed can now find Rocketeer.',
		);
	});

	test('is shared with a command that a shell reads as its seed', () => {
		const setup = {...SETUP, seed: "it's me", options: {...defaults, knight: 'ginger', difficulty: 2}};
		expect(shareLine(setup, EMPTY_RUN, {command: 'crumbfall'}).split('Beat it: ')[1]).toBe(
			String.raw`crumbfall uprising --knight ginger --difficulty 2 --seed='it'\''s me'`,
		);
	});

	test('ranks and fills the collection, unless it has packs', () => {
		const store = newHome().open();
		const standings = [[], ['Yeast']].map(packs => {
			const kept = store.keep(Session.begin({...SETUP, options: {...defaults, packs}}), 'fresh');
			playOn(kept.session);
			return kept.standing;
		});
		expect(standings).toMatchObject([{place: 1}, {reason: 'packs'}]);
		expect(countedRuns(store)).toHaveLength(1);
		expect([...store.seen()]).toContain(findingId('trade', defaults.content.knights.duncan.clan[0]));
	});

	test('ranks only within its edition', () => {
		const runs = [0, 1].map(older => ({
			game: 'uprising',
			unranked: null,
			result: {score: 10 + older, edition: defaults.content.edition - older},
		}));
		expect(hallOfFame(runs).map(({score}) => score)).toEqual([10]);
	});
});

test('JSON mode sends the content once', async () => {
	const {stdout} = await runCommand(['uprising', '--json', '--seed', 'fig'], {input: 'upper\nstrike\n'});
	const carriers = stdout
		.split('\n')
		.flatMap(line => (line.match(/"content":/g) ?? []).map(() => JSON.parse(line).type));
	expect(carriers).toEqual(['start']);
});
