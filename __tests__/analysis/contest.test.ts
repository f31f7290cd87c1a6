import {describe, expect, test} from '@jest/globals';
import {finish} from '../../source/analysis/computation.js';
import {contestSeed} from '../../source/analysis/contest.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {asContest} from '../../source/ui/shell/places.js';

const SEEDS = Array.from('abcdefgh');

const setupOf = (game, seed, options = {}) => ({game, seed, options: {...RULES[game].defaults, ...options}});
const contestOf = setup => Session.begin({...setup, seed: contestSeed(setup)});
const oddsOf = session => finish(oddsFor(session.setup.game, session.view()));

describe('a contest', () => {
	test.each(SEEDS)('in the arena, from seed %s, is close at the first swing and in an even rematch', seed => {
		const session = contestOf(setupOf('arena', seed));
		for (const id of ['next', 'next']) session.choose(id);
		expect(Math.max(...oddsOf(session).win)).toBeLessThanOrEqual(0.75);
		expect(oddsOf(session).draw).toBeLessThanOrEqual(0.1);
		while (session.prompt().id !== 'rematch') session.choose('next');
		for (const id of ['e', 'next']) session.choose(id);
		expect(Math.max(...oddsOf(session).win)).toBeLessThanOrEqual(0.75);
	});

	test.each(SEEDS)('of clans, from seed %s, has no clear favourite', seed => {
		const {win, noSurvivor} = oddsOf(contestOf(setupOf('clans', seed)));
		expect(Math.max(...win)).toBeLessThanOrEqual(0.75);
		expect(noSurvivor).toBeLessThan(0.2);
	});

	test.each([
		['clans whose citizens are all spelled out', ['B', 'BBBB']],
		['a war too large to judge at once', [1000, 1000, 1000]],
	])('is not looked for in %s', (_, sizes) => {
		const clans = sizes.map((citizens, place) => ({name: `Clan ${place}`, citizens}));
		expect(contestSeed(setupOf('clans', 'crumb', {clans}))).toBe('crumb');
	});

	test('takes the place of a fresh seed alone, and only for a person', () => {
		const seedOf = (game, start) => asContest({setup: setupOf(game, 'crumb'), ...start}).setup.seed;
		expect(seedOf('arena', {origin: 'fresh'})).toMatch(/^[a-z]+-[a-z]+-[a-z]+$/);
		expect(seedOf('arena', {origin: 'given'})).toBe('crumb');
		expect(seedOf('arena', {origin: 'daily'})).toBe('crumb');
		expect(seedOf('arena', {origin: 'fresh', bot: 'random'})).toBe('crumb');
		expect(seedOf('knight', {origin: 'fresh'})).toBe('crumb');
	});
});
