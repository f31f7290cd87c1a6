import {describe, expect, test} from '@jest/globals';
import {questionOf} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {bossFight, duelFight} from '../../source/domain/uprising/fight/line-up.js';
import {previewOf} from '../../source/domain/uprising/fight/preview.js';
import {textOf} from '../../source/narration/line.js';
import {difficultyText, relicCard} from '../../source/narration/uprising/entry-text.js';
import {intentText, rulesOfForm} from '../../source/narration/uprising/foe-text.js';
import {plainerText, terserTexts} from '../../source/narration/uprising/terse-text.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {addedByDifficulty} from '../../source/ui/games/uprising/difficulty-lines.js';
import {uprisingFields} from '../../source/ui/games/uprising/fields.js';
import {frameRows, inFrame} from '../../source/ui/games/uprising/frames.js';
import {MAP_SHEET} from '../../source/ui/games/uprising/sheets.js';
import {stripRows} from '../../source/ui/games/uprising/strips.js';
import {barely, tersely} from '../../source/ui/games/uprising/terse-outcomes.js';
import {splitNote, wholeRemarks} from '../../source/ui/parts/menu-notes.js';
import {joined, quiet, row} from '../../source/ui/text/row.js';
import {AMBIENCE, wordsOn} from '../support/frames.js';
import {PLAIN, scene, standing} from '../support/uprising.js';
import {screenOf} from './screens.js';

/** At 80 by 24. */
function screenAt(view, initial) {
	const session = {setup: {game: 'uprising', seed: ''}, view: () => view, prompt: () => questionOf(view), beats: []};
	return screenOf(session, {odds: false, menu: initial ? {initial} : {}});
}

const inOneLine = screen => screen.replaceAll(/\s+/g, ' ');
const choicesOn = screen => screen.split('\n').filter(line => /^│ [❯ ] \w /.test(line));
const keysOn = screen =>
	choicesOn(screen)
		.flatMap(line => line.match(/(?<=^│ [❯ ] | {3})\w(?= [A-Z])/g))
		.join('');

/** About 70 characters. */
const ruleOf = status => [
	{
		on: 'called',
		if: {family: 'barbarian', every: 3},
		do: [
			{verb: 'give', status, amount: 2},
			{verb: 'heal', amount: 3},
		],
	},
];
const foeWith = (name, status) => ({...PLAIN.minions.dummy, name, rules: ruleOf(status)});

describe('with five forward', () => {
	const [clan] = Object.keys(PLAIN.clans);
	const [champion] = Object.keys(PLAIN.champions);
	const content = {
		minions: {...PLAIN.minions, sponge: foeWith('Victoria Sponge', 'armour'), bun: foeWith('Hot Cross Bun', 'thorns')},
		clans: {...PLAIN.clans, [clan]: {...PLAIN.clans[clan], rules: ruleOf('armour')}},
		champions: {...PLAIN.champions, [champion]: {...PLAIN.champions[champion], rules: ruleOf('armour')}},
	};

	test.each([[['sponge']], [['sponge', 'bun']], [[champion]], [[clan]]])(
		'against %j, every rule and move is whole, and so are the calls and both acts',
		foes => {
			const view = scene({foes, content, clan: Array(9).fill('pikeman')})
				.play('guard')
				.game.view();
			const screen = screenAt(view);
			for (const [place, foe] of view.fight.foes.entries()) {
				const [rule] = rulesOfForm(view.content, foe, view.fight.kind === 'war' ? 10 : 1, view.fight.turn);
				expect(rule.length).toBeGreaterThan(60);
				expect(inOneLine(screen)).toContain(rule);
				expect(inOneLine(screen)).toContain(intentText(view, place + 1));
			}
			expect(keysOn(screen)).toMatch(/^12345sg/);
		},
	);

	const crowd = foes => {
		const view = scene({foes, clan: Array(9).fill('lookout+++'), run: {potions: ['thunder', 'fizz']}})
			.play('guard')
			.game.view();
		const us = {...view.fight.us, statuses: {shield: 12, stored: 30, fury: 4}};
		const afflicted = view.fight.foes.map(foe => ({...foe, statuses: {burn: 11, chill: 10, crack: 3, fury: 8}}));
		return {...view, fight: {...view.fight, us, foes: afflicted}};
	};

	test.each([
		[['cupcake', 'eclair'], '12345sgf'],
		[['brute'], '12345sgde'],
		[['archers'], '12345sg'],
		[['filling'], '12345sg'],
	])('against %j, every status and every choice is in sight, and nothing is cut', (foes, keys) => {
		const screen = screenAt(crowd(foes));
		const timesTold = status => inOneLine(screen).split(status).length - 1;
		expect(['Shield 12', 'Stored 30', 'Fury 4'].map(timesTold)).toEqual([1, 1, 1]);
		expect(['Burn 11', 'Chill 10', 'Crack 3', 'Fury 8'].map(timesTold)).toEqual(Array(4).fill(foes.length));
		expect(keysOn(screen)).toBe(keys);
		expect(screen).not.toContain('…');
	});

	test('acts that share a row fill a column each, and a flight tells its cost in its note', () => {
		const view = crowd(['hotCrossBun', 'redVelvet']);
		const [strike, guard, flee] = ['strike', 'guard', 'flee'].map(kind => previewOf(view, {kind}));
		const screen = inOneLine(screenAt(view, 'flee'));
		expect(screen).toContain(
			`s Strike g Guard ❯ f Flee ${strike.dealt} / ${strike.taken} ${guard.dealt} / ${guard.taken} │`,
		);
		expect(screen).toContain(`Ends the raid · take ${flee.taken}, home`);
	});

	test('a long list of changes is told whole, without the name of whoever makes them', () => {
		const setting = {foes: ['brawler'], clan: Array(9).fill('iceCutter+++'), relics: ['temperingSlab']};
		const view = scene({...setting, foe: {burn: 20, chill: 20}})
			.play('guard')
			.game.view();
		expect(screenAt(view)).toMatch(/╰─+ Knuckles Flapjack \d+→\d+, stored .*, burn 15→25, chill 10→20 ─╯/);
	});

	test('no call is cut in a raid, whatever the trade', () => {
		const trades = Object.keys(PLAIN.trades).map(trade => `${trade}++`);
		const cut = trades.flatMap((_, first) => {
			if (first % 5 > 0) return [];
			const view = scene({clan: trades.slice(first, first + 5)}).game.view();
			const hand = view.run.clan.slice(0, 5).map(({id}) => id);
			return choicesOn(screenAt({...view, fight: {...view.fight, hand, pile: []}})).filter(line => line.includes('…'));
		});
		expect(cut).toEqual([]);
	});
});

test('the smallest camp cuts no relic, and starts every text in one column', () => {
	const relics = Object.keys(PLAIN.relics);
	for (let first = 0; first < relics.length; first += 7) {
		const ids = relics.slice(first, first + 7);
		const stall = ids.map((id, place) => ({kind: 'relic', id, price: 75, shelf: {place, of: ids.length}}));
		const rows = choicesOn(screenAt(standing({run: {phase: 'camp', stage: 'camp', stall}})));
		expect(rows.filter(line => line.includes('…'))).toEqual([]);
		expect(new Set(rows.map(line => /^.{6}.*? {2,}/.exec(line)[0].length)).size).toBe(1);
	}
});

test.each(Object.keys(PLAIN.bosses))('the smallest camp tells all the rules of the %s', boss => {
	const stall = Object.keys(PLAIN.wares)
		.slice(0, 7)
		.map((id, place) => ({kind: 'ware', id, price: 25, shelf: {place, of: 7}}));
	const view = standing({run: {phase: 'camp', stage: 'camp', stall, boss}});
	const screen = screenAt(view);
	for (const rule of rulesOfForm(PLAIN, bossFight(view).foes[0])) expect(screen).toContain(plainerText(rule));
});

test("the map's sheet keeps the longest pair of names whole", () => {
	const view = standing();
	const pair = {kind: 'minions', foes: ['croquembouche', 'gingerbread'], power: 100, gold: 0};
	const route = view.run.route.map(leg => ({...leg, doors: [[pair, pair, pair]]}));
	const rows = MAP_SHEET.layOut({...view, run: {...view.run, route}}, 76).map(line => inOneLine(textOf(line)).trim());
	expect(rows.slice(2, 4)).toEqual([
		'1 ❯ Croquembouche and Croquembouche and Croquembouche and',
		'Gingerbread Man Gingerbread Man Gingerbread Man',
	]);
});

test.each([
	['Deal 13 (9 per 2 barbarians). Once a fight', 'Deal 13. Once'],
	['As a fight starts: store 6. After a win: its number rises by 2 for the run', 'Start: store 6, +2 per win'],
	['Raise your stored by 150%, then store 18', 'Stored +150%, +18'],
	['Burn stacks you give are doubled', 'Burn you give ×2'],
	['Words of a pack', 'Words of a pack'],
])('%j comes down to %j', (text, tersest) => {
	const wordings = terserTexts(text);
	expect([wordings[0], wordings.at(-1)]).toEqual([text, tersest]);
});

test.each([
	[['deal ', '9', ' ', 'take ', '7', ' ', '+4'], '9 / 7 +4', '9 / 7'],
	[['deal ', '9', ' ', 'heal ', '2'], '9 / heal 2', '9 / +2'],
	[['deal ', '90', ' ', 'take ', '70', ' ', '(2 down)'], '90 / 70', '90 / 70'],
	[['deal ', '90', ',', ' ', 'Ada lost'], '90, Ada lost', '90, 1 lost'],
	[['deal ', '90', ',', ' ', '2 lost'], '90, 2 lost', '90, 2 lost'],
	[['fells it', ' ', 'take ', '7'], 'fells it take 7', 'fells / 7'],
	[['deal ', '9', ' ', 'take ', '7', ' ', '(1 kill)'], '9 / 7 (1 kill)', '9 / 7 kill'],
	[['deal ', '9', ', ', 'fatal alone'], '9, fatal alone', '9, fatal'],
	[['take ', '7', ', home'], 'take 7, home', 'take 7, home'],
])('the outcome %j comes down to %j, and at last to %j', (pieces, terse, bare) => {
	expect([tersely, barely].map(shorten => textOf(shorten(row(...pieces))))).toEqual([terse, bare]);
});

test('a shorter wording keeps its grammar', () => {
	expect(terserTexts('Burn stacks you give are doubled')[1]).toBe('Burn you give is doubled');
});

test.each(Object.keys(PLAIN.champions))(
	"the smallest camp weighs your champion against the %s, and tells the war's rule",
	champion => {
		const {run} = standing();
		const route = run.route.map(leg => ({...leg, champion}));
		const view = standing({
			content: {difficulties: BUILT_IN.difficulties},
			run: {phase: 'camp', stage: 'camp', act: 3, difficulty: 2, route},
		});
		const {us, foes} = duelFight(view);
		const [duel, war] = screenAt(view)
			.split('\n')
			.filter(line => /^ (Duel|War) /.test(line))
			.map(inOneLine);
		expect(duel).toContain(`Duel Health ${us.health} against ${foes[0].health}`);
		expect(war).toMatch(/^ War .*: \w+ \d+/);
	},
);

test.each([
	[30, 'Ada falls · 20 more wasted'],
	[25, 'Ada falls'],
	[5, 'Ada falls'],
])('a note in a frame of %i cells keeps only whole remarks', (width, kept) => {
	expect(textOf(wholeRemarks(joined(['Ada falls', '20 more wasted', 'With Fury']), width))).toBe(kept);
});

test.each([
	[28, 'Ada falls · 20 more wasted', 'With Fury'],
	[20, 'Ada falls', '20 more wasted'],
	[14, 'Ada falls', ''],
])('a note in a row of %i cells runs on between its remarks, if the frame holds the next', (width, first, second) => {
	const {rows, rest} = splitNote(joined(['Ada falls', '20 more wasted', 'With Fury']), {width, height: 1}, true);
	expect([...rows, rest].map(part => textOf(row(part)))).toEqual([first, second]);
});

describe('what the difficulty adds', () => {
	const at = (difficulty, run = {}) =>
		standing({
			relics: ['stockpot', 'teaUrn'],
			content: {difficulties: BUILT_IN.difficulties},
			run: {difficulty, path: [], ...run},
		});

	test('is told at the doors, whose moves leave it out', () => {
		expect(screenAt(at(3))).toContain('Foes start with fury 2 (1 per relic of yours)');
		expect(screenAt(at(2))).not.toContain('Foes start');
		expect(screenAt(at(3, {relics: []}))).not.toContain('Foes start');
	});

	test.each([1, 2, 3])('to the boss is told in act %i as it will be', act => {
		const view = at(2, {act});
		expect(textOf(addedByDifficulty(view, bossFight(view)))).toBe('After each turn: fury 6');
	});
});

test.each([
	[28, 'Burn 12, Chill 10, Crack 3', []],
	[27, '', ['Burn 12, Chill 10, Crack 3']],
])('a frame of %i cells has its statuses whole, in its edge or inside it', (width, edge, inside) => {
	const block = inFrame({title: 'Bun', statuses: joined(['Burn 12', 'Chill 10', 'Crack 3'], ', '), lines: []}, width);
	expect([textOf(row(block.statuses)), frameRows(block, {width, height: 2}).map(textOf)]).toEqual([edge, inside]);
});

test('no row of a tight strip starts or ends with a dot, and no word is lost', () => {
	const lines = [quiet('Hit for 90 now'), 'Heal 5 then'].map(text => ({wordings: [text], vital: true, stays: true}));
	for (let width = 28; width <= 44; width++) {
		const rows = stripRows([{title: 'Horde', statuses: 'Burn 50', lines}], {width, height: 2}).map(textOf);
		expect(rows.filter(line => /^ *·|·$/.test(line))).toEqual([]);
		expect(inOneLine(rows.join(' ').replaceAll('·', ''))).toBe(' Horde Burn 50 Hit for 90 now Heal 5 then');
	}
});

test('a strip with no room for its statuses cuts their names before it loses their numbers', () => {
	const statuses = joined(['Burn 50', 'Crack 10', 'Shield 140'], ', ');
	const block = {title: 'Horde', statuses, lines: [{wordings: ['Hit: 90'], vital: true, stays: true}]};
	const stripIn = width => stripRows([block], {width, height: 1}).map(textOf);
	expect(stripIn(48)).toEqual([' Horde Burn 50, Crack 10, Shield 140 · Hit: 90']);
	expect(stripIn(40)).toEqual([' Horde Bur 50 Cra 10 Shi 140 · Hit: 90']);
});

test("a duel tells the worst that the rival's next swing can do, under the rule of that turn", () => {
	const played = scene({foes: ['brute']});
	const worst = () => Number(/at worst: (\d+) damage/.exec(screenAt(played.game.view()))[1]);
	const ofSecondTurn = worst();
	played.play(1, 'guard');
	expect([ofSecondTurn, worst()]).toEqual([19, 38]);
});

test('a rule for every second turn says when it is due, and so does a relic for every third', () => {
	const played = scene({foes: ['meringue'], relics: ['eggTimer']});
	const told = () =>
		inOneLine(screenAt(played.game.view())).match(/(Every second|This) turn, [a-z %\d]*(bigger|doubled)/g);
	const turns = [told(), played.play(1, 'guard') && told(), played.play(1, 'guard') && told()];
	expect(turns).toEqual([
		['Every second turn, hits on it are 50% bigger'],
		['This turn, hits on it are 50% bigger'],
		['This turn, your hits are doubled', 'Every second turn, hits on it are 50% bigger'],
	]);
});

test('the note of a door with two foes tells the moves of both', () => {
	const {run} = standing();
	const pair = {kind: 'minions', foes: ['redVelvet', 'sponge'], power: 100, gold: 40, family: 'barbarian'};
	const route = run.route.map(leg => ({...leg, doors: leg.doors.map(() => [pair, pair, pair])}));
	expect(screenAt(standing({run: {route}}))).toMatch(/Red Velvet: [^]*Victoria Sponge: [^]*attack for 22/i);
});

describe('a war', () => {
	const [id] = Object.keys(PLAIN.clans);
	const warWith = amount => {
		const moves = [{name: 'Jab', do: [{verb: 'deal', amount}]}];
		const bowman = {name: 'Bowman', family: 'archer', rules: [{on: 'call', do: [{verb: 'deal', amount: 2}]}]};
		const content = {trades: {...PLAIN.trades, bowman}, clans: {[id]: {...PLAIN.clans[id], rules: [], moves}}};
		return scene({foes: [id], clan: Array(6).fill('bowman'), content})
			.play(1)
			.game.view();
	};

	test.each([
		[3, health => `${health}→${health - 30}: takes 30, lives`],
		[99, health => `${health}→0: lost for good`],
	])('tells what a blow of %i does to the leader', (amount, fateOf) => {
		const view = warWith(amount);
		const {name, id: called} = view.run.clan.find(one => one.id === view.fight.called[0]);
		const {health} = view.fight.armies[0].find(({follower}) => follower === called);
		expect(screenAt(view, 'strike')).toContain(`Leader ${name} ${fateOf(health)}`);
	});

	test("puts each side's loss beside its health", () => {
		const view = warWith(3);
		const {after} = previewOf(view, {kind: 'strike'});
		const sidesOf = ({fight}) => [fight.us, fight.foes[0]];
		const losses = sidesOf(view).map(({health}, side) => String(health - sidesOf(after)[side].health));
		expect([...screenAt(view, 'strike').matchAll(/\d\/\d+ +-(\d+)/g)].map(([, loss]) => loss)).toEqual(
			losses.filter(loss => loss !== '0'),
		);
		expect(losses[0]).toBe('30');
	});
});

test('the smallest set-up shows the rule of every difficulty that holds', () => {
	const difficulty = PLAIN.difficulties.length;
	const options = {content: PLAIN, knight: 'plain', difficulty, packs: []};
	const {picture, about} = uprisingFields({options}).find(({id}) => id === 'difficulty');
	const canvas = canvasFor(picture.least, 80, 12);
	picture.draw(canvas, AMBIENCE);
	const isTold = (words, place) => terserTexts(difficultyText(PLAIN, place + 1)).some(text => words.endsWith(text));
	expect(wordsOn(canvas).filter(isTold)).toHaveLength(difficulty);
	expect(textOf(row(about[0]))).toContain(difficultyText(PLAIN, difficulty));
});

test.each([
	['provingDrawer', true],
	['espresso', true],
	['stockpot', false],
])('the card of %s says that a price in health is a loss, if that bears on it', (relic, says) => {
	expect(
		relicCard(PLAIN, relic).lines.includes('Paying health counts as losing it, but never takes the last point'),
	).toBe(says);
});
