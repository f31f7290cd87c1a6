import {describe, expect, test} from '@jest/globals';
import {finish} from '../../source/analysis/computation.js';
import {computerChoice} from '../../source/analysis/player-bot.js';
import {knockoutChance, meanDamage} from '../../source/analysis/seated-arena/forecast.js';
import {ARENA_TRIALS} from '../../source/analysis/seated-arena/odds.js';
import {seatedClanOdds, WAR_TRIALS} from '../../source/analysis/seated-clans/odds.js';
import {simulate} from '../../source/analysis/simulation/simulate.js';
import {sampleChances} from '../../source/analysis/trials.js';
import {RULES} from '../../source/domain/catalogue.js';
import {SeededDice} from '../../source/domain/dice.js';
import {sumOf} from '../../source/domain/lists.js';
import {Play} from '../../source/domain/open-game.js';
import {Session} from '../../source/domain/session.js';
import {atEnd, atStep, seatedAt} from '../support/seated.js';

const GAMES = [
	['seatedarena', ARENA_TRIALS, ['best', 'random'], 0.8],
	['seatedclans', WAR_TRIALS, ['best', 'random', 'random'], 0.5],
];

describe.each(GAMES)('in %s', (game, trials, seats, target) => {
	const options = {...RULES[game].defaults, seats};

	test('best beats random', async () => {
		const {winsBySeat} = await simulate({game, options, seed: 'test', runs: 80});
		expect(winsBySeat[0]).toBeGreaterThan(target);
	});

	test('a computer chooses the same in a game that is saved and resumed at every turn', () => {
		const playOut = resume => {
			let session = Session.begin({game, seed: 'fig', options});
			while (session.prompt()?.seat !== undefined) {
				session.choose(computerChoice(session, session.prompt()));
				session = resume(session);
			}
			return session.recording().choices;
		};
		expect(playOut(session => Session.restore(session.snapshot()))).toEqual(playOut(session => session));
	});

	test('a turn can be played out from between any two of its events, as the odds need', () => {
		const beats = seatedAt(game, atEnd, {bot: 'random'}).beats.slice(0, 150);
		const open = beats.filter(({after}) => (after.bout ? after.bout.first !== null : after.round > 0));
		const totals = open.map(({after}) => {
			const {win, nobody} = finish(sampleChances(trials, after, 1));
			return Math.round(sumOf([...win, nobody], chance => chance));
		});
		expect(new Set(totals)).toEqual(new Set([1]));
	});

	test('a turn that has not begun is left alone', () => {
		const play = new Play(trials.rules, seatedAt(game).view(), new SeededDice('idle'));
		trials.rules.finishTurn(play);
		expect(play.events).toEqual([]);
	});
});

test('best hires only whom it can pay for, whatever is left in its purse', () => {
	const view = seatedAt('seatedclans').view();
	const overspent = [5, 6, 7].flatMap(archer =>
		[5, 6, 7, 8].flatMap(civilian =>
			[7, 8, 10].flatMap(purse => {
				const prices = {archer, barbarian: 11, civilian};
				const citizens = Array(9).fill(view.clans[0].citizens[0]);
				const clans = view.clans.map((clan, place) => (place === view.turn ? clan : {...clan, citizens}));
				const kind = WAR_TRIALS.best({...view, clans, prices, purses: [purse, purse, purse]});
				return prices[kind] > purse ? [{kind, prices, purse}] : [];
			}),
		),
	);
	expect(overspent).toEqual([]);
});

test('a person is never answered for', () => {
	const session = seatedAt('seatedarena', undefined, {seats: ['person', 'person']});
	expect(computerChoice(session, session.prompt())).toBeUndefined();
});

test('a forecast of two swings has their mean damage, and their exact chance to finish', () => {
	const abilities = {strength: 10, constitution: 10, dexterity: 10, charisma: 10};
	const assault = {attacker: abilities, defender: abilities, weapon: 'katanas', swings: 2};
	expect(meanDamage(assault)).toBeCloseTo(2 * 0.65 * 5);
	expect(knockoutChance(assault, 4)).toBeCloseTo(1 - 0.35 ** 2);
	expect(knockoutChance(assault, 12)).toBeCloseTo((0.65 / 3) ** 2);
	expect(knockoutChance(assault, 13)).toBe(0);
});

test.each([
	['the muster', 'hire', 3, 0],
	['five clans', 'attack', 5, 0],
	['two clans', 'attack', 2, 10],
])('the odds of %s have their samples', (_, step, size, samples) => {
	const clans = Array.from('ABCDE').slice(0, size);
	const view = seatedAt('seatedclans', atStep(step), {clans, seats: clans.map(() => 'best')}).view();
	expect(finish(seatedClanOdds(view, 10)).samples).toBe(samples);
});
