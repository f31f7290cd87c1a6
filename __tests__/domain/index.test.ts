import {describe, expect, test} from '@jest/globals';
import {shuffled} from '../../source/domain/dice.js';
import * as domain from '../../source/domain/index.js';
import {choiceMeant} from '../../source/domain/prompter.js';
import {dailySeed, freshSeed} from '../../source/domain/seed.js';
import {nameProblem, quoted, seedProblem} from '../../source/domain/text.js';
import {loadedDice} from '../support/dice.js';
import {fought} from '../support/players.js';

const {Archer, Arena, Citizen, Clan, CupcakeMinion, Knight, Player, playGame, SeededDice, World} = domain;

const rolls = (dice, times, min, max) => Array.from({length: times}, () => dice.between(min, max));

describe('the public interface', () => {
	test('has these names, which can only be added to', () => {
		expect(Object.keys(domain).sort()).toEqual([
			'Archer',
			'Arena',
			'Barbarian',
			'Citizen',
			'Civilian',
			'Clan',
			'CupcakeMinion',
			'CupcakeSingularity',
			'Fighter',
			'Knight',
			'Player',
			'SeededDice',
			'World',
			'encounter',
			'playGame',
		]);
	});

	test('has the adventure as static methods too', () => {
		expect({...domain.CupcakeSingularity}).toEqual({playGame, encounter: domain.encounter});
	});

	test('tells the swings of the latest turn under the round', () => {
		const dice = new SeededDice('told');
		const arena = new Arena(new Player('Ann', dice), new Player('Bob', dice), dice);
		arena.getFirstStriker().wield('katanas');
		const swings = arena.attack();
		arena.switchPlayer();
		const [round, ...rest] = arena.getRoundInfo().split('\n');
		expect(round).toMatch(/^Round 1: it is \w+'s turn\.$/);
		expect(rest).toHaveLength(2);
		expect(rest.join('\n')).toBe(swings);
	});

	test("gives a world's print function each attack and wipe-out, and nothing for an attack that is refused", () => {
		const printed = [];
		const world = new World(message => printed.push(message));
		for (const name of ['Picts', 'Scots']) world.addClan(Clan.of(name, [new Archer(1)], loadedDice(15)));
		expect(() => world.attack(0, 0)).toThrow('itself');
		world.attack(1, 0);
		expect(printed).toEqual(['Clan Scots attacks Picts!', 'Clan Scots is wiped out!!', 'Clan Picts is wiped out!!']);
	});

	test('shows no fields', () => {
		const arena = new Arena(new Player('Ann'), new Player('Bob'));
		const things = [new Archer(), new Clan('Picts', 3), new World(), arena, new Knight('Bo'), new CupcakeMinion(1)];
		expect([...things, ...arena.getPlayers(), Citizen.randomCitizen()].flatMap(Reflect.ownKeys)).toEqual([]);
	});

	test('plays all three games for a program that brings no dice', async () => {
		const world = new World();
		for (const name of ['Picts', 'Scots']) world.addClan(new Clan(name, 4));
		while (world.getNumClans() > 1) world.attack(0, 1);
		expect(String(world)).toMatch(/^There (is 1 clan|are 0 clans) in/);

		const arena = new Arena(new Player('Ann'), new Player('Bob'));
		arena.assignGears();
		arena.assignWeapons();
		expect(fought(arena).getBattleStatus()).toMatch(/^.*(wins!|draw\.)\n/);

		const knight = new Knight('Bo');
		expect((await playGame({ask: async () => 'y', tell() {}}, knight)) % 10).toBe(0);
		expect(knight.getHealth()).toBe(0);
	});
});

describe('dice', () => {
	test('keep the rolls of a seed, on which every shared game rests', () => {
		expect(rolls(new SeededDice('maple-otter'), 6, 1, 100)).toEqual([94, 4, 52, 81, 74, 64]);
	});

	test.each([
		[1, 6],
		[0, 1],
		[-3, 3],
		[7, 7],
	])('show every face from %d to %d, the top one too, about as often', (min, max) => {
		const faces = max - min + 1;
		const seen = rolls(new SeededDice('fair'), 1000 * faces, min, max);
		const counts = Array.from({length: faces}, (_, offset) => seen.filter(face => face === min + offset).length);
		expect(new Set(seen).size).toBe(faces);
		for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
	});

	test.each([2 ** 21, 2 ** 21 + 1, 2 ** 40])('span a die of %d faces', faces => {
		const seen = rolls(new SeededDice('wide'), 200, 1, faces);
		expect(seen.filter(face => !Number.isInteger(face) || face < 1 || face > faces)).toEqual([]);
		expect(Math.max(...seen) - Math.min(...seen)).toBeGreaterThan(0.9 * faces);
	});

	test.each([
		[2, 1],
		[0, 0.5],
		[NaN, 1],
		[0, Infinity],
	])('cannot roll from %d to %d', (min, max) => {
		expect(() => new SeededDice('any').between(min, max)).toThrow(RangeError);
	});

	test('read a seed the same however its accents were typed', () => {
		expect(new SeededDice('caf\u00E9').snapshot()).toEqual(new SeededDice('cafe\u0301').snapshot());
	});

	test('shuffle into every order on one set of faces', () => {
		const orders = [0, 1, 2].flatMap(first => [0, 1].map(then => shuffled([1, 2, 3], loadedDice(first, then))));
		expect(new Set(orders.map(String)).size).toBe(6);
	});

	test('have seeds of three words, or of the date', () => {
		expect(freshSeed()).toMatch(/^[a-z]+-[a-z]+-[a-z]+$/);
		expect(dailySeed('2030-02-03T23:59:59.999Z')).toBe('daily-2030-02-03');
	});
});

describe('what people type', () => {
	const choices = [
		{id: 'y', label: 'Ride on', words: ['yes']},
		{id: 'n', label: 'Go home'},
	];

	test.each([
		['\uFEFF Y\r', 'y'],
		['YES', 'y'],
		['go home', 'n'],
		['2', 'n'],
		['0', undefined],
		['3', undefined],
		['', undefined],
	])('the answer %j means %s', (answer, id) => {
		expect(choiceMeant({choices}, answer)?.id).toBe(id);
	});

	test('an empty answer takes the default', () => {
		expect(choiceMeant({choices, default: 'n'}, ' ').id).toBe('n');
	});

	test('a name may be in any script, up to 40 characters, and a seed up to 200', () => {
		expect([nameProblem('𠮷'.repeat(40)), seedProblem('x'.repeat(200))]).toEqual([undefined, undefined]);
		expect(nameProblem('x'.repeat(41))).toContain('at most 40');
		expect(seedProblem('x'.repeat(201))).toContain('at most 200');
	});

	test.each([
		[' \u200B', 'cannot be empty'],
		['a\u001B[2J', 'control character'],
		['a\u202Eb', 'control character'],
	])('the name %j is refused', (name, problem) => {
		expect(nameProblem(name)).toContain(problem);
	});

	test('a quotation is short and holds no control code', () => {
		expect(quoted(`\u0007${'x'.repeat(5000)}`)).toBe(`"?${'x'.repeat(39)}..."`);
	});
});
