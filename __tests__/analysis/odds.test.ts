import {afterEach, describe, expect, jest, test} from '@jest/globals';
import {boutOdds} from '../../source/analysis/arena/odds.js';
import {clanOdds} from '../../source/analysis/clans/odds.js';
import {finish} from '../../source/analysis/computation.js';
import {courseOf} from '../../source/analysis/course.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {turnTowards} from '../../source/analysis/turning-point.js';
import {Arena} from '../../source/domain/arena/arena.js';
import {potion} from '../../source/domain/arena/bag.js';
import {announceFirst, boutOf, playTurn, reduceBout} from '../../source/domain/arena/bout.js';
import {GAME_NAMES, RULES} from '../../source/domain/catalogue.js';
import {World} from '../../source/domain/clans/world.js';
import {SeededDice} from '../../source/domain/dice.js';
import {beatsFrom} from '../../source/domain/recording.js';
import {Session} from '../../source/domain/session.js';
import {highestDice, loadedDice, lowestDice} from '../support/dice.js';
import {duel, fought} from '../support/players.js';

const TRIALS = 600;

/** Each outcome's share of many trials must lie within four standard errors of the chance that was shown. */
function expectBorneOut(chances, trial) {
	const dice = new SeededDice('trials');
	const outcomes = Array.from({length: TRIALS}, () => trial(dice));
	for (const [outcome, chance] of Object.entries(chances)) {
		const share = outcomes.filter(other => String(other) === outcome).length / TRIALS;
		expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / TRIALS));
	}
}

function expectOpen(...chances) {
	expect(chances.filter(chance => !(chance > 0 && chance < 1))).toEqual([]);
}

const oddsOfState = (game, state) => finish(oddsFor(game, RULES[game].restore(state, loadedDice()).view()));

afterEach(() => jest.restoreAllMocks());

test.each(GAME_NAMES)('the odds of %s are the same each time, and leave the game and its dice alone', game => {
	const session = Session.begin({game, seed: 'peek', options: RULES[game].defaults});
	for (let step = 0; step < 8 && session.prompt(); step++) session.choose(session.prompt().choices[0].id);
	const before = JSON.stringify([session.snapshot(), session.view()]);
	expect(finish(oddsFor(game, session.view()))).toEqual(finish(oddsFor(game, session.view())));
	expect(JSON.stringify([session.snapshot(), session.view()])).toBe(before);
});

describe('the knight', () => {
	const inFight = (health, minion) => ({
		...{phase: 'fight', encounter: 4, victories: 3, gold: 140},
		knight: {name: 'Bo', health, damage: 6},
		minion: {level: 4, health: 15, damage: 8, ...minion},
	});

	function endOfFight(game, answer) {
		while (game.prompt()?.id === 'attack') game.choose(answer);
		return game.result().alive;
	}

	test.each([
		['win', 'y', 14],
		['escape', 'n', 5],
	])('is shown the chance to %s that he has', (chance, answer, health) => {
		const state = inFight(health);
		const shown = oddsOfState('knight', state)[chance];
		expectBorneOut({true: shown}, dice => endOfFight(RULES.knight.restore(state, dice), answer));
	});

	test('has exact odds when the next blow decides', () => {
		const odds = oddsOfState('knight', inFight(1, {health: 1}));
		expect(odds.win).toBeCloseTo(0.8 / (0.8 + 0.2 * 0.6), 12);
		expect(odds.escape).toBeCloseTo(0.75 / (0.75 + 0.25 * 0.6), 12);
		expect(odds.survive).toBe(odds.win);
	});

	test('is shown, on the road, the gold at stake and the risk that he runs', () => {
		const state = {...inFight(7), phase: 'road'};
		const {goldAtStake, risk, leastRisk} = oddsOfState('knight', state);
		expect([goldAtStake, leastRisk < risk]).toEqual([140, true]);
		expectBorneOut({false: risk}, dice => {
			const game = RULES.knight.restore(state, dice);
			game.choose('y');
			return endOfFight(game, 'y');
		});
	});

	test('is never certain of a fight, however easy or hopeless', () => {
		for (const minion of [{health: 1, damage: 1}, {health: 100_000}]) {
			const {win, escape, survive} = oddsOfState('knight', inFight(20, minion));
			expectOpen(win, escape, survive);
		}
	});

	test('who falls in a fight that was his to win is told of the blow that turned it', () => {
		const game = RULES.knight.restore({...inFight(20), phase: 'road'}, loadedDice(4, 10, 1, 1, 100, 1));
		const opening = game.view();
		const beats = beatsFrom(
			'knight',
			opening,
			[...'yyy'].flatMap(id => game.choose(id)),
		);
		const {series, turningPoint} = finish(courseOf('knight', beats));
		expect(series.map(({chances}) => chances.at(-1))).toEqual([0, 0]);
		expect(beats[turningPoint.beat].event).toMatchObject({type: 'minionAttack', health: 10});
		expect([turningPoint.from > 0.5, turningPoint.to < 0.5]).toEqual([true, true]);
	});
});

describe('the arena', () => {
	const brew = {weapon: 'two-handed sword', strength: 13, gear: [potion('Brew', 4, {strength: 2})]};
	const oddsOf = arena => boutOdds(boutOf(arena, {announced: true}));

	test.each([
		['katanas against an axe', {weapon: 'katanas'}, {weapon: 'axe', strength: 11}, 0],
		['a potion that wears off, in mid-round', brew, {weapon: 'axe', constitution: 15, strength: 10}, 3],
		['a battle that may run out of rounds', {strength: 11}, {strength: 11}, 0],
	])('shows the chances that are borne out for %s', (_, ann, bob, turns) => {
		const arena = duel(ann, bob, new SeededDice('opening'));
		for (let turn = 0; turn < turns; turn++) playTurn(arena);
		const {win, draw} = oddsOf(arena);
		expect(win[0] + win[1] + draw).toBeCloseTo(1, 12);
		expect(Math.max(...win, draw)).toBeLessThan(0.95);
		const state = arena.snapshot();
		expectBorneOut({...win, null: draw}, dice => fought(Arena.restore(state, dice)).snapshot().outcome.winner);
	});

	test('counts the 60 ways that a swing can go', () => {
		expect(oddsOf(duel({strength: 16}, {strength: 2})).hit).toEqual([1, 1 / 60]);
	});

	test('does not peek at a coin toss that is not yet announced', () => {
		const twins = [{weapon: 'axe', charisma: 10}, {weapon: 'axe'}];
		const {win} = boutOdds(boutOf(duel(...twins, lowestDice), {announced: false}));
		expect(win[0]).toBeCloseTo(win[1], 12);
		expect(oddsOf(duel(...twins, lowestDice)).win[0]).toBeGreaterThan(0.51);
	});

	test('gives 0 and 1 to what is certain, and to nothing else', () => {
		expect(oddsOf(duel({}, {}))).toMatchObject({win: [0, 0], draw: 1});
		expect(oddsOf(duel({strength: 50}, {weapon: 'axe'}))).toMatchObject({win: [1, 0], draw: 0});
		const whirlwind = {weapon: 'katanas', strength: 45, dexterity: 40, constitution: 1, charisma: 1};
		const {win, draw} = oddsOf(duel(whirlwind, whirlwind, lowestDice));
		expectOpen(...win, draw);
		const rout = oddsOf(duel({weapon: 'katanas', strength: 15}, {}));
		expectOpen(rout.win[0], rout.draw);
		expect(rout.win[1]).toBe(0);
	});

	test('has the same odds from the events of a turn as from the arena after it', () => {
		const arena = duel({weapon: 'katanas'}, {weapon: 'axe'}, highestDice);
		const opening = boutOf(arena, {announced: false});
		const told = [announceFirst(arena), ...playTurn(arena)].reduce(reduceBout, opening);
		expect(boutOdds(told)).toEqual(oddsOf(arena));
	});

	test('charts a battle from the deal to a certain end, and turns on a swing of an upset', () => {
		const fresh = RULES.arena.create(RULES.arena.defaults, lowestDice);
		expect(finish(oddsFor('arena', fresh.view()))).toEqual({kind: 'undealt'});
		// Either falls to one hit. Ann, who goes first and is the favourite, misses; Bob does not.
		const giant = {strength: 60, dexterity: 62, constitution: 1, weapon: 'axe'};
		const arena = {...duel(giant, giant).snapshot(), health: [1, 1]};
		const game = RULES.arena.restore({...fresh.state(), phase: 'equipped', arena}, loadedDice(1, 6, 10, 1, 6));
		const opening = game.view();
		const events = [{type: 'equipped', health: [1, 1]}, ...[1, 2, 3].flatMap(() => game.choose('next'))];
		const {series, turningPoint} = finish(courseOf('arena', beatsFrom('arena', opening, events)));
		expect(series.map(({name, chances}) => `${name} ${chances.at(-1)}`)).toEqual(['Ann 0', 'Bob 1', 'Draw 0']);
		expect([turningPoint.name, events[turningPoint.beat]]).toMatchObject(['Bob', {attacker: 0, hit: false}]);
	});
});

describe('the clans', () => {
	const archers = (name, ...healths) => ({
		name,
		citizens: healths.map(health => ({kind: 'archer', health, attack: 15})),
	});
	const warOf = (...clans) => ({attacks: 0, clans});

	test('have the chances that are borne out', () => {
		const state = warOf(archers('A', 20), archers('B', 0), archers('C', 9, 9), archers('D', 25));
		const {win, noSurvivor} = oddsOfState('clans', state);
		expectBorneOut({A: win[0], B: win[1], C: win[2], D: win[3], null: noSurvivor}, dice => {
			const game = RULES.clans.restore(state, dice);
			while (game.prompt()) game.choose('next');
			return game.result().winner;
		});
	});

	test('are never certain while two stand, even if one wins every sample', () => {
		const view = RULES.clans.restore(warOf(archers('A', 1), archers('B', 100, 100, 100), archers('C', 0))).view();
		const {win} = finish(clanOdds(view, 5000));
		expectOpen(win[0], win[1]);
		expect(win[2]).toBe(0);
	});

	test('pause after a few dozen attacks, even when they are ten of 1,000', () => {
		const clans = Array.from('ABCDEFGHIJ', name => ({name, citizens: 1000}));
		const odds = oddsFor('clans', RULES.clans.create({clans}, new SeededDice('vast')).view());
		const attacks = jest.spyOn(World.prototype, 'attack');
		for (let pause = 0; pause < 3; pause++) {
			expect(odds.next().done).toBe(false);
			expect(attacks.mock.calls.length).toBeLessThanOrEqual(40);
			attacks.mockClear();
		}
	});

	test('are charted after every attack, to a certain end', () => {
		const game = RULES.clans.restore(warOf(archers('A', 20), archers('B', 40)), highestDice);
		const beats = beatsFrom('clans', game.view(), [...game.start(), ...game.choose('next'), ...game.choose('next')]);
		const {series, beats: points} = finish(courseOf('clans', beats));
		expect(points).toEqual([0, 1, 2]);
		expect(series.map(({name, chances}) => `${name} ${chances.at(-1)}`)).toEqual(['A 0', 'B 0', 'No survivor 1']);
	});
});

test.each([
	['the favourite simply wins', [0.6, 0.9, 1], undefined],
	['the underdog creeps up', [0.35, 0.45, 0.55, 1], undefined],
	['the underdog leaps ahead', [0.2, 0.4, 0.8, 1], 2],
	['a greater leap was all lost again', [0.3, 0.9, 0.2, 0.55, 1], 3],
])('when %s, the turning point of %j is %s', (_, chances, turn) => {
	expect(turnTowards(chances, [chances.map(chance => 1 - chance)])).toBe(turn);
});
