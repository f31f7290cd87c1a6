import {describe, expect, test} from '@jest/globals';
import {RULES} from '../../source/domain/catalogue.js';
import {raiseClan} from '../../source/domain/clans/clan.js';
import {ClanGame} from '../../source/domain/clans/game.js';
import {plansProblem, readCitizens} from '../../source/domain/clans/plan.js';
import {restoreCitizen} from '../../source/domain/clans/roster.js';
import {Archer, Barbarian, Citizen, Civilian, Clan, Fighter, SeededDice, World} from '../../source/domain/index.js';
import {Session} from '../../source/domain/session.js';
import {highestDice, loadedDice, lowestDice} from '../support/dice.js';

const ODD_AMOUNTS = [-1, 0.5, NaN, Infinity];

function worldWith(...clans) {
	const world = new World();
	for (const clan of clans) world.addClan(clan);
	return world;
}

const frail = name => Clan.of(name, [new Archer(1)], highestDice);
const sturdy = name => Clan.of(name, [new Barbarian()], highestDice);
const namesIn = world => world.getClans().map(clan => clan.getName());

describe('citizens', () => {
	class Peasant extends Citizen {}
	class Militia extends Fighter {}

	test('each kind describes itself', () => {
		expect([new Peasant(), new Civilian(), new Militia(100, 15), new Archer(), new Barbarian()].map(String)).toEqual([
			'Citizen',
			'Civilian',
			'Fighter: health=100 attack=15',
			'Fighter: health=100 attack=15 (Archer)',
			'Fighter: health=200 attack=20 (Barbarian)',
		]);
	});

	test('a random citizen is each kind on one face of three', () => {
		const dice = loadedDice(1, 2, 3);
		const kinds = [1, 2, 3].map(() => Citizen.randomCitizen(dice).constructor);
		expect(kinds).toEqual([Civilian, Archer, Barbarian]);
		expect(dice.ranges[0]).toEqual([1, 3]);
	});

	test('a civilian can only describe itself', () => {
		expect(Object.getOwnPropertyNames(Civilian.prototype)).toEqual(['constructor', 'toString']);
	});

	test.each([
		[99, 1, false],
		[100, 0, true],
		[101, 0, true],
	])('an archer who loses %d has %d health left', (wound, health, dead) => {
		const archer = new Archer();
		archer.decreaseHp(wound);
		expect([archer.getCurrentHealth(), archer.isDead()]).toEqual([health, dead]);
	});

	test.each([
		[undefined, [15, 25, 35]],
		[0, [15, 15, 20]],
		[7, [22, 22, 27]],
	])('gaining %s leaves a plain fighter, an archer and a barbarian with %j', (gain, attacks) => {
		const fighters = [new Militia(100, 15), new Archer(), new Barbarian()];
		for (const fighter of fighters) fighter.gainPower(gain);
		expect(fighters.map(fighter => fighter.getCurrentAttack())).toEqual(attacks);
	});

	test.each(ODD_AMOUNTS)('a wound or gain of %d is an error that changes nothing', amount => {
		const archer = new Archer();
		expect(() => archer.decreaseHp(amount)).toThrow(RangeError);
		expect(() => archer.gainPower(amount)).toThrow(RangeError);
		expect(() => new Militia(amount, 15)).toThrow(RangeError);
		expect(String(archer)).toBe(String(new Archer()));
	});
});

describe('a clan', () => {
	test.each([
		[1, 'archer'],
		[2, 'barbarian'],
	])('starts with a fighter: on a %d of 2, the %s', (face, kind) => {
		const dice = loadedDice(face, 1, 3);
		const {citizens} = new Clan('Picts', 3, dice).snapshot();
		expect(citizens.map(citizen => citizen.kind)).toEqual([kind, 'civilian', 'barbarian']);
		expect(dice.ranges[0]).toEqual([1, 2]);
	});

	test.each([0, ...ODD_AMOUNTS])('cannot have a size of %d', size => {
		expect(() => new Clan('Picts', size)).toThrow(`size of 1 or more, not ${size}`);
	});

	test('suffers up to the enemy’s power over its own living fighters, rounded down, one roll each', () => {
		const dice = loadedDice('lowest', 'highest', 'highest');
		const [first, second, enemy] = [new Archer(), new Archer(), new Archer()];
		const ours = Clan.of('Ours', [first, new Civilian(), new Barbarian(0), second], dice);
		ours.attack(Clan.of('Theirs', [enemy], dice));
		expect(dice.ranges.map(String)).toEqual(['0,7', '0,7', '0,30']);
		expect([first, second, enemy].map(fighter => fighter.getCurrentHealth())).toEqual([100, 93, 70]);
	});

	test.each(['attacker', 'defender'])('strikes with its full power even as it dies as the %s', role => {
		const victor = new Barbarian();
		const clans = [frail('Doomed'), Clan.of('Victors', [victor], highestDice)];
		const [attacker, defender] = role === 'attacker' ? clans : clans.toReversed();
		attacker.attack(defender);
		expect([clans[0].isDead(), victor.getCurrentHealth()]).toEqual([true, 185]);
	});

	test('gives power to the living only', () => {
		const [dead, living] = [new Archer(0), new Archer()];
		Clan.of('Picts', [dead, living]).gainPower();
		expect([dead.getCurrentAttack(), living.getCurrentAttack()]).toEqual([15, 25]);
	});

	test('keeps up with fighters who are trained or killed by whoever passed them in', () => {
		const archer = new Archer();
		const clan = Clan.of('Picts', [archer, new Civilian()]);
		expect(clan.isDead()).toBe(false);
		archer.gainPower(1);
		expect(String(clan)).toContain('Total attack power: 16');
		archer.decreaseHp(100);
		expect([clan.isDead(), String(clan)]).toEqual([true, 'Clan Picts:\nTotal attack power: 0\nCivilian']);
	});

	test('in a battle attacks, and then both sides gain power', () => {
		const after = round => {
			const dice = new SeededDice('twins');
			const clans = ['One', 'Other'].map(name => new Clan(name, 9, dice));
			while (!clans.some(clan => clan.isDead())) round(...clans);
			return clans.map(clan => clan.snapshot());
		};
		const stepByStep = (one, other) => [one.attack(other), one.gainPower(), other.gainPower()];
		expect(after((one, other) => one.battle(other))).toEqual(after(stepByStep));
	});

	test('that rolled its own citizens fights just like one that was given them', () => {
		const war = raise => {
			const dice = new SeededDice('twins');
			const [one, other] = ['One', 'Other'].map(name => raise(new Clan(name, 9, dice), dice));
			const listings = [];
			while (!one.isDead() && !other.isDead()) listings.push([one.attack(other), `${one} ${other}`]);
			return listings;
		};
		const given = (clan, dice) => Clan.of(clan.getName(), clan.snapshot().citizens.map(restoreCitizen), dice);
		expect(war(clan => clan)).toEqual(war(given));
	});

	test('cannot attack itself, or fight when either side is dead', () => {
		const [clan, dead] = [sturdy('Living'), Clan.of('Dead', [new Archer(0)])];
		expect(() => clan.attack(clan)).toThrow('cannot attack itself');
		expect(() => clan.attack(dead)).toThrow('Clan Dead is dead');
		expect(() => dead.attack(clan)).toThrow('Clan Dead is dead');
		expect(clan.snapshot()).toEqual(sturdy('Living').snapshot());
	});
});

describe('the world', () => {
	test('lists its clans without their dead', () => {
		const settlers = Clan.of('Settlers', [new Barbarian(), new Civilian(), new Archer(0), new Archer()]);
		expect(String(worldWith(settlers, Clan.of('Raiders', [new Archer()])))).toBe(`There are 2 clans in the world.
-----
Clan Settlers:
Total attack power: 35
Fighter: health=200 attack=20 (Barbarian)
Civilian
Fighter: health=100 attack=15 (Archer)
-----
Clan Raiders:
Total attack power: 15
Fighter: health=100 attack=15 (Archer)`);
		expect(String(worldWith(settlers))).toMatch(/^There is 1 clan in the world\.\n/);
		expect(String(new World())).toBe('There are 0 clans in the world.');
	});

	test('holds ten clans, each once', () => {
		const world = worldWith(...Array.from('ABCDEFGHI', sturdy));
		expect(() => world.addClan(world.getClans()[0])).toThrow('already in the world');
		world.addClan(sturdy('J'));
		expect(() => world.addClan(sturdy('K'))).toThrow('at most 10');
		expect(world.getNumClans()).toBe(10);
	});

	test('gives the survivors of both clans their power after the wounds, and nobody else', () => {
		const world = worldWith(sturdy('A'), sturdy('B'), sturdy('C'));
		expect(world.attack(2, 0).wipedOut).toEqual([]);
		expect(String(world).match(/health=\d+ attack=\d+/g)).toEqual([
			'health=180 attack=35',
			'health=200 attack=20',
			'health=180 attack=35',
		]);
	});

	test.each([
		[0, 2, ['A', 'C'], ['B', 'D']],
		[2, 0, ['C', 'A'], ['B', 'D']],
		[0, 1, ['A'], ['B', 'C', 'D']],
		[3, 2, ['C'], ['A', 'B', 'D']],
	])('after %d attacks %d, removes %j and no neighbour', (attacker, defender, wipedOut, left) => {
		const world = worldWith(frail('A'), sturdy('B'), frail('C'), sturdy('D'));
		expect(world.attack(attacker, defender).wipedOut.map(clan => clan.getName())).toEqual(wipedOut);
		expect(namesIn(world)).toEqual(left);
	});

	test.each([0, 2, 'length', ...ODD_AMOUNTS])('refuses an attack between 0 and %s, and is unchanged', index => {
		const world = worldWith(sturdy('A'), sturdy('B'));
		const before = String(world);
		expect(() => world.attack(0, index)).toThrow(/itself|no clan at index/);
		expect(() => world.attack(index, 0)).toThrow(/itself|no clan at index/);
		expect(String(world)).toBe(before);
	});

	test('draws each ordered pair of different clans on one pair of faces', () => {
		const world = worldWith(...Array.from('ABC', sturdy));
		const reports = [0, 1, 2].flatMap(first => [0, 'highest'].map(to => world.attackAtRandom(loadedDice(first, to))));
		expect(reports.map(pair => pair.attacker.getName() + pair.defender.getName()).join()).toBe('AB,AC,BA,BC,CA,CB');
		expect(() => worldWith(sturdy('A')).attackAtRandom()).toThrow('needs two clans');
	});
});

describe('the war', () => {
	test('starts with Settlers (6), Raiders (5) and Hordes (7)', () => {
		const {clans} = Session.begin({game: 'clans', seed: 'any', options: RULES.clans.defaults}).view();
		expect(clans.map(clan => `${clan.name} ${clan.citizens.length}`)).toEqual(['Settlers 6', 'Raiders 5', 'Hordes 7']);
	});

	test('lets the player pick a pair, by places that outlast the fallen', () => {
		const game = new ClanGame([frail('A'), sturdy('B'), sturdy('C')], loadedDice());
		expect(game.choose('2-1')).toMatchObject([
			{attacker: 1, defender: 0},
			{type: 'wipedOut', clan: 0},
		]);
		expect(game.prompt().choices.map(choice => choice.id)).toEqual(['next', '2-3', '3-2']);
		expect(game.choose('3-2')).toMatchObject([{attacker: 2, defender: 1}]);
	});

	test('can end with no clan', () => {
		const game = new ClanGame([frail('A'), frail('B')], lowestDice);
		expect(game.choose('next').slice(1)).toMatchObject([{clan: 0}, {clan: 1}, {type: 'warOver', winner: null}]);
		expect(game.result()).toEqual({finished: true, attacks: 1, winner: null});
	});

	test('raises a clan from letters, in either case', () => {
		const {citizens} = raiseClan({name: 'Picts', citizens: readCitizens(' bcA ')}, loadedDice()).snapshot();
		expect(citizens.map(citizen => citizen.kind)).toEqual(['barbarian', 'civilian', 'archer']);
	});

	test.each([
		['A:1', 'needs 2 to 10 clans, not 1'],
		[Array.from('ABCDEFGHIJK', name => `${name}:1`).join(' '), 'not 11'],
		['A:1 a:1', 'two clans are named "a"'],
		['A:0 B:1', 'size of 0'],
		['A:1001 B:1000', 'size of 1001'],
		['A:2.5 B:1', 'not "2.5"'],
		['A:CA B:1', 'starts with a civilian'],
		[':1 B:1', 'cannot be empty'],
	])('refuses %s', (typed, problem) => {
		const plans = typed.split(' ').map(plan => plan.split(':'));
		expect(plansProblem(plans.map(([name, text]) => ({name, citizens: readCitizens(text)})))).toContain(problem);
	});
});
