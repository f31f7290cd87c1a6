import {describe, expect, test} from '@jest/globals';
import {BAG} from '../../source/domain/arena/bag.js';
import {diminishes} from '../../source/domain/arena/gear.js';
import {RULES} from '../../source/domain/catalogue.js';
import {highestDice, loadedDice} from '../support/dice.js';
import {playerWith} from '../support/players.js';
import {atStep, idsOf, seatedAt} from '../support/seated.js';

const item = name => BAG.find(each => each.name === name);
const restored = (view, dice = highestDice) => RULES.seatedarena.restore(view, dice, RULES.seatedarena.defaults);
const swingsIn = events => events.filter(({type}) => type === 'swing');

/** The first player is to move, and both have an axe, 10 in every ability and 40 health, but for these changes. */
function fight({one = {}, other = {}, health = [40, 40], flasks = [[], []], dice = highestDice} = {}) {
	const view = seatedAt('seatedarena', atStep('fight')).view();
	const players = [one, other].map((changes, side) =>
		playerWith({name: view.bout.players[side].name, weapon: 'axe', ...changes}).snapshot(),
	);
	const bout = {...view.bout, players, abilities: players.map(({basic}) => basic), health, first: 0};
	return restored({...view, bout, flasks, turn: 0}, dice);
}

/** The first player is to take one of these, and already wears `worn`. */
function drafting(names, worn = []) {
	const view = seatedAt('seatedarena', atStep('draft')).view();
	const players = view.bout.players.with(0, {...view.bout.players[0], gear: worn.map(item)});
	return restored({...view, bout: {...view.bout, players}, table: names.map(item), turn: 0});
}

describe('building a player', () => {
	test('both place the same rolls in turn, highest first, and the last places itself', () => {
		const session = seatedAt('seatedarena');
		const {rolls, opener} = session.view();
		const seats = ['charisma', 'strength', 'dexterity', 'constitution', 'strength', 'dexterity'].map(id => {
			const {seat} = session.prompt();
			session.choose(id);
			return Math.abs(seat - opener);
		});
		const [first, second] = [opener, 1 - opener].map(side => session.view().bout.players[side].basic);
		expect(seats).toEqual([0, 1, 0, 1, 0, 1]);
		expect(rolls).toEqual(rolls.toSorted((one, other) => other - one));
		expect([first.charisma, first.dexterity, first.strength, first.constitution]).toEqual(rolls);
		expect([second.strength, second.constitution, second.dexterity, second.charisma]).toEqual(rolls);
	});

	test('a quarter of the table harms, and it is taken one, two, two, two and one', () => {
		const session = seatedAt('seatedarena', atStep('draft'));
		const {table, opener} = session.view();
		expect([table.length, table.filter(diminishes).length]).toEqual([8, 2]);
		while (session.view().step === 'draft') session.choose('1');
		const taken = session.beats.map(({event}) => event).filter(({type}) => type === 'gear' || type === 'keep');
		expect(taken.map(event => event.item)).toEqual(table);
		expect(taken.map(({player}) => Math.abs(player - opener))).toEqual([0, 1, 1, 0, 0, 1, 1, 0]);
	});

	test.each([
		['Paper Crown', ['Colander of Courage'], {type: 'gear', worn: false}],
		['Two Left Boots', ['Winged Clogs'], {type: 'gear', worn: false}],
		['Corset of Regret', ['Anchor Chain', "Champion's Buckle"], {type: 'gear', worn: false}],
		['Eelskin Sash', ['Anchor Chain', "Champion's Buckle"], {type: 'gear', worn: true}],
		['Cold Treacle', [], {type: 'gear', worn: true}],
		['Ox Broth', [], {type: 'keep'}],
	])('%s, taken by one who wears %j, gives %j', (name, worn, event) => {
		expect(drafting([name, 'Damp Shoelace', 'Weasel Tonic'], worn).choose('1')[0]).toMatchObject(event);
	});

	test('the higher Charisma picks a weapon first and strikes first, and the other cannot have the same', () => {
		const session = seatedAt('seatedarena', atStep('arm'));
		const {bout, turn} = session.view();
		expect(bout.abilities[turn].charisma).toBeGreaterThan(bout.abilities[1 - turn].charisma);
		session.choose('katanas');
		expect([session.prompt().seat, idsOf(session)]).toEqual([
			1 - turn,
			['broadsword', 'axe', 'two-handed sword', 'flail'],
		]);
		session.choose('axe');
		expect(session.prompt()).toMatchObject({id: 'fight', seat: turn});
	});
});

describe('a turn', () => {
	test("keeps the Arena's formulas", () => {
		const dice = loadedDice(4, 3, 7);
		const [swing] = swingsIn(fight({one: {strength: 12}, dice}).choose('strike'));
		expect(swing).toMatchObject({strikingPower: 16, avoidance: 13, hit: true, weaponRoll: 7, damage: 9, health: 31});
		expect(dice.ranges).toEqual([
			[1, 10],
			[1, 6],
			[6, 10],
		]);
	});

	test.each([
		['axe', 2],
		['katanas', 3],
	])('of pressing with the %s has %d swings', (weapon, swings) => {
		expect(swingsIn(fight({one: {weapon}}).choose('press'))).toHaveLength(swings);
	});

	test('of pressing costs 4 Constitution until the next, and cannot be repeated at once', () => {
		const game = fight();
		game.choose('press');
		expect(swingsIn(game.choose('strike'))[0].damage).toBe(14);
		expect([game.view().bout.abilities[0].constitution, idsOf(game)]).toEqual([10, ['strike', 'cover']]);
	});

	test('of covering trades 2 Strength for half of Charisma in Dexterity', () => {
		const game = fight({one: {charisma: 15}});
		expect(swingsIn(game.choose('cover'))[0].damage).toBe(8);
		expect(swingsIn(game.choose('strike'))[0]).toMatchObject({avoidance: 23, hit: false});
		expect(idsOf(game)).toEqual(['strike', 'press']);
	});

	test.each([
		[39, 13],
		[40, 10],
	])('begun at %d health against 40 leaves Constitution at %d', (health, constitution) => {
		const game = fight({health: [health, 40]});
		game.choose('strike');
		expect(game.view().bout.abilities[0].constitution).toBe(constitution);
	});

	test('of drinking strikes too, and the potion lasts its rounds from then', () => {
		const game = fight({health: [200, 200], flasks: [[item('Bottled Thunder')], []]});
		const powers = ['strike', 'drink1', 'strike', 'strike', 'strike'].map(id => {
			const [swing] = swingsIn(game.choose(id));
			game.choose('strike');
			return swing.strikingPower;
		});
		expect(powers).toEqual([20, 23, 23, 23, 20]);
		expect(game.view().flasks).toEqual([[], []]);
	});

	test('stops at the swing that wins, and a rematch keeps the tally and changes the opener', () => {
		const game = fight({health: [40, 10]});
		const {opener} = game.view();
		expect(swingsIn(game.choose('press'))).toHaveLength(1);
		expect(game.prompt().seat).toBeUndefined();
		game.choose('y');
		expect(game.view()).toMatchObject({battle: 2, step: 'place', opener: 1 - opener});
		expect(game.result().players.map(({wins}) => wins)).toEqual([1, 0]);
	});

	test('ends in a draw when neither can wound the other', () => {
		const game = fight({one: {constitution: 30}, other: {constitution: 30}});
		game.choose('strike');
		expect(game.choose('strike')).toContainEqual({type: 'battleOver', winner: null, reason: 'stalemate', rounds: 1});
	});
});
