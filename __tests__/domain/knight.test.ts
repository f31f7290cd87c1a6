import {describe, expect, test} from '@jest/globals';
import {CupcakeMinion, encounter, Knight, playGame} from '../../source/domain/index.js';
import {minionLevels} from '../../source/domain/knight/numbers.js';
import {highestDice, loadedDice, lowestDice} from '../support/dice.js';

const NAME = 'Sir Duncan Frostingcrusher';
const ATTACK = 'Do you attack? (y = attack, n = flee): ';
const CONTINUE = 'Do you want to continue the adventure? (y/n): ';
/** Rolls of 1 to 100. */
const [WORKS, FAILS] = [1, 100];

const knightWith = (health, damage, ...faces) => Knight.restore({name: NAME, health, damage}, loadedDice(...faces));

/** Gives these answers in turn, and fails the test if asked for more. */
function answering(...answers) {
	const [asked, complaints, told] = [[], [], []];
	return {
		asked,
		complaints,
		told,
		tell: events => told.push(...events.map(event => event.type)),
		async ask(prompt, complaint) {
			if (complaint) complaints.push(complaint);
			if (asked.push(prompt.text) > answers.length) throw new Error(`"${prompt.text}" was not expected.`);
			return answers[asked.length - 1];
		},
	};
}

describe('a minion', () => {
	test.each([
		[1, 6, 1, 3],
		[2, 9, 2, 6],
		[10, 33, 10, 30],
	])('of level %d has %d health and does %d to %d damage', (level, health, least, most) => {
		const [weakest, strongest] = [lowestDice, highestDice].map(dice => new CupcakeMinion(level, dice));
		expect([weakest.getLevel(), weakest.getHealth()]).toEqual([level, health]);
		expect([weakest.getDamage(), strongest.getDamage()]).toEqual([least, most]);
		expect(String(weakest)).toBe(`Level ${level} MINION (health: ${health})`);
	});

	test.each([0, -1, 1.5, NaN])('cannot have level %d', level => {
		expect(() => new CupcakeMinion(level)).toThrow(`level of 1 or more, not ${level}`);
	});

	test('hits 60% of the time, for the damage that it rolled once', () => {
		const dice = loadedDice(4, 60, 61, 1);
		const [minion, knight] = [new CupcakeMinion(2, dice), new Knight('Bo')];
		const [hit, miss] = ['The minion hits Bo for 4 damage.', 'The minion misses Bo.'];
		expect([1, 2, 3].map(() => minion.attack(knight))).toEqual([hit, miss, hit]);
		expect([knight.getHealth(), dice.ranges[1]]).toEqual([12, [1, 100]]);
	});

	test.each([
		[1, 1],
		[3, 1],
		[4, 2],
		[7, 3],
	])('that comes as number %d is of level %d, or up to two more', (nth, min) => {
		expect(minionLevels(nth)).toEqual({min, max: min + 2});
	});
});

describe('a knight', () => {
	test('has 20 health and does 5 to 10 damage', () => {
		const [weakest, strongest] = [lowestDice, highestDice].map(dice => new Knight(NAME, dice));
		expect([weakest.getName(), weakest.getDamage(), strongest.getDamage()]).toEqual([NAME, 5, 10]);
		expect(String(weakest)).toBe('KNIGHT Sir Duncan Frostingcrusher (health: 20)');
	});

	test('hits 80% of the time, for full damage', () => {
		const [knight, minion] = [new Knight('Bo', loadedDice(7, 80, 81)), new CupcakeMinion(2)];
		expect([1, 2].map(() => knight.attack(minion))).toEqual([
			'Bo hits the minion for 7 damage.',
			'Bo misses the minion.',
		]);
		expect(minion.getHealth()).toBe(2);
	});

	test('gets away 75% of the time', () => {
		const knight = knightWith(20, 5, 75, 76);
		expect([knight.flee(), knight.flee()]).toEqual([true, false]);
	});

	test('rests back to 20', () => {
		const knight = knightWith(3, 5);
		knight.rest();
		expect(knight.getHealth()).toBe(20);
	});
});

describe('either of them', () => {
	test('stops at 0 health, and then neither strikes nor flees', () => {
		const [knight, minion] = [new Knight(NAME, lowestDice), new CupcakeMinion(1, lowestDice)];
		knight.defend(21);
		minion.defend(7);
		expect([knight.getHealth(), minion.getHealth(), knight.flee()]).toEqual([0, 0, false]);
		expect([knight.strike(new CupcakeMinion(1)).hit, minion.strike(new Knight(NAME)).hit]).toEqual([false, false]);
	});

	test.each([-1, 0.5, NaN])('is unchanged by a refused blow of %d', damage => {
		const fighters = [new Knight(NAME), new CupcakeMinion(1)];
		for (const fighter of fighters) expect(() => fighter.defend(damage)).toThrow(RangeError);
		expect(fighters.map(fighter => fighter.getHealth())).toEqual([20, 6]);
	});
});

describe('an encounter', () => {
	test('that is won ends with a rest, and the dead minion does not strike back', async () => {
		const [prompter, knight] = [answering('y', 'y'), knightWith(20, 5, WORKS, WORKS)];
		expect(await encounter(prompter, knight, new CupcakeMinion(1, loadedDice(3, WORKS)))).toBe(true);
		expect(prompter.told.join(' ')).toBe('encounter knightAttack minionAttack knightAttack victory rest');
		expect(knight.getHealth()).toBe(20);
	});

	test('that is fled costs a blow for each failed try, and leaves no time to rest', async () => {
		const [prompter, knight] = [answering('n', 'n'), knightWith(20, 5, FAILS, WORKS)];
		expect(await encounter(prompter, knight, new CupcakeMinion(1, loadedDice(3, WORKS)))).toBe(false);
		expect([prompter.told.join(' '), knight.getHealth()]).toEqual(['encounter flee minionAttack flee', 17]);
	});

	test('is lost when health reaches exactly 0', async () => {
		const minion = new CupcakeMinion(1, loadedDice(3, WORKS));
		expect(await encounter(answering('y'), knightWith(3, 5, FAILS), minion)).toBe(false);
	});

	test('asks nothing if either side is dead already', async () => {
		const deadMinion = CupcakeMinion.restore({level: 1, health: 0, damage: 1});
		expect(await encounter(answering(), knightWith(20, 5), deadMinion)).toBe(true);
		expect(await encounter(answering(), knightWith(0, 5), new CupcakeMinion(1))).toBe(false);
	});

	test('asks again after nonsense, and says why', async () => {
		const prompter = answering('\u001B[2Jmaybe', '', ' ATTACK\r\n');
		expect(await encounter(prompter, knightWith(20, 10, WORKS), new CupcakeMinion(1))).toBe(true);
		expect(prompter.complaints).toEqual(['"?[2Jmaybe" is not one of the choices. Answer y or n.', 'Answer y or n.']);
	});
});

describe('the adventure', () => {
	test('pays 10 times the square of each level, and asks to continue only between encounters', async () => {
		const prompter = answering('y', 'y', 'y', 'y', 'n');
		const minions = loadedDice(2, 'lowest', 3, 'lowest', FAILS);
		expect(await playGame(prompter, knightWith(20, 10, WORKS, WORKS, WORKS), minions)).toBe(40 + 90);
		expect(prompter.asked).toEqual([ATTACK, CONTINUE, ATTACK, ATTACK, CONTINUE]);
		expect([prompter.told[0], prompter.told.at(-1)]).toEqual(['welcome', 'home']);
	});

	test('pays nothing for fleeing, and the next minion still counts', async () => {
		const minions = loadedDice(...Array(8).fill('lowest'));
		const knight = knightWith(20, 5, ...Array(4).fill(WORKS));
		expect(await playGame(answering(...'nynynynn'), knight, minions)).toBe(0);
		expect(minions.ranges[6]).toEqual([2, 4]);
	});

	test('ends at death without a question, and the gold is earned all the same', async () => {
		const prompter = answering(...'yyyyy');
		const minions = loadedDice(1, 1, 3, 9, WORKS, WORKS, WORKS);
		expect(await playGame(prompter, knightWith(20, 10, WORKS, FAILS, FAILS, FAILS), minions)).toBe(10);
		expect([prompter.asked.at(-1), prompter.told.at(-1)]).toEqual([ATTACK, 'fallen']);
	});
});
