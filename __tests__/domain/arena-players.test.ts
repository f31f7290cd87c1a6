import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {ABILITY_NAMES} from '../../source/domain/arena/abilities.js';
import {BAG, belt, footwear, headgear, potion} from '../../source/domain/arena/bag.js';
import {diminishes} from '../../source/domain/arena/gear.js';
import {drawFromArmory} from '../../source/domain/arena/weapons.js';
import {Arena, Player, SeededDice} from '../../source/domain/index.js';
import {highestDice, loadedDice, lowestDice} from '../support/dice.js';
import {playerWith} from '../support/players.js';

const UNITS = {small: 1, medium: 2, large: 4};

const ofKind = (items, kind) => items.filter(item => item.kind === kind);
const namesOf = items => items.map(item => item.name);
const unitsOf = items => ofKind(items, 'belt').reduce((units, item) => units + UNITS[item.size], 0);
const changesOf = item => Object.entries(item.effects).filter(([, change]) => change !== 0);

describe('a new player', () => {
	test('has bare hands, no gear, and abilities of 6 to 18', () => {
		const [weakest, strongest] = [new Player('Ann', lowestDice), new Player('Bob', highestDice)];
		expect([weakest.getWeapon(), weakest.getGear()]).toEqual(['bare hands', []]);
		expect(Object.values(weakest.getAbilities())).toEqual([6, 6, 6, 6]);
		expect(Object.values(strongest.getAbilities())).toEqual([18, 18, 18, 18]);
	});

	test('adds the best three of four dice for each ability', () => {
		const player = new Player('Ann', loadedDice(2, 3, 4, 5, 6, 2, 6, 6, 3, 3, 3, 3, 5, 4, 2, 2));
		expect(player.getBasicAbilities()).toEqual({strength: 12, constitution: 18, dexterity: 9, charisma: 11});
	});

	test('has a mean ability of 13.4336, over every way that the dice can fall', () => {
		let total = 0;
		for (let way = 0; way < 5 ** 4; way++) {
			const faces = Array.from(way.toString(5).padStart(4, '0'), Number);
			total += new Player('Ann', {between: min => min + (faces.pop() ?? 0)}).getBasicAbilities().strength;
		}
		expect(total / 5 ** 4).toBe(13.4336);
	});
});

describe('the bag', () => {
	test('holds 5 headgear, 5 footwear, 15 belts and 15 potions, each with a name of its own', () => {
		const kinds = ['headgear', 'footwear', 'belt', 'potion'];
		expect(kinds.map(kind => ofKind(BAG, kind).length)).toEqual([5, 5, 15, 15]);
		expect(new Set(namesOf(BAG)).size).toBe(BAG.length);
	});

	test('has exactly a quarter of items that diminish, and none that cuts both ways', () => {
		const harmful = BAG.filter(diminishes);
		expect(harmful).toHaveLength(BAG.length / 4);
		expect(harmful.flatMap(changesOf).filter(([, change]) => change > 0)).toEqual([]);
	});

	test('has only items that change what their kind may, by as much as it may', () => {
		const any = `(${ABILITY_NAMES.join('|')})`;
		const allowed = {
			headgear: 'constitution [12]',
			footwear: 'dexterity [12]',
			potion: `${any} [123] for [3-8]`,
			small: `${any} 1`,
			medium: `${any} 2|${any} 1,${any} 1`,
			large: `${any} 2,${any} 2`,
		};
		for (const item of BAG) {
			const changes = changesOf(item).map(([ability, change]) => `${ability} ${Math.abs(change)}`);
			const summary = `${item.name}: ${changes}${item.rounds ? ` for ${item.rounds}` : ''}`;
			expect(summary).toMatch(new RegExp(`: (${allowed[item.size ?? item.kind]})$`));
		}
	});

	test('deals each player 20 different items, of which they wear all that the limits allow', () => {
		const limitsHold = fc.property(fc.string(), seed => {
			const arena = new Arena(playerWith(), playerWith(), new SeededDice(seed));
			const hands = arena.assignGears();
			expect([hands[0].length, hands[1].length, new Set(hands.flat()).size]).toEqual([20, 20, 40]);
			for (const [side, hand] of hands.entries()) {
				const worn = arena.getPlayers()[side].getGear();
				expect(ofKind(worn, 'headgear')).toEqual(ofKind(hand, 'headgear').slice(0, 1));
				expect(ofKind(worn, 'footwear')).toEqual(ofKind(hand, 'footwear').slice(0, 1));
				expect(ofKind(worn, 'potion')).toEqual(ofKind(hand, 'potion'));
				expect(unitsOf(worn)).toBeLessThanOrEqual(10);
				const spare = ofKind(hand, 'belt').filter(item => !worn.includes(item));
				expect(spare.filter(item => unitsOf([...worn, item]) <= 10)).toEqual([]);
			}
		});
		fc.assert(limitsHold, {seed: 1, numRuns: 50});
	});
});

describe('gear', () => {
	test('a small belt fits after a large one did not, up to exactly 10 units', () => {
		const sizes = ['large', 'large', 'large', 'small', 'medium', 'small', 'small'];
		const player = playerWith({gear: sizes.map((size, place) => belt(`${place}`, size, {}))});
		expect(namesOf(player.getGear())).toEqual(['0', '1', '3', '5']);
	});

	test('a harmful item must be worn, even if a better one follows', () => {
		expect(playerWith({gear: [headgear('Bad', -2), headgear('Good', 2)]}).getAbilities().constitution).toBe(8);
	});

	test('a potion works to the end of its last round', () => {
		const player = playerWith({gear: [potion('Brew', 3, {strength: 2})]});
		expect([1, 3, 4].map(round => player.getAbilities(round).strength)).toEqual([12, 12, 10]);
	});

	test('no ability falls below 1', () => {
		expect(playerWith({dexterity: 2, gear: [footwear('Lead', -2)]}).getAbilities().dexterity).toBe(1);
	});

	test('a description lists headgear, potions, belts and footwear, alphabetically within each', () => {
		const gear = [
			footwear('Clogs', 1),
			belt('Sash', 'small', {charisma: -1}),
			potion('Tonic', 3, {strength: 2}),
			belt('apron', 'medium', {strength: 1, dexterity: 1}),
			potion('Brew', 8, {strength: 1}),
			headgear('Wig', 2),
		];
		expect(String(playerWith({gear, weapon: 'axe'}))).toBe(`Ann
Basic abilities: Strength 10, Constitution 10, Dexterity 10, Charisma 10
Temporary abilities: Strength 14, Constitution 12, Dexterity 12, Charisma 9
Weapon: axe (6-10 damage)
Gear:
  Wig (headgear: Constitution +2)
  Brew (potion: Strength +1 for 8 rounds)
  Tonic (potion: Strength +2 for 3 rounds)
  apron (medium belt: Strength +1, Dexterity +1)
  Sash (small belt: Charisma -1)
  Clogs (footwear: Dexterity +1)`);
	});
});

describe('weapons', () => {
	test('the armory hands out each of the five', () => {
		const drawn = ['lowest', 1, 2, 3, 'highest'].map(face => drawFromArmory(loadedDice(face)));
		expect(drawn).toEqual(['katanas', 'broadsword', 'axe', 'two-handed sword', 'flail']);
	});

	test.each([
		['katanas', {}, 4, 6],
		['broadsword', {}, 6, 10],
		['axe', {}, 6, 10],
		['bare hands', {}, 0, 0],
		['two-handed sword', {strength: 15}, 8, 12],
		['two-handed sword', {strength: 14, dexterity: 18}, 4, 6],
		['flail', {dexterity: 15}, 8, 12],
		['flail', {dexterity: 14, strength: 18}, 4, 6],
	])('%s with %j does %d to %d', (weapon, abilities, least, most) => {
		const player = playerWith({weapon, ...abilities});
		expect([player.rollWeapon(lowestDice), player.rollWeapon(highestDice)]).toEqual([least, most]);
	});

	test('a halved roll is rounded down, and gear counts towards handling', () => {
		const flail = {weapon: 'flail', dexterity: 14};
		expect(playerWith(flail).rollWeapon(loadedDice(11))).toBe(5);
		expect(playerWith({...flail, gear: [footwear('Clogs', 1)]}).rollWeapon(loadedDice(11))).toBe(11);
	});
});
