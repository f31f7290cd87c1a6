import {describe, expect, test} from '@jest/globals';
import {RULES} from '../../source/domain/catalogue.js';
import {civiliansOf, healthOf, powerOf} from '../../source/domain/clans/roster.js';
import {sumOf} from '../../source/domain/lists.js';
import {highestDice} from '../support/dice.js';
import {atStep, idsOf, seatedAt} from '../support/seated.js';

const CIVILIAN = {kind: 'civilian'};
const archer = (health = 100, attack = 15) => ({kind: 'archer', health, attack});
const barbarian = (health = 200, attack = 20) => ({kind: 'barbarian', health, attack});

/** The first of these clans is at this step of round 1, and every roll is the highest. */
function war(step, ...rosters) {
	const view = seatedAt('seatedclans', atStep('attack')).view();
	const clans = rosters.map((citizens, place) => ({...view.clans[place], citizens}));
	return RULES.seatedclans.restore({...view, clans, step, turn: 0, opener: 0}, highestDice, RULES.seatedclans.defaults);
}

describe('the muster', () => {
	test.each(['a', 'b', 'c'])('of seed %s goes round from the opener until no purse can pay for more', seed => {
		const session = seatedAt('seatedclans', ({round}) => round > 0, {seed, bot: 'random'});
		const {clans, prices, purses, opener} = session.view();
		const hires = session.beats.filter(({event}) => event.type === 'hire').map(({event}) => event.clan);
		expect(hires.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 5].map(turn => (opener + turn) % 3));
		const spent = clans.map(({citizens}) => sumOf(citizens.slice(1), ({kind}) => prices[kind]));
		expect(purses.map((purse, place) => purse + spent[place])).toEqual([40, 40, 40]);
		expect(Math.max(...purses)).toBeLessThan(Math.min(...Object.values(prices)));
	});

	test('has other prices in other wars', () => {
		const prices = Array.from('abcdef', seed =>
			JSON.stringify(seatedAt('seatedclans', undefined, {seed}).view().prices),
		);
		expect(new Set(prices).size).toBeGreaterThan(3);
	});
});

describe('civilians', () => {
	const worked = (job, citizens) => {
		const game = war('work', citizens, [archer()], [archer()]);
		game.choose(job);
		return game.view().clans[0];
	};

	test('forge 35 power each, all of which goes to the living', () => {
		const clan = worked('forge', [archer(0), archer(), archer(), barbarian(), CIVILIAN, CIVILIAN]);
		expect([powerOf(clan), clan.citizens[0]]).toEqual([50 + 70, archer(0)]);
	});

	test('heal 80 health each, in proportion to the wounds', () => {
		const clan = worked('heal', [archer(0), archer(60), barbarian(80), CIVILIAN]);
		expect(clan.citizens).toEqual([archer(0), archer(80), barbarian(140), CIVILIAN]);
	});

	test('heal nobody past full health, and are not asked to heal the whole', () => {
		expect(healthOf(worked('heal', [archer(99), barbarian(190), CIVILIAN]))).toBe(300);
		expect(idsOf(war('work', [archer(), CIVILIAN], [archer()], [archer()]))).toEqual(['forge', 'enlist']);
	});

	test('enlist as archers', () => {
		expect(worked('enlist', [barbarian(), CIVILIAN, CIVILIAN]).citizens).toEqual([barbarian(), archer(), archer()]);
	});

	test.each([
		['defender', [barbarian(200, 100), CIVILIAN], [archer(), CIVILIAN, CIVILIAN], [3, 0, 0]],
		['attacker', [archer(), CIVILIAN], [barbarian(200, 100), CIVILIAN], [0, 2, 0]],
		['pair', [archer(1), CIVILIAN], [archer(1), CIVILIAN], [1, 1, 0]],
	])('of a fallen %s join the clan that beat it, if that stands', (_, one, other, civilians) => {
		const game = war('attack', one, other, [archer()]);
		game.choose('2');
		expect(game.view().clans.map(civiliansOf)).toEqual(civilians);
	});
});

describe('a round', () => {
	test('has the work of every clan with civilians, and then every attack', () => {
		const game = war('work', [barbarian(), CIVILIAN], [barbarian()], [barbarian(), CIVILIAN]);
		const turns = Array.from({length: 6}, () => {
			const {id, seat} = game.prompt();
			const turn = `${game.view().round} ${id} ${seat}`;
			game.choose(idsOf(game)[0]);
			return turn;
		});
		expect(turns).toEqual(['1 work 0', '1 work 2', '1 attack 0', '1 attack 1', '1 attack 2', '2 work 0']);
	});

	test("keeps Clan War's attack", () => {
		const game = war('attack', [barbarian(), archer()], [archer()], [barbarian()]);
		expect(idsOf(game)).toEqual(['2', '3']);
		game.choose('3');
		const rosters = game.view().clans.map(({citizens}) => citizens);
		expect(rosters).toEqual([[barbarian(190, 35), archer(90, 25)], [archer()], [barbarian(165, 35)]]);
	});

	test('passes over a fallen clan, and the last one wins', () => {
		const game = war('attack', [barbarian(200, 100)], [archer()], [archer()]);
		game.choose('2');
		expect([game.prompt().seat, idsOf(game)]).toEqual([2, ['1']]);
		game.choose('1');
		expect(game.result()).toEqual({finished: true, attacks: 2, winner: 'Settlers'});
	});
});
