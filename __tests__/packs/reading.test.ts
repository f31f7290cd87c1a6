import {readFileSync} from 'node:fs';
import {describe, expect, test} from '@jest/globals';
import {parse, stringify} from 'yaml';
import {RULES} from '../../source/domain/catalogue.js';
import {pick, SeededDice} from '../../source/domain/dice.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {clashOf, withPacks} from '../../source/domain/uprising/packs/merge.js';
import {statusText} from '../../source/narration/uprising/status-text.js';
import {readPack} from '../../source/packs/read.js';
import {EXAMPLE_TEXT, fileWith, HEADING, mistakesIn, packOf, playOut, runWith} from './support.js';

const FORMAT_1 = readFileSync('__tests__/fixtures/pack-format-1.yaml', 'utf8');

const relicWith = (fields: string) => `${HEADING}relics:\n  spoon: {name: Spoon, ${fields}}\n`;
const ruleOf = (rule: string) => relicWith(`rules: [${rule}]`);
const contentOf = (...texts: string[]) => withPacks(RULES.uprising.defaults, texts.map(packOf)).content;

describe('mistakes', () => {
	test('all come at once, each with its line and the nearest name', () => {
		const text = `${HEADING}trades:
  chef:
    name: Chef
    famly: archer
    rarity: Common
    rules:
      - on: call
        do:
          - {verb: dael, amount: 4}
          - {verb: give, status: chil, amount: 2}
          - {verb: heal, amount: {per: archer}}
          - {verb: heal, amount: 10000}
    sprite: |
      RR

      R R
`;
		expect(mistakesIn(text)).toEqual([
			'p:6: there is no field "famly" here; did you mean "family"?',
			'p:7: rarity: there is no "Common" here; did you mean "common"?',
			'p:11: verb: there is no "dael" here; did you mean "deal"?',
			'p:12: status: there is no status "chil"; did you mean "chill"?',
			'p:13: per: there is no count or status "archer"; did you mean "archers"?',
			'p:14: amount: expected at most 9999, not 10000',
			'p:18: sprite: a row of a sprite holds only letters and dots, unlike "R R"',
		]);
	});

	test.each([
		['', 'p:1: expected a pack, which starts with "format: 1" and a name'],
		['format: 1', 'p:1: name: missing; expected text'],
		['format: 2\nname: Later\nspells: []', 'p:1: format: this pack is for a newer Crumbfall; update the game'],
		[`${HEADING}name: Again`, 'p:3: "name" is given twice here'],
		[`${HEADING}trades:\n\tchef: 1`, 'p:4: expected spaces to indent, not a tab'],
		[`${HEADING}---\n${HEADING}`, 'p:3: a file holds one pack; remove this line of dashes'],
		[`${HEADING}about: !!js/function x`, 'p:3: a pack holds no tags; put quotes around text that starts with "!"'],
		[`${HEADING}about: *wow*`, 'p:3: there is no anchor "wow*" above; put quotes around text that starts with "*"'],
		[`${HEADING}relics: {__proto__: {name: X}}`, 'p:3: "__proto__" cannot be a field or an id'],
		[`${HEADING}about: "\\e[2J"`, 'p:3: about: holds a control character'],
		['format: 1\nname: "\\e[2J"', 'p:2: name: the name "?[2J" holds a control character; use printable text'],
		[relicWith('rarity: shiny'), 'p:4: rarity: there is no "shiny" here; expected common, uncommon or rare'],
		[
			relicWith('looks: piggybank'),
			'p:4: looks: there is no built-in relic picture "piggybank"; did you mean "piggyBank"?',
		],
		[relicWith('sprite: RQ'), expect.stringMatching(/^p:4: sprite: "Q" is no colour; expected a dot or one of k/)],
		[relicWith(`sprite: ${'R'.repeat(25)}`), 'p:4: sprite: expected at most 12 characters, not 25'],
		...['', '>'].map(sign => [
			`${HEADING}relics:\n  x:\n    name: X\n    sprite: ${sign}\n      RRRRRRRR\n      RRRRRRRR\n`,
			'p:6: expected "sprite: |", which keeps the rows apart',
		]),
		[ruleOf('{on: won, do: [{verb:heal, amount: 1}]}'), 'p:4: verb: expected a space after the colon'],
		[relicWith(`sprite: ${'R'.repeat(13)}`), 'p:4: sprite: expected at most 12 by 12 for a relic, not 13 by 1'],
		[`\`\`\`yaml\n${HEADING}\`\`\``, 'p:1: backticks are no part of a pack; remove each such line'],
		[ruleOf('{on: call, do: [{verb: heal, amount: 1}]}'), 'p:4: on: "call" is for a trade, not a relic'],
		[ruleOf('{on: won, do: [{verb: heal, amount: 1.5}]}'), 'p:4: amount: expected a whole number, not 1.5'],
		[ruleOf('{on: won, do: [{verb: heal, amount:1}]}'), 'p:4: amount: expected a space after the colon'],
		[
			ruleOf('{on: won, do: [{verb: add, amount: 1}]}'),
			'p:4: verb: "add" needs a rule on attacking, dealing, taking or giving',
		],
		[
			`${HEADING}withdraw:\n  minions: [cupcak]`,
			'p:4: minions: there is no built-in minion "cupcak"; did you mean "cupcake"?',
		],
		[`${HEADING}withdraw:\n  bosses: [${Object.keys(BUILT_IN.bosses)}]`, 'p:4: bosses: a run needs one of the bosses'],
		[`${HEADING}relics:\n  piggybank: {name: X}`, 'p:4: piggybank: another relic has the id "piggyBank"'],
	])('%j', (text, mistake) => {
		expect(mistakesIn(text)).toEqual([mistake]);
	});
});

test('junk in any place is either sound or a mistake with a line', () => {
	const dice = new SeededDice('junk');
	const junk = [null, true, -1, 1e99, Number.NaN, '', 'toString', 'a: b', [], [null], [[]], {}, {per: 1}, {verb: []}];
	const placesIn = value =>
		typeof value === 'object' ? Object.keys(value).flatMap(key => [[value, key], ...placesIn(value[key])]) : [];
	const whole = parse(FORMAT_1);
	for (let round = 0; round < 100; round++) {
		const data = structuredClone(whole);
		const [holder, key] = pick(placesIn(data), dice);
		holder[key] = pick(junk, dice);
		expect(
			mistakesIn(stringify(data)).filter(mistake => !/^p:\d+: /.test(mistake) || /undefined|Invalid/.test(mistake)),
		).toEqual([]);
	}
});

describe('limits', () => {
	const many = (count: number, item: (place: number) => string) => Array.from({length: count}, (_, at) => item(at));
	const relics = (count: number) => `${HEADING}relics:\n${many(count, at => `  r${at}: {name: R}\n`).join('')}`;
	const doublings = many(40, at => `  - &a${at + 1} [*a${at}, *a${at}]\n`).join('');

	test('a pack at the limit is read', () => {
		expect(Object.keys(packOf(relics(200)).relics)).toHaveLength(200);
	});

	test.each([
		['size', `${HEADING}#${' '.repeat(200_000)}`, 'p: a pack has at most 200,000 characters; split it in two'],
		['entries', relics(201), 'p:1: a pack holds at most 200 entries, not 201; split it in two'],
		['aliases', `${HEADING}a: [&a 1, ${many(501, () => '*a')}]`, 'p:3: a pack has at most 500 aliases'],
		['aliases of aliases', `${HEADING}a:\n  - &a0 1\n${doublings}`, expect.stringContaining('at most 50,000 values')],
		['an alias of itself', `${HEADING}a: &a [*a]`, expect.stringContaining('at most 50,000 values')],
		['mistakes', HEADING + many(250, at => `field${at}: 1\n`).join(''), 'p: and 50 more mistakes'],
	])('of %s', (_, text, mistake) => {
		expect(mistakesIn(text).at(-1)).toEqual(mistake);
	});
});

describe('a pack as people save it is the same pack', () => {
	const clean = EXAMPLE_TEXT.replace('name: Brewer', 'name: Пивовар 酿酒师 Crème');

	test.each([
		['a byte-order mark', `\uFEFF${clean}`],
		['CRLF', clean.replaceAll('\n', '\r\n')],
		['CR', clean.replaceAll('\n', '\r')],
		['trailing spaces and tabs', clean.replaceAll('\n', ' \t\n')],
		['no-break spaces', clean.replaceAll(' ', '\u00A0')],
		['accents apart from their letters', clean.normalize('NFD')],
		['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
		['a heading of YAML 1.1, in which "on" would be true', `%YAML 1.1\n---\n${clean}`],
	])('%s', (_, contents) => {
		expect(readPack(fileWith(contents))).toEqual({pack: packOf(clean)});
	});
});

describe('merging', () => {
	test('a change keeps the other fields, and an addition under the same id does not', () => {
		const changed = contentOf(`${HEADING}change:\n  minions:\n    cupcake: {health: 999}`);
		expect(changed.minions.cupcake).toEqual({...BUILT_IN.minions.cupcake, health: 999});
		expect(contentOf(`${HEADING}relics:\n  piggyBank: {name: Pig}`).relics.piggyBank).toEqual({name: 'Pig'});
	});

	test('what is withdrawn is never dealt', () => {
		const pack = packOf(`${HEADING}withdraw: {minions: [cupcake], bosses: [filling], events: [pedlar]}`);
		const dealt = (each, seed) =>
			JSON.stringify(runWith(each, String(seed)).view().run).match(/cupcake|filling|pedlar/g) ?? [];
		const seeds = [...Array(20).keys()];
		expect(new Set(seeds.flatMap(seed => dealt(packOf(HEADING), seed))).size).toBe(3);
		expect(seeds.flatMap(seed => dealt(pack, seed))).toEqual([]);
	});

	test('the order of packs does not matter', () => {
		const texts = [EXAMPLE_TEXT, relicWith('rarity: rare')];
		expect(JSON.stringify(contentOf(...texts))).toBe(JSON.stringify(contentOf(...texts.toReversed())));
	});

	const [lastBoss, ...otherBosses] = Object.keys(BUILT_IN.bosses);
	const foe = '{name: Foe, act: 1, health: 1, moves: [{name: Wait, do: []}]}';

	test.each([
		['relics: {spoon: {name: A}}', 'relics: {spoon: {name: B}}', 'A and B clash: both add the relic "spoon"'],
		[
			'change: {minions: {cupcake: {health: 1}}}',
			'withdraw: {minions: [cupcake]}',
			'A and B clash: one changes and the other withdraws the minion "cupcake"',
		],
		[`minions: {blob: ${foe}}`, `elites: {blob: ${foe}}`, 'A and B clash: another foe has the id "blob"'],
		[
			`withdraw: {bosses: [${lastBoss}]}`,
			`withdraw: {bosses: [${otherBosses}]}`,
			'A and B clash: a run needs one of the bosses',
		],
		['withdraw: {minions: [cupcake]}', 'withdraw: {minions: [cupcake]}', undefined],
	])('%s with %s', (one, other, clash) => {
		const packs = [
			packOf(`format: 1\nname: A\n${one}`),
			packOf('format: 1\nname: C'),
			packOf(`format: 1\nname: B\n${other}`),
		];
		expect(clashOf(BUILT_IN, packs, ({name}) => name)).toBe(clash);
	});
});

test("a status that grows and ends by itself is told in the game's words", () => {
	expect(statusText(contentOf(EXAMPLE_TEXT), 'yeast')).toBe(
		'Before it moves, with at least 16 stacks: lose that much health, which uses it up. After each turn: it doubles',
	);
	expect(statusText(contentOf(EXAMPLE_TEXT), 'yeast', {scale: 10})).toContain('with at least 160 stacks');
});

test('a pack of format 1 is read whole, and plays', () => {
	const pack = packOf(FORMAT_1);
	expect(pack.about).toBe('All that the first format can say.');
	const session = runWith(pack, 'format');
	const {content, run} = session.view();
	expect(run.clan.map(({trade}) => trade)).toEqual(['glazier', 'bowyer', 'bouncer', 'pikeman']);
	expect(run.relics).toEqual([{id: 'abacus', growth: 0}]);
	expect(content.elites.greatWafer).toMatchObject({name: 'Wafer', health: 10, sprite: ['EeIm', 'T..T']});
	expect(content.minions.cupcake).toMatchObject({name: 'Angry Cupcake', health: 45});
	expect(playOut(session, 'random').result()).toMatchObject({finished: true});
});
