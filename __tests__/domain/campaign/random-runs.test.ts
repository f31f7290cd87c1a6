import {isDeepStrictEqual} from 'node:util';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {CAMPAIGN_BOTS} from '../../../source/analysis/campaign/bots.js';
import {KNIGHT_IDS} from '../../../source/domain/campaign/content/knights.js';
import {preview} from '../../../source/domain/campaign/preview.js';
import {campaignRules} from '../../../source/domain/campaign/rules.js';
import {SeededDice} from '../../../source/domain/dice.js';
import {newRun, playUntil} from '../../support/campaign.js';

const {random, habit} = CAMPAIGN_BOTS;

describe('random runs', () => {
	const setups = fc.record({
		seed: fc.nat(),
		knight: fc.constantFrom(...KNIGHT_IDS),
		difficulty: fc.integer({min: 1, max: 5}),
	});
	/** Pure chance never reaches the boss, so some runs are mostly played by habit. */
	const wayward = (prompt, view, botDice) => (botDice.between(1, 10) === 1 ? random : habit)(prompt, view, botDice);
	const throughJson = (shape, value) => shape.parse(JSON.parse(JSON.stringify(value)));
	const MOST_PROMPTS = 2000;

	/** Plain comparisons, because `expect` is too slow to call at every prompt of thousands of runs. */
	function faultIn(game, prompt, id) {
		const before = game.view();
		const ids = prompt.choices.map(choice => choice.id);
		if (ids.length > 12 || new Set(ids).size < ids.length) return 'the choices are too many, or alike';
		const shown = before.phase === 'fight' && preview(before, id);
		const events = game.choose(id);
		const view = game.view();
		if (view.gold < 0 || view.raid?.pouch < 0) return 'gold is negative';
		if (shown && shown.taken > before.fight.intent.amount) return 'a hit was harder than shown';
		if (shown && view.knight.health !== shown.health) return 'the preview was wrong';
		const worth = ({gold, camp}) =>
			camp.bought.reduce((sum, each) => sum + camp.offers.find(offer => offer.id === each).price, gold);
		if (before.camp && view.camp) return worth(view) === worth(before) ? undefined : 'the camp made or lost gold';
		const earned = events.reduce((sum, event) => sum + (event.purse ?? event.record?.gold ?? 0), 0);
		return view.gold === before.gold + earned ? undefined : 'gold came from nowhere';
	}

	test('always have a legal choice, keep honest accounts, and end', () => {
		const property = fc.property(setups, ({seed, ...options}) => {
			const game = newRun(String(seed), options);
			const botDice = new SeededDice(`bot ${seed}`);
			const bot = seed % 40 === 0 ? wayward : random;
			for (let asked = 0; !game.result().finished; asked++) {
				const prompt = game.prompt();
				const fault = asked > MOST_PROMPTS ? 'it never ends' : faultIn(game, prompt, bot(prompt, game.view(), botDice));
				if (fault) throw new Error(fault);
			}
		});
		fc.assert(property, {seed: 1, numRuns: 2000});
	});

	test('resume from a save at any prompt to the same end, and their events fold into their views', () => {
		const phases = new Set();
		const property = fc.property(setups, ({seed, knight}) => {
			const whole = newRun(String(seed), {knight});
			const told = playUntil(whole, wayward).map(beat => beat.event);

			let gameDice = new SeededDice(String(seed));
			let game = campaignRules.create({knight, difficulty: 1}, gameDice);
			let view = throughJson(campaignRules.shapes.view, game.view());
			const botDice = new SeededDice('bot');
			view = game.start().reduce(campaignRules.reduce, view);
			const events = [];
			while (game.prompt()) {
				expect(campaignRules.validation.canGoOn(game.state())).toBe(true);
				gameDice = SeededDice.restore(gameDice.snapshot());
				game = campaignRules.restore(throughJson(campaignRules.shapes.state, game.state()), gameDice);
				const fresh = game.choose(wayward(game.prompt(), game.view(), botDice));
				view = fresh.map(event => throughJson(campaignRules.shapes.event, event)).reduce(campaignRules.reduce, view);
				if (!isDeepStrictEqual(view, game.view())) expect(view).toEqual(game.view());
				events.push(...fresh);
				phases.add(`${view.step} ${view.phase}`);
			}
			expect(events).toEqual(told);
			expect(throughJson(campaignRules.shapes.result, game.result())).toEqual(whole.result());
		});
		fc.assert(property, {seed: 1, numRuns: 6});
		expect([...phases]).toEqual(expect.arrayContaining(['boss fight', 'duel tactic', 'war order']));
	});
});
