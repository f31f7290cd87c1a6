import {describe, expect, test} from '@jest/globals';
import {BOTS} from '../../source/analysis/bots.js';
import {uncertain} from '../../source/analysis/certainty.js';
import {finish} from '../../source/analysis/computation.js';
import {courseOf} from '../../source/analysis/course.js';
import {GAME_NAMES, type GameName, RULES} from '../../source/domain/catalogue.js';
import {type Dice, SeededDice} from '../../source/domain/dice.js';
import {beatsFrom} from '../../source/domain/recording.js';
import {counted, formatNumber, listed} from '../../source/domain/words.js';
import {percent, roundedTogether} from '../../source/narration/chance.js';
import {reportInWords} from '../../source/narration/findings.js';
import {textOf} from '../../source/narration/line.js';
import {NARRATORS} from '../../source/narration/narrators.js';
import {partingLines} from '../../source/narration/parting.js';
import {courseInWords, turningPointInWords} from '../../source/narration/turning-point.js';
import {highestDice, lowestDice} from '../support/dice.js';

/** `choices` is a list of ids, or `random` to play to the end. */
function played(name: GameName, dice: Dice, choices: string[] | 'random', options = RULES[name].defaults) {
	const game = RULES[name].create(options, dice);
	const opening = game.view();
	const events = game.start();
	if (choices !== 'random') for (const id of choices) events.push(...game.choose(id));
	else while (game.prompt()) events.push(...game.choose(BOTS[name].random(game.prompt(), game.view(), dice)));
	const beats = beatsFrom(name, opening, events);
	const narrator = NARRATORS[name];
	const transcript = [...beats.flatMap(narrator.transcript), ...narrator.closing(game.result())].join('\n');
	return {beats, transcript, view: game.view(), result: game.result()};
}

const war = (settlers: string, raiders: string) => ({
	clans: [
		{name: 'Settlers', citizens: settlers},
		{name: 'Raiders', citizens: raiders},
	],
});

describe('the transcript', () => {
	test('of a war lists the world at the start and after each attack', () => {
		expect(played('clans', highestDice, ['2-1'], war('AC', 'B')).transcript).toBe(`\
There are 2 clans in the world.
-----
Clan Settlers:
Total attack power: 15
Fighter: health=100 attack=15 (Archer)
Civilian
-----
Clan Raiders:
Total attack power: 20
Fighter: health=200 attack=20 (Barbarian)

Clan Raiders attacks Settlers!

There are 2 clans in the world.
-----
Clan Settlers:
Total attack power: 25
Fighter: health=80 attack=25 (Archer)
Civilian
-----
Clan Raiders:
Total attack power: 35
Fighter: health=185 attack=35 (Barbarian)

Game Over.`);
	});

	test('tells a wipe-out before the listing of the one clan left', () => {
		const {transcript} = played('clans', highestDice, ['1-2'], war('BBBBB', 'A'));
		expect(transcript).toContain(
			'Clan Settlers attacks Raiders!\n\nClan Raiders is wiped out!!\n\nThere is 1 clan in the world.\n-----\nClan Settlers:',
		);
	});

	test('tells both wipe-outs when no clan is left, and lists the empty world once', () => {
		const {transcript} = played('clans', highestDice, ['1-2', '1-2', '1-2', '1-2'], war('A', 'A'));
		expect(transcript.split('attacks Raiders!\n\n').at(-1)).toBe(
			'Clan Settlers is wiped out!!\n\nClan Raiders is wiped out!!\n\nThere are 0 clans in the world.\n\nGame Over.',
		);
	});

	test("of a knight's adventure opens with the welcome and closes with the gold", () => {
		expect(played('knight', lowestDice, ['y', 'y', 'n']).transcript).toBe(`\
Welcome to the Cupcake Singularity Sir Duncan Frostingcrusher
Your sword does 5 damage.

Encounter 1: a level 1 minion that does 1 damage and is worth 10 gold.
KNIGHT Sir Duncan Frostingcrusher (health: 20)
Level 1 MINION (health: 6)
Sir Duncan Frostingcrusher hits the minion for 5 damage.
The minion hits Sir Duncan Frostingcrusher for 1 damage.
KNIGHT Sir Duncan Frostingcrusher (health: 19)
Level 1 MINION (health: 1)
Sir Duncan Frostingcrusher hits the minion for 5 damage.
The minion is defeated! You win 10 gold, and have 10 in all.
Sir Duncan Frostingcrusher rests, and has 20 health.
You earned 10 gold for the Kingdoms treasury.`);
	});

	test('of a battle has the bare players, their descriptions, the first striker, every swing and the result', () => {
		const {transcript, beats} = played('arena', new SeededDice('battle'), 'random');
		expect(transcript).toMatch(
			/^Battle 1\nYsolde enters with bare hands.*Basic abilities.*Temporary abilities.*Weapon.*Gear.*strikes first\.\n\nRound 1\n.*(wins in round|A draw).*Tally/s,
		);
		const swings = beats.filter(({event}) => event.type === 'swing');
		expect(transcript.match(/ swings, striking power \d+ against avoidance \d+/g)).toHaveLength(swings.length);
	});
});

test.each(GAME_NAMES)('every beat of %s can be told, with no hole in the words', name => {
	const narrator = NARRATORS[name];
	for (const seed of 'abcde') {
		const {beats, transcript, result} = played(name, new SeededDice(seed), 'random');
		const told = beats.flatMap(beat => [...narrator.log(beat).map(textOf), ...narrator.status(beat.after)]);
		const all = [...told, transcript, narrator.summary(result), ...narrator.rules, ...narrator.story].join('\n');
		expect(told.length).toBeGreaterThan(beats.length);
		expect(all).not.toMatch(/undefined|null|NaN|\[object/);
	}
});

describe('odds in words', () => {
	test.each([
		[0, '0%'],
		[1, '100%'],
		[0.004, '<1%'],
		[0.996, '>99%'],
		[uncertain(0), '<1%'],
		[uncertain(1), '>99%'],
		[0.5, '50%'],
	])('%d reads %s', (chance, words) => {
		expect(percent(chance)).toBe(words);
	});

	test('leave out a clan that is wiped out', () => {
		const clans = ['A', 'B', 'C'].map(name => ({name, citizens: [], wipedOut: name === 'B'}));
		const odds = {win: [0.75, 0, 0.25], noSurvivor: 0.001, sampled: true, samples: 4000};
		expect(NARRATORS.clans.odds(odds, {attacks: 3, clans})).toEqual([
			'Chances of winning, from 4,000 trial wars:',
			'Clan A: 75%',
			'Clan C: 25%',
			'No survivor: under 1%',
		]);
	});

	test("give each player's chance to win and to hit", () => {
		const {view} = played('arena', new SeededDice('odds'), ['next']);
		expect(NARRATORS.arena.odds({kind: 'battle', win: [0.6, 0.3], draw: 0.1, hit: [1, 0.45]}, view)).toEqual([
			'Ysolde: 60% to win, 100% to hit.',
			'Tancred: 30% to win, 45% to hit.',
			'A draw: 10%.',
		]);
	});

	test('give the gold at stake on the road', () => {
		const {view} = played('knight', lowestDice, []);
		expect(NARRATORS.knight.odds({kind: 'road', goldAtStake: 1200, risk: 0.3, leastRisk: 0.1}, view)).toEqual([
			'The treasury gets your 1,200 gold either way, but a fall costs you the hall of fame.',
			'Risk of falling in the next encounter: 30% if you fight to the end, 10% if you flee when that is safer.',
		]);
	});
});

describe('the turning point', () => {
	const courseTurningAt = (beat: number, series: number, name: string) => ({
		beats: [0, beat],
		series: [{name, chances: [0.2, 1]}],
		turningPoint: {beat, series, name, from: 0.2, to: 1},
	});

	test('of a war names the attack', () => {
		const {beats} = played('clans', highestDice, ['1-2'], war('BBBBB', 'A'));
		expect(turningPointInWords('clans', courseTurningAt(1, 0, 'Settlers'), beats)).toBe(
			'The turning point was attack 1, when Settlers fell on Raiders. The chance of Clan Settlers went from 20% to 100%.',
		);
	});

	test('of an adventure names the encounter and the blow', () => {
		const {beats} = played('knight', lowestDice, ['y']);
		expect(courseInWords('knight', courseTurningAt(2, 0, 'Victory'), beats)).toEqual([
			'The odds, from first to last:',
			'Victory: 20%, 100%',
			'The turning point was encounter 1, when you hit for 5. The chance of victory went from 20% to 100%.',
		]);
	});

	test('of a battle names the round and the swing', () => {
		const {beats} = played('arena', new SeededDice('battle'), 'random');
		const {index, event} = beats.find(({event}) => event.type === 'swing' && event.attacker === 1 && event.damage > 0);
		expect(turningPointInWords('arena', courseTurningAt(index, 1, 'Tancred'), beats)).toMatch(
			`The turning point was round ${event.round}, when Tancred hit for ${event.damage}. Tancred's chance went`,
		);
	});

	test('is not made up when the favourite simply won', () => {
		const {beats} = played('knight', lowestDice, ['y', 'y', 'n']);
		expect(turningPointInWords('knight', finish(courseOf('knight', beats)), beats)).toBeUndefined();
	});
});

describe('the parting lines', () => {
	const setup = {game: 'knight', seed: 'daily-2026-03-04', options: RULES.knight.defaults} as const;
	const result = {finished: true, gold: 1400, alive: true, encounters: 9, victories: 8};

	test('end a daily game with a line to share', () => {
		expect(partingLines(setup, result, {daily: true, saved: true})).toEqual([
			'The Cupcake Singularity: Came home with 1,400 gold after 8 wins.',
			'Seed: daily-2026-03-04',
			'Crumbfall knight 2026-03-04: Came home with 1,400 gold after 8 wins',
		]);
	});

	test('say how to resume only a game that is saved', () => {
		const unfinished = {...result, finished: false};
		const wayBack = partingLines(setup, unfinished, {command: 'npm start --', saved: true}).at(-1);
		expect(wayBack).toMatch(': npm start -- resume knight');
		expect(partingLines(setup, unfinished, {daily: true})).toHaveLength(2);
	});
});

test("a simulation's report has margins and a histogram", () => {
	const report = {
		...{game: 'arena', runs: 1200, seed: 'fig', bot: 'best', interrupted: true},
		shares: [
			{label: 'Draws', value: 0.08333, margin: 0.0171},
			{label: 'Never seen', value: null, margin: null},
		],
		averages: [{label: 'Median rounds', value: 8, margin: null}],
		histogram: {
			label: 'Rounds',
			bins: [
				{from: 0, to: 4, count: 1},
				{from: 5, to: 9, count: 0},
				{from: 10, to: 14, count: 1199},
			],
		},
	};
	expect(reportInWords(report).join('\n')).toBe(`\
The Arena: 1,200 runs, bot best, seed fig
Interrupted: these figures are of the runs that were done.

  8.3%  +/- 1.7  Draws
  none           Never seen
     8           Median rounds
The truth is within each margin 95 times in 100.

Rounds:
    0-4      1  <0.1%  #
    5-9      0   0.0%
  10-14  1,199  99.9%  ########################################`);
});

test('figures, counts and lists read as English', () => {
	expect([formatNumber(1234567.5), counted(1, 'win'), counted(0, 'win')]).toEqual(['1,234,567.5', '1 win', '0 wins']);
	expect([listed(['a']), listed(['a', 'b', 'c'], 'or')]).toEqual(['a', 'a, b or c']);
});

test.each([
	[[0.685, 0.315, 0], '69% 31% 0%'],
	[[0.334, 0.333, 0.333], '34% 33% 33%'],
	[[0.29, 0.57, 0.14], '29% 57% 14%'],
	[[0.999, 0.001, 0], '>99% <1% 0%'],
	[[1, 0, 0], '100% 0% 0%'],
])('the chances %j are shown as %s', (chances, shown) => {
	expect(roundedTogether(chances).map(percent).join(' ')).toBe(shown);
});
