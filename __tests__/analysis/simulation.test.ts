import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {describe, expect, test} from '@jest/globals';
import {currentBundle, ROOT} from '../../bin/launch.js';
import {bareWar} from '../../scripts/bench/bare-war.js';
import {BOTS} from '../../source/analysis/bots.js';
import {newChunkCounter, playChunks} from '../../source/analysis/simulation/chunks.js';
import {playOut} from '../../source/analysis/simulation/experiment.js';
import {simulate} from '../../source/analysis/simulation/simulate.js';
import {histogramOf, meanOf, medianOf, shareOf} from '../../source/analysis/simulation/statistics.js';
import {countsOf, runsIn} from '../../source/analysis/simulation/tally.js';
import {deal} from '../../source/domain/arena/even-match.js';
import {GAME_NAMES, RULES} from '../../source/domain/catalogue.js';
import {Arena, Knight, Player, SeededDice} from '../../source/domain/index.js';
import {KnightGame} from '../../source/domain/knight/game.js';
import {fought} from '../support/players.js';

const request = (game, more) => ({game, seed: 'what if', options: RULES[game].defaults, ...more});
const inWorkers = async workers => ({workers, workerUrl: pathToFileURL(join(await currentBundle(ROOT), 'worker.js'))});
const sum = numbers => numbers.reduce((total, number) => total + number, 0);

describe('a simulation', () => {
	test.each(GAME_NAMES)('of %s reports its runs as plain data', async game => {
		const progress = [];
		const report = await simulate(request(game, {runs: 7, bot: 'random', onProgress: done => progress.push(done)}));
		expect(report).toMatchObject({game, runs: 7, seed: 'what if', bot: 'random', interrupted: false});
		expect(JSON.parse(JSON.stringify(report))).toEqual(report);
		expect(progress.at(-1)).toBe(7);
	});

	test('has the same answer for a seed in this thread and in any number of workers', async () => {
		const quests = request('knight', {runs: 600, bot: 'random'});
		expect(await simulate({...quests, ...(await inWorkers(1))})).toEqual(await simulate(quests));
		const wars = async workers => simulate(request('clans', {runs: 20_000, ...(await inWorkers(workers))}));
		const alone = await wars(1);
		expect(await wars(2)).toEqual(alone);
		expect(sum([...Object.values(alone.winsByClan), alone.noSurvivor])).toBeCloseTo(1, 12);
		expect(sum(alone.histogram.bins.map(bin => bin.count))).toBe(20_000);
	});

	test('has another answer for another seed', async () => {
		const [one, other] = await Promise.all(['a', 'b'].map(seed => simulate(request('clans', {seed, runs: 50}))));
		expect(one.histogram).not.toEqual(other.histogram);
	});

	test.each([0, 2])('that is stopped, with %d workers, reports what it has', async workers => {
		const stop = new AbortController();
		const endless = {runs: 10_000_000, signal: stop.signal, onProgress: () => stop.abort()};
		const report = await simulate(request('knight', {...endless, bot: 'random', ...(await inWorkers(workers))}));
		expect(report).toMatchObject({interrupted: true, runs: sum(report.histogram.bins.map(bin => bin.count))});
		expect(report.survived).toBeGreaterThan(0.5);
	});

	test('that is stopped before its first run has no figures', async () => {
		const report = await simulate(request('arena', {signal: AbortSignal.abort()}));
		expect(report).toMatchObject({runs: 0, interrupted: true, draws: null, medianRounds: null});
	});

	test.each([0, 1.5, NaN, 10_000_001])('cannot have %d runs', async runs => {
		await expect(simulate(request('clans', {runs}))).rejects.toThrow(`1 to 10000000 runs, not ${runs}`);
	});

	test.each([0, 1])('names the bots when asked for another, with %d workers', async workers => {
		const failure = simulate(request('knight', {bot: 'toString', ...(await inWorkers(workers))}));
		await expect(failure).rejects.toMatchObject({message: 'There is no bot "toString"; use random or best.'});
	});

	test('keeps a count for each length of war, and nothing for each run', () => {
		const [tally] = playChunks(request('clans', {bot: 'best', runs: 200}), newChunkCounter());
		expect(runsIn(tally)).toBe(200);
		expect(countsOf(tally).size).toBeLessThan(20);
	});
});

describe('the figures of the rules', () => {
	test('about 8% of battles are drawn, and the median decided one lasts 8 rounds', async () => {
		const {draws, medianRounds} = await simulate(request('arena', {runs: 10_000, ...(await inWorkers(1))}));
		expect(Math.abs(draws - 0.08)).toBeLessThan(0.01);
		expect(medianRounds).toBe(8);
	});

	test('with the same gear, about 94% of rematches end the same way', () => {
		const dice = new SeededDice('again');
		const repeats = Array.from({length: 400}, () => {
			const arena = new Arena(new Player('Ann', dice), new Player('Bob', dice), dice);
			deal(arena, false);
			return fought(arena).getWinner() === fought(new Arena(...arena.getPlayers(), dice)).getWinner();
		});
		expect(Math.abs(sum(repeats) / repeats.length - 0.94)).toBeLessThan(0.03);
	});

	test('a war lasts as long as in a bare loop of the same rules', async () => {
		const dice = new SeededDice('bare');
		const bare = sum(Array.from({length: 500}, () => bareWar(dice))) / 500;
		const [attacks] = (await simulate(request('clans', {runs: 500}))).averages;
		expect(Math.abs(attacks.value - bare)).toBeLessThan(2 * attacks.margin);
	});
});

describe('the best bot', () => {
	test('brings more gold home than any knight who stops at a set sum, whether or not he flees when hurt', () => {
		function meanGoldHome(bot) {
			const dice = new SeededDice('gold');
			const results = Array.from({length: 200}, () => {
				const knight = Knight.restore({name: 'Bo', health: 20, damage: 5}, dice);
				return playOut(new KnightGame(knight, dice), {bot, dice});
			});
			return sum(results.map(({alive, gold}) => (alive ? gold : 0))) / results.length;
		}
		const habit =
			(enough, flees) =>
			(_, {phase, gold, knight, minion}) =>
				(phase === 'road' ? gold < enough : !flees || knight.health > minion.damage) ? 'y' : 'n';
		const habits = [200, 400, 800].flatMap(enough => [habit(enough, false), habit(enough, true)]);
		expect(meanGoldHome(BOTS.knight.best)).toBeGreaterThan(Math.max(...habits.map(meanGoldHome)));
	});

	test('watches one battle of the arena, and declines the rematch', () => {
		const dice = new SeededDice('watch');
		expect(playOut(RULES.arena.create(RULES.arena.defaults, dice), {bot: BOTS.arena.best, dice}).battles).toBe(1);
	});
});

describe('statistics', () => {
	const counts = new Map(Object.entries({3: 1, 5: 1, 40: 2}).map(([measure, times]) => [Number(measure), times]));

	test('a share has a margin of error, even for what was never seen', () => {
		expect(shareOf('', 5000, 10_000).margin).toBeCloseTo(0.0098, 4);
		expect(shareOf('', 0, 100).margin).toBeCloseTo(0.037, 3);
	});

	test('a mean has a margin, and a median is a value that occurred', () => {
		expect(meanOf('', counts)).toMatchObject({value: 22, margin: expect.closeTo(20.38, 1)});
		expect(medianOf('', counts).value).toBe(5);
	});

	test('a histogram has round bins without gaps', () => {
		const {bins} = histogramOf('', counts);
		expect(bins.map(bin => bin.count)).toEqual([1, 1, 0, 0, 0, 0, 0, 0, 2]);
		expect(bins.at(-1)).toMatchObject({from: 40, to: 44});
	});
});
