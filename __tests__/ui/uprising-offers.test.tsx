import {expect, test} from '@jest/globals';
import {idOfOffer, questionOf} from '../../source/domain/uprising/choices.js';
import {textOf} from '../../source/narration/line.js';
import {callText, offerCard} from '../../source/narration/uprising/entry-text.js';
import {runningOn} from '../../source/ui/parts/menu-notes.js';
import {row} from '../../source/ui/text/row.js';
import {PLAIN, scene, standing} from '../support/uprising.js';
import {screenOf} from './screens.js';

const SIZES = [
	{columns: 80, rows: 24},
	{columns: 100, rows: 30},
	{columns: 120, rows: 36},
];
const LIMITS = 'At most 5 step forward and 3 are called, and one is always left out';

const relic = id => ({kind: 'relic', id, price: 0});
const recruit = trade => ({
	kind: 'follower',
	follower: {id: 99, name: 'Ada', trade, rank: 0, eager: 0, growth: 0},
	price: 0,
});
const limited = table =>
	Object.keys(table).filter(id => /"verb":"(draw|callAgain)"/.test(JSON.stringify(table[id].rules ?? [])));

const offering = (offers, size) => screenAt(standing({run: {phase: 'pick', picks: [{kind: 'offers', offers}]}}), size);

function screenAt(view, size = SIZES[0], menu = {}) {
	const session = {setup: {game: 'uprising', seed: ''}, view: () => view, prompt: () => questionOf(view), beats: []};
	return screenOf(session, {size, odds: false, menu});
}

test('an offer of more calls or followers states the limits, on its card and on the smallest screen', () => {
	const offers = [...limited(PLAIN.relics).map(relic), ...limited(PLAIN.trades).map(recruit)];
	expect(offers.length).toBeGreaterThan(1);
	for (const offer of offers) {
		expect(offerCard(PLAIN, offer).lines).toContain(LIMITS);
		const screen = offering([offer, relic('stockpot'), relic('teaUrn')], SIZES[0]);
		expect(screen.replaceAll(/[\s│╰─]+/g, ' ')).toContain(LIMITS);
	}
	expect(offerCard(PLAIN, recruit('idler')).lines).not.toContain(LIMITS);
});

test.each(SIZES)('at $columns by $rows the three wordiest relics are offered uncut', size => {
	const lengthOf = id => offerCard(PLAIN, relic(id)).lines[0].length;
	const wordiest = Object.keys(PLAIN.relics).sort((one, other) => lengthOf(other) - lengthOf(one));
	const menu = offering(wordiest.slice(0, 3).map(relic), size).split('Take one relic')[1];
	expect(menu).not.toContain('…');
});

test('the smallest camp cuts no ware, and tells what one is for when it is highlighted', () => {
	for (const id of Object.keys(PLAIN.wares)) {
		const stall = [
			{...recruit('standardBearer'), price: 40},
			{kind: 'ware', id, price: 25},
		].map((offer, place) => ({...offer, shelf: {place, of: 2}}));
		const view = standing({run: {phase: 'camp', stage: 'camp', stall}});
		const session = {setup: {game: 'uprising', seed: ''}, view: () => view, prompt: () => questionOf(view), beats: []};
		const screen = screenOf(session, {size: SIZES[0], odds: false, menu: {initial: idOfOffer(stall[1])}});
		expect(screen).not.toContain('…');
		expect(screen.replaceAll(/[\s│╰─]+/g, ' ')).toContain(offerCard(PLAIN, stall[1]).lines[0]);
	}
});

test('a long detail breaks after a sentence', () => {
	const item = {id: 'a', label: 'Nurse ', detail: 'Quick. Heal 7. Once a fight', aside: 'deal 5'};
	const {items, seconds} = runningOn([item], {width: 40, height: 2}, 4);
	expect([items[0].detail, seconds[0][0]].map(part => textOf(row(part)).trim())).toEqual([
		'Quick. Heal 7.',
		'Once a fight',
	]);
});

test.each([0, 1, 2, 3])('with %i stars, a number rises by what its text says', rank => {
	const rules = [
		{
			on: 'call',
			do: [
				{verb: 'deal', amount: {per: 'growth', plus: 8}},
				{verb: 'grow', amount: 1},
			],
		},
	];
	const content = {trades: {...PLAIN.trades, pupil: {name: 'Pupil', family: 'civilian', rules}}};
	const played = scene({content, clan: Array(3).fill(`pupil${'+'.repeat(rank)}`)});
	const dealt = growth => Number(/\d+/.exec(callText(played.game.view().content, {trade: 'pupil', rank, growth}))[0]);
	const rises = [...new Set([dealt(1) - dealt(0), dealt(2) - dealt(1)])].sort();
	expect(played.play(1).facts).toMatchObject({dealt: dealt(0), growth: 1});
	expect(callText(played.game.view().content, {trade: 'pupil', rank})).toContain(`rises by ${rises.join('–')} for`);
});

function before(door, changes) {
	const {run} = standing();
	const route = run.route.map(leg => ({...leg, doors: leg.doors.map(() => [door, door, door])}));
	return standing({run: {route, ...changes}});
}

test.each([
	[49, true],
	[50, false],
])('with %i gold, the door of a captive warns if the ransom is too much', (gold, warns) => {
	const screen = screenAt(before({kind: 'captive', trade: 'mason', rank: 2}, {gold}));
	expect(screen.includes(`You have only ${gold} gold`)).toBe(warns);
});

test.each([
	[3, true],
	[2, false],
])('with %i candles, an offer to relight one warns if none is out', (candles, warns) => {
	const view = before({kind: 'event', event: 'graveyard'}, {phase: 'event', candles});
	expect(screenAt(view, SIZES[0], {initial: 'option-1'}).includes('No candle is out')).toBe(warns);
});

test.each([
	['pikeman+++', true],
	['pikeman++', false],
])('with a %s, the list of promotions says why anyone is missing', (trade, says) => {
	const view = standing({clan: [trade], run: {phase: 'pick', picks: [{kind: 'promote', price: 0}]}});
	expect(screenAt(view).includes('★★★ is the most')).toBe(says);
});
