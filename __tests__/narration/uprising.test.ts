import {expect, test} from '@jest/globals';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {uprisingBriefing} from '../../source/narration/uprising/briefing.js';
import {callNow, offerNow, promotionOf} from '../../source/narration/uprising/call-text.js';
import {callText, relicText} from '../../source/narration/uprising/entry-text.js';
import {foeCard, rulesOfForm} from '../../source/narration/uprising/foe-text.js';
import {PLAIN, scene, standing} from '../support/uprising.js';

const RANKS = [0, 1, 2, 3];
const dealing = (effect, more = {}) => ({
	name: 'Cook',
	family: 'barbarian',
	rules: [{on: 'call', do: [{verb: 'deal', ...effect}]}],
	...more,
});
const withCook = (cook, clan) => ({clan, content: {trades: {...PLAIN.trades, cook}}});

test('no text has a decimal, at any rank, power or scale', () => {
	const {trades, relics, minions, elites, bosses, champions, clans} = BUILT_IN;
	const foes = Object.keys({...minions, ...elites, ...bosses, ...champions, ...clans});
	const texts = [1, 10].flatMap(scale => [
		...Object.keys(trades).flatMap(trade => RANKS.map(rank => callText(BUILT_IN, {trade, rank}, scale))),
		...Object.keys(relics).map(id => relicText(BUILT_IN, id, 0, scale)),
		...foes.flatMap(kind => [65, 100, 137].flatMap(power => foeCard(BUILT_IN, {kind, power}, scale).lines)),
	]);
	expect(texts.filter(text => /\d\.\d/.test(text))).toEqual([]);
});

test.each([
	[{amount: {per: 'barbarians', times: 3}}, 'Deal 13 (9 per 2 barbarians)', 13],
	[{amount: {per: 'gold', times: 0.1, plus: 2}}, 'Deal 18 (3 plus 3 per 20 gold)', 18],
	[{amount: {per: 'followers', times: -2, plus: 4}}, 'Deal 0 (6 minus 3 per follower)', 0],
	[{amount: 2, times: {per: 'barbarians'}}, 'Deal 3, 3 times (once per barbarian)', 9],
])('a call tells what its count is worth now: %j', (effect, text, dealt) => {
	const played = scene(withCook(dealing(effect), ['cook+', 'cook', 'cook']));
	const view = played.game.view();
	expect([callNow(view, view.run.clan[0]), played.play(1).facts.dealt]).toEqual([text, dealt]);
});

test('a follower on offer counts itself, and says first that it is quick', () => {
	const view = standing(withCook(dealing({amount: {per: 'barbarians'}}, {quick: true}), ['cook']));
	expect(offerNow(view, {kind: 'follower', follower: view.run.clan[0], price: 0})).toBe(
		'Quick. Deal 2 (1 per barbarian)',
	);
});

test.each([
	[{per: 'barbarians', times: 3}, 'Deal 6→9 per 2 barbarians'],
	[{per: 'burn', times: 3, plus: 9}, 'Deal 9→14 plus 300%→450% of its burn'],
	[{per: 'wounds', times: 0.5}, 'Deal 50%→75% of your missing health'],
])('a promotion is told number by number: %j', (amount, text) => {
	const view = standing(withCook(dealing({amount}), ['cook']));
	const words = promotionOf(view, view.run.clan[0])[0].map(({text, was}) => (was ? `${was}→${text}` : text));
	expect(words.join(' ')).toBe(text);
});

test('every promotion of every trade changes numbers, and nothing else', () => {
	const view = standing();
	const unclear = Object.keys(BUILT_IN.trades).flatMap(trade =>
		RANKS.slice(0, -1).flatMap(rank => {
			const changes = promotionOf(view, {trade, rank, eager: 0, growth: 0})[0].filter(({was}) => was);
			const isPlain =
				changes.length > 0 && changes.every(({text, was}) => /^[\d–]+%? [\d–]+%?[,.]?$/.test(`${was} ${text}`));
			return isPlain ? [] : {trade, rank, changes};
		}),
	);
	expect(unclear).toEqual([]);
});

test("a boss's second form is left out of its rules, but a minion's summons is not", () => {
	const summons = kind => rulesOfForm(BUILT_IN, {kind, power: 100}).some(rule => rule.includes('summon'));
	expect(['crust', 'macaron'].filter(summons)).toEqual(['macaron']);
});

test('line mode says of a call, and then of the acts, who would be lost for good', () => {
	const [id, clan] = Object.entries(BUILT_IN.clans)[0];
	const moves = [{name: 'Snipe', do: [{verb: 'deal', amount: 50, pierce: true}]}];
	const played = scene({
		foes: [id],
		clan: ['cook', 'cook', 'cook', 'cook'],
		content: {trades: {...PLAIN.trades, cook: dealing({amount: 1})}, clans: {[id]: {...clan, rules: [], moves}}},
	});
	const {run, fight} = played.game.view();
	const {name} = run.clan.find(follower => follower.id === fight.hand[0]);
	const first = () => uprisingBriefing(played.game.view(), true).find(line => line.startsWith('1. '));
	expect(first()).toContain(`${name} is lost for good if you then charge`);
	played.play(1);
	expect(first()).toMatch(new RegExp(`^1\\. Charge: .*${name} is lost for good\\.$`));
});

test('a status that a foe sheds is explained as its own', () => {
	const {lines} = foeCard(BUILT_IN, {kind: 'crust', power: 100});
	expect(lines.find(line => line.startsWith('Chill.'))).toMatch(/^Chill\. Its attacks do that much less/);
});
