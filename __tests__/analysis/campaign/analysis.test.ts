import {describe, expect, test} from '@jest/globals';
import {adviceFor} from '../../../source/analysis/campaign/advice.js';
import {bestIgnoring, CAMPAIGN_BOTS} from '../../../source/analysis/campaign/bots.js';
import {campaignCourse} from '../../../source/analysis/campaign/course.js';
import {campaignExperiment} from '../../../source/analysis/campaign/experiment.js';
import {campaignOdds} from '../../../source/analysis/campaign/odds.js';
import {comingWarChance} from '../../../source/analysis/campaign/war-odds.js';
import {finish} from '../../../source/analysis/computation.js';
import {record} from '../../../source/analysis/simulation/tally.js';
import {campaignRules} from '../../../source/domain/campaign/rules.js';
import {SeededDice} from '../../../source/domain/dice.js';
import {after, fightWith, newRun, playUntil, runWith} from '../../support/campaign.js';

const {random, habit, best} = CAMPAIGN_BOTS;
const choiceOf = (bot, game) => bot(game.prompt(), game.view(), new SeededDice('bot'));
const oddsOf = game => finish(campaignOdds(game.view()));

/** How often something comes true when the real game is played on from here, in other worlds and with other dice. */
function shareOf(game, comesTrue, times = 250) {
	const replay = (_, seed) => campaignRules.restore({...game.state(), world: `w${seed}`}, new SeededDice(`d${seed}`));
	return Array.from({length: times}, replay).filter(comesTrue).length / times;
}

describe('the bots', () => {
	test.each([
		['kills when it can', {health: 5}, 'strike'],
		['guards a heavy hit that loads the kill', {health: 10, hit: 9}, 'guard'],
		['strikes through a light hit', {health: 10, hit: 3}, 'strike'],
		['flees a lost fight with a full pouch', {hit: 3, pouch: 80, knight: {health: 5}}, 'flee'],
	])('either thinking bot %s', (_, scene, verb) => {
		expect([habit, best].map(bot => choiceOf(bot, fightWith(scene)))).toEqual([verb, verb]);
	});

	test('best goes home when it is nearly dead, and rides on when it is not', () => {
		const doorAt = health => {
			const game = fightWith({health: 5, pouch: 80, knight: {health}});
			game.choose('strike');
			return choiceOf(best, game);
		};
		expect([doorAt(1), doorAt(40) === 'home']).toEqual(['home', false]);
	});

	test.each([
		['guard', ({event}) => event.verb === 'guard'],
		['relics', ({after}) => after.relics.length > 0],
		['gear', ({after}) => after.champion.gear.length > 0],
		['recruits', ({after}) => after.roster.archer + after.roster.barbarian > 4],
	])('best can be made to do without %s', (ignored, usesIt) => {
		const uses = bot => playUntil(newRun('crumb', {difficulty: 3}), bot).some(usesIt);
		expect([uses(best), uses(bestIgnoring(ignored))]).toEqual([true, false]);
	});

	test('the experiment finds that best beats chance, and counts only real decisions', () => {
		const [lucky, skilled] = [random, best].map(bot => {
			const tally = new Map();
			const contestant = {bot, dice: new SeededDice('bot')};
			for (const seed of 'abcde')
				record(tally, campaignExperiment.run(campaignRules.defaults, new SeededDice(seed), contestant));
			return campaignExperiment.conclude(tally, campaignRules.defaults);
		});
		expect([lucky.wins, skilled.wins]).toEqual([0, 1]);
		const prompts = [];
		for (const seed of 'abcde')
			playUntil(newRun(seed), (prompt, ...rest) => prompts.push(prompt) && best(prompt, ...rest));
		expect(skilled.meanDecisions).toBeCloseTo(prompts.filter(prompt => !prompt.default).length / 5);
	});
});

describe('the odds', () => {
	const camp = runWith({phase: 'raidOver', gold: 40}, new SeededDice('camp'));
	camp.choose('next');

	test('of a fight are certain only when no roll can change the outcome', () => {
		expect(oddsOf(fightWith({health: 5}))).toEqual({kind: 'fight', win: 1, cost: 0});
		expect(oddsOf(fightWith({knight: {health: 1}})).win).toBe(0);
		expect(oddsOf(fightWith({health: 6})).win).toBe(1);
		// After one Strike he has 4 health. Of the hits from 3 to 9 he outlasts a 3, or guards up to a 7, and then kills.
		expect(oddsOf(fightWith({health: 12, hit: 3, knight: {health: 7}})).win).toBeCloseTo(5 / 7);
	});

	test('of a door are those of the safest play, which the best bot may miss', () => {
		const game = newRun('h-three', {knight: 'ginger', difficulty: 3});
		after(game, 'next', 'guard', 'strike', 'guard', 'strike');
		expect(oddsOf(game).doors[1].win).toBe(1);
	});

	test('of the boss count the war that comes first', () => {
		const lastCamp = firstWar => {
			const {acts, knight} = newRun().view();
			const changes = {
				knight: {...knight, health: 200, maxHealth: 200},
				roster: {archer: 0, barbarian: 8, civilian: 6},
				acts: acts.with(0, {...acts[0], war: firstWar}),
			};
			const game = runWith({phase: 'raidOver', act: 3, ...changes}, new SeededDice('camp'));
			const view = after(game, 'next');
			return finish(campaignOdds({...view, camp: {...view.camp, offers: []}})).now;
		};
		const [safe, doomed] = ['won', 'lost'].map(lastCamp);
		expect(doomed.war).toBeLessThan(0.5);
		expect(doomed.boss).toBeCloseTo(doomed.war);
		expect(safe.boss).toBeGreaterThan(0.99);
	});

	test('of a war lie between those with the worst and with the best of the unscouted', () => {
		const {now, warRange} = oddsOf(camp);
		expect(warRange.worst).toBeLessThan(now.war);
		expect(warRange.best).toBeGreaterThan(now.war + 0.1);
	});

	test('of a close fight match the real game', () => {
		const game = fightWith({health: 20, hit: 6, knight: {health: 13}});
		const won = shareOf(
			game,
			run => playUntil(run, bestIgnoring('flee'), view => view.phase !== 'fight') && run.view().victories,
		);
		expect(Math.abs(won - 0.5)).toBeLessThan(0.45);
		expect(Math.abs(oddsOf(game).win - won)).toBeLessThan(0.1);
	});

	test('at camp match the real duel and war, and move only with what an offer changes', () => {
		const {now, offers} = oddsOf(camp);
		const steady = prompt => (prompt.id === 'camp' ? 'leave' : prompt.choices[0].id);
		const wins = contest =>
			shareOf(
				camp,
				run => playUntil(run, steady, view => view.acts[0][contest]) && run.view().acts[0][contest] === 'won',
			);
		expect(Math.abs(now.duel - wins('duel'))).toBeLessThan(0.1);
		expect(Math.abs(now.war - wins('war'))).toBeLessThan(0.1);

		const raisedBy = id => Object.keys(now).filter(figure => offers[id][figure] > now[figure]);
		expect(['barbarian', 'potion', 'civilian'].map(raisedBy)).toEqual([['war'], ['duel', 'war'], ['fights']]);
		expect(offers.barbarian).toMatchObject({duel: now.duel, fights: now.fights, boss: null});
	});

	test('come with advice that closes a gap which no single offer can', () => {
		const game = runWith({phase: 'raidOver', act: 3, gold: 300}, new SeededDice('camp'));
		const {outfit, barbariansShort} = finish(adviceFor(after(game, 'next')));
		expect(outfit.ids.length).toBeGreaterThan(1);
		expect(after(game, ...outfit.ids).gold).toBe(300 - outfit.price);
		expect(finish(adviceFor(game.view())).outfit).toEqual({ids: [], price: 0, duel: outfit.duel});

		const warChance = () => finish(comingWarChance(game.view(), 'won'));
		expect(warChance()).toBeLessThan(0.4);
		after(game, ...Array(barbariansShort.won).fill('barbarian'));
		expect(warChance()).toBeGreaterThan(0.4);
		expect(barbariansShort.lost).toBeGreaterThan(barbariansShort.won);
	});

	test('rank the tactics and the orders from greedy to desperate', () => {
		const game = campaignRules.restore(camp.state(), new SeededDice('close'));
		after(game, 'archer', 'leave', 'next');
		const {showboat, steady, frenzy} = oddsOf(game).tactics;
		expect([showboat < steady, steady < frenzy]).toEqual([true, true]);
		after(game, 'steady', 'next', 'next');
		const {plunder, hold, levy} = oddsOf(game).orders;
		expect([plunder < hold, hold <= levy]).toEqual([true, true]);
	});

	test('can be had for a view from the middle of any kind of event', () => {
		const firsts = new Map(
			playUntil(newRun('b'), habit).map(({event, after}) => [`${after.step} ${event.type}`, after]),
		);
		const views = [...firsts.values()].filter(view => view.step !== 'camp');
		const kinds = views.map(view => finish(campaignOdds(view)).kind);
		expect(new Set(kinds)).toEqual(new Set(['none', 'fight', 'doors', 'duel', 'war']));
	});
});

describe('the course', () => {
	test('of a lost run ends at 0, and turns at its greatest fall', () => {
		const beats = playUntil(newRun(), random);
		const {series, turningPoint} = finish(campaignCourse(beats));
		const {chances} = series[0];
		expect(chances.at(-1)).toBe(0);
		const falls = chances.slice(1).map((chance, place) => chances[place] - chance);
		expect(turningPoint.from - turningPoint.to).toBe(Math.max(...falls));
	});

	test('of an unfinished run has no turning point, and that of no run is empty', () => {
		const beats = playUntil(newRun(), habit, view => view.act === 2);
		expect(finish(campaignCourse(beats))).toMatchObject({beats: {length: 4}, turningPoint: null});
		expect(finish(campaignCourse([])).beats).toEqual([]);
	});
});
