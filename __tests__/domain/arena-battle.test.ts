import {describe, expect, test} from '@jest/globals';
import {headgear, potion} from '../../source/domain/arena/bag.js';
import {battleChances} from '../../source/domain/arena/chances.js';
import {deal} from '../../source/domain/arena/even-match.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Arena, SeededDice} from '../../source/domain/index.js';
import {Session} from '../../source/domain/session.js';
import {highestDice, loadedDice, lowestDice} from '../support/dice.js';
import {duel, fought, playerWith} from '../support/players.js';

const ending = arena => ({...fought(arena).snapshot().outcome, round: arena.getRound()});

describe('a battle', () => {
	test('gives health as the sum of the abilities, and a potion that wears off takes none away', () => {
		const arena = duel({gear: [headgear('Wig', 2), potion('Brew', 3, {constitution: 3})]}, {}, lowestDice);
		expect(fought(arena).getRound()).toBe(3);
		expect(arena.snapshot().health).toEqual([46, 40]);
	});

	test.each([
		[11, [], 'Ann'],
		[9, [], 'Bob'],
		[10, ['lowest'], 'Ann'],
		[10, ['highest'], 'Bob'],
	])('with Charisma %d against 10 and a coin showing %j, is opened by %s', (charisma, coin, name) => {
		expect(duel({charisma}, {}, loadedDice(...coin)).getRoundInfo()).toBe(`Round 1: it is ${name}'s turn.`);
	});

	test('counts gear towards who dazzles', () => {
		const arena = duel({}, {gear: [potion('Swagger', 3, {charisma: 2})]}, loadedDice());
		expect(arena.getFirstStriker().getName()).toBe('Bob');
	});

	test('has a swing miss on a tie and hit on one more, for Strength and the weapon less Constitution', () => {
		const dice = loadedDice(6, 6, 7, 6, 8);
		const arena = duel({weapon: 'axe'}, {weapon: 'axe', strength: 10, constitution: 12}, dice);
		expect(arena.attack()).toBe('Ann swings, striking power 16 against avoidance 16: a miss. Bob has 42 health left.');
		arena.switchPlayer();
		expect(arena.strike()).toMatchObject([{strikingPower: 17, avoidance: 16, hit: true, damage: 8, health: 33}]);
		expect(dice.ranges.slice(2).map(String)).toEqual(['1,10', '1,6', '6,10']);
	});

	test('never lets a feeble hit heal', () => {
		const arena = duel({weapon: 'axe'}, {constitution: 18}, loadedDice(10, 1, 6));
		expect(arena.strike()).toMatchObject([{hit: true, damage: 0, health: 48}]);
	});

	test('gives katanas two separate swings, and no second at the fallen', () => {
		const swings = duel({weapon: 'katanas'}, {}, loadedDice(1, 6, 10, 1, 5)).strike();
		expect(swings).toMatchObject([{hit: false}, {hit: true, damage: 5}]);
		expect(duel({weapon: 'katanas', strength: 50}, {}, highestDice).strike()).toHaveLength(1);
	});

	test('halves a heavy weapon once the potion that lifted it wears off', () => {
		const lifter = {weapon: 'two-handed sword', strength: 14, gear: [potion('Brew', 3, {strength: 1})]};
		const arena = duel(lifter, {constitution: 19}, highestDice);
		const rolls = [1, 2, 3, 4].map(() => {
			const [{weaponRoll}] = arena.strike();
			arena.switchPlayer();
			arena.switchPlayer();
			return weaponRoll;
		});
		expect(rolls).toEqual([12, 12, 12, 6]);
	});

	test('is lost at once when damage reaches health, so the dead never strike back', () => {
		expect(duel({strength: 49}, {}, highestDice).strike()).toMatchObject([{health: 1}]);
		const arena = duel({strength: 50}, {weapon: 'axe'}, highestDice);
		arena.attack();
		expect([arena.isOver(), arena.getWinner().getName()]).toEqual([true, 'Ann']);
		arena.switchPlayer();
		expect(() => arena.attack()).toThrow('The battle is over');
		const [ann, bob] = arena.getPlayers();
		expect(arena.getBattleStatus()).toBe(`Ann has 81 health, Bob has 0 health. Ann wins!\n${ann}\n${bob}`);
	});

	test('keeps the turn until it is passed, and allows one attack in it', () => {
		const arena = duel({weapon: 'axe'}, {}, highestDice);
		arena.attack();
		const before = arena.snapshot();
		expect(() => arena.attack()).toThrow('Ann has already attacked');
		expect(() => arena.assignGears()).toThrow('after the first swing');
		expect(() => arena.assignWeapons()).toThrow('after the first swing');
		expect([arena.snapshot(), arena.getWinner()]).toEqual([before, undefined]);
		arena.switchPlayer();
		expect(arena.getRoundInfo()).toContain("Round 1: it is Bob's turn.\n");
		arena.attack();
		arena.switchPlayer();
		expect(arena.getRoundInfo()).toContain("Round 2: it is Ann's turn.\n");
	});

	test('deals afresh when equipped again', () => {
		const [once, twice] = [1, 2].map(times => {
			const arena = duel({}, {}, lowestDice);
			for (let deal = 0; deal < times; deal++) arena.assignGears();
			return arena.snapshot();
		});
		expect(once.players[0].gear).not.toEqual([]);
		expect(twice).toEqual(once);
	});

	test('needs two different players', () => {
		const player = playerWith();
		expect(() => new Arena(player, player)).toThrow('two different players');
	});
});

describe('a draw', () => {
	test('is called when one cannot hit and the other cannot hurt', () => {
		const arena = duel({weapon: 'axe', constitution: 18}, {dexterity: 19, strength: 18}, new SeededDice('any'));
		expect(ending(arena)).toEqual({winner: null, reason: 'stalemate', round: 1});
		expect([arena.getWinner(), arena.getBattleStatus()]).toEqual([
			undefined,
			expect.stringMatching(/^.*is a draw\.\n/),
		]);
	});

	test.each([
		['hit', {weapon: 'axe'}, {dexterity: 18}],
		['hurt', {weapon: 'axe'}, {constitution: 19}],
	])('waits 50 rounds while the very best rolls could still %s', (_, ann, bob) => {
		expect(ending(duel(ann, bob, lowestDice))).toEqual({winner: null, reason: 'roundLimit', round: 50});
	});

	test('is not called while a potion hides that someone can wound', () => {
		const arena = duel({strength: 20}, {gear: [potion('Gravy', 3, {constitution: 10})]}, highestDice);
		expect(ending(arena)).toEqual({winner: 0, reason: 'knockout', round: 8});
	});
});

describe('a series', () => {
	const begin = (seed, even = false) => Session.begin({game: 'arena', seed, options: {...RULES.arena.defaults, even}});

	function playTo(session, phase) {
		while (session.prompt()?.default && session.view().phase !== phase) session.choose('next');
		return session.view();
	}

	function afterAnswering(answer, seed = 'rematch') {
		const session = begin(seed);
		const first = playTo(session, 'decided').bout;
		session.choose(answer);
		return {session, first, entered: session.view(), second: playTo(session, 'equipped').bout};
	}

	test('shows the bare players, equips them, names who strikes first, and asks for a rematch', () => {
		const session = begin('order');
		playTo(session, 'decided');
		const order = [...new Set(session.beats.map(beat => beat.event.type))].join(' ');
		expect(order).toBe('enter gear weapon equipped dazzle swing round battleOver tally');
		expect(session.prompt().text).toBe('Do you want a rematch? (y/n): ');
	});

	test('leaks nothing into a rematch but the players and the tally', () => {
		const {first, entered, second} = afterAnswering('y');
		const bare = first.players.map(player => ({...player, gear: [], weapon: 'bare hands'}));
		expect(entered.bout).toMatchObject({players: bare, round: 1, swings: [0, 0], first: null, outcome: null});
		expect(second.health).toEqual(second.maxHealth);
		expect(second.players[0].gear).not.toEqual(first.players[0].gear);
		expect(entered.tally.players[first.outcome.winner].wins).toBe(1);
	});

	test('can keep the same gear, with potions and health restored', () => {
		const {first, second} = afterAnswering('s');
		expect(second).toMatchObject({players: first.players, health: first.maxHealth, round: 1});
	});

	test('can bring on other players, who join the tally', () => {
		const {entered} = afterAnswering('p');
		const names = entered.tally.players.map(player => player.name);
		expect(new Set(names).size).toBe(4);
		expect(entered.bout.players.map(player => player.name)).toEqual(names.slice(2));
	});

	test('ends after 99 battles, with names enough for newcomers in all of them', () => {
		const game = RULES.arena.create(RULES.arena.defaults, new SeededDice('long'));
		for (let prompt = game.prompt(); prompt; prompt = game.prompt()) game.choose(prompt.default ?? 'p');
		expect(game.result()).toMatchObject({finished: true, battles: 99});
		expect(game.result().players).toHaveLength(198);
	});

	test.each(['a', 'b', 'c', 'd', 'e', 'f'])('deals an even match in which each has 30%% or more (seed %s)', seed => {
		expect(Math.min(...battleChances(playTo(begin(seed, true), 'equipped').bout).win)).toBeGreaterThanOrEqual(0.3);
	});

	test('deals an even rematch on request', () => {
		expect(Math.min(...battleChances(afterAnswering('e').second).win)).toBeGreaterThanOrEqual(0.3);
	});

	test('still deals to players whom no gear can make even', () => {
		const arena = duel({strength: 90, constitution: 90}, {}, new SeededDice('giant'));
		expect(deal(arena, true).flat()).toHaveLength(40);
	});
});
