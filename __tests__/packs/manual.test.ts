// Holds docs/packs.md, the published schema and the example pack to the game.
import {readFileSync} from 'node:fs';
import {describe, expect, test} from '@jest/globals';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {LARGEST_SPRITE} from '../../source/domain/uprising/entries.js';
import {DEEPEST_CHAIN, LARGEST_NUMBER, MOST_EFFECTS_RUN, MOST_TURNS} from '../../source/domain/uprising/numbers.js';
import {editsOf, MOST_PACK_ENTRIES, PACK_TABLES, packShape} from '../../source/domain/uprising/packs/format.js';
import {MOST_GIFTS, MOST_PACKS} from '../../source/domain/uprising/packs/merge.js';
import {SMALLER_SPRITES} from '../../source/domain/uprising/packs/problems.js';
import {effectsShape, outcomesShape, rulesShape} from '../../source/domain/uprising/rule-shapes.js';
import {COUNTS, MOST_STATED, TRIGGERS} from '../../source/domain/uprising/vocabulary.js';
import {formatNumber} from '../../source/domain/words.js';
import {MOST_CHARACTERS} from '../../source/packs/read.js';
import {starterPack, USUAL_STARTERS} from '../../source/packs/starter.js';
import {MOST_ALIASES, MOST_VALUES} from '../../source/packs/yaml.js';
import {paintedLetters} from '../../source/stage/uprising/art/pictures.js';
import {runCommand} from '../support/command.js';
import {EXAMPLE_TEXT, fileWith, HEADING, mistakesIn, packOf, playOut, runWith} from './support.js';

const PAGE = readFileSync('docs/packs.md', 'utf8');
const SNIPPETS = [...PAGE.matchAll(/```yaml\n(.*?)```/gs)].map(([, snippet]) => snippet);

/** The cells of the table under a heading. */
function rowsUnder(heading: string) {
	const section = PAGE.split(/^#+ /m).find(each => each.startsWith(`${heading}\n`));
	const rows = section.split('\n').filter(line => line.startsWith('|'));
	return rows.slice(2).map(row =>
		row
			.split('|')
			.slice(1, -1)
			.map(cell => cell.trim()),
	);
}

function wordsUnder(heading: string) {
	return rowsUnder(heading).flatMap(([first]) => [...first.matchAll(/`(\w+)`/g)].map(([, word]) => word));
}

describe('the vocabulary in the manual', () => {
	const changes = Object.values(packShape.shape.change.unwrap().unwrap().shape);
	const fields = changes.flatMap(table => Object.keys(table.unwrap().unwrap().valueType.shape));

	test.each([
		['The file', Object.keys(packShape.shape)],
		['Fields', fields],
		['Triggers', TRIGGERS],
		['Conditions', Object.keys(rulesShape.element.shape.if.unwrap().shape)],
		['Amounts', COUNTS],
		['Statuses', Object.keys(BUILT_IN.statuses)],
		['Sprites', Array.from(paintedLetters('trades') + paintedLetters('minions'))],
	])('%s', (heading, words) => {
		expect(wordsUnder(heading).sort()).toEqual([...new Set(words)].sort());
	});

	test.each([
		['Effects', effectsShape],
		['Outcomes', outcomesShape],
	])('%s, with their fields', (heading, list) => {
		const real = list.element.options.flatMap(({shape: {verb, ...rest}}) => {
			const written = Object.entries(rest).map(([name, shape]) => `\`${name}\`${shape.isOptional() ? '?' : ''}`);
			return [...verb.values].map(word => [`\`${word}\``, written.join(', ')]);
		});
		expect(Object.fromEntries(rowsUnder(heading))).toEqual(Object.fromEntries(real));
	});

	test('Limits', () => {
		const stated = rowsUnder('Limits').map(([, most]) => most);
		const limits = [MOST_CHARACTERS, MOST_PACK_ENTRIES, MOST_ALIASES, MOST_VALUES, MOST_STATED].map(formatNumber);
		const sizes = [LARGEST_SPRITE, ...Object.values(SMALLER_SPRITES)].map(({width, height}) => `${width} by ${height}`);
		expect(stated).toEqual(expect.arrayContaining([...limits, ...sizes, `${MOST_PACKS}, ${MOST_GIFTS}`]));
		const caps = /stop at (\d+) links.*?(\d+)\s+effects.*?passes ([\d,]+)\..*?lasts (\d+) turns/s.exec(PAGE).slice(1);
		expect(caps).toEqual([DEEPEST_CHAIN, MOST_EFFECTS_RUN, LARGEST_NUMBER, MOST_TURNS].map(formatNumber));
	});
});

test('the tutorial gives what it promises', async () => {
	const text = starterPack('Pies', USUAL_STARTERS).replace(/^trades:.*\n/m, SNIPPETS[0]);
	const {stdout} = await runCommand(['pack', 'check', fileWith(text)]);
	expect(stdout).toContain(`Chef (trade chef)\n  ${/the Chef's is\s+"(.*?)"/s.exec(PAGE)[1]}\n`);
});

test('the other snippets are sound', () => {
	const rules = SNIPPETS[2].replaceAll(/^/gm, '      ');
	expect(mistakesIn(`${HEADING}${SNIPPETS[1]}relics:\n  spoon:\n    name: Spoon\n    rules:\n${rules}`)).toEqual([]);
});

test('the published schema is the one that "pack schema" prints', async () => {
	const {stdout} = await runCommand(['pack', 'schema']);
	expect(JSON.parse(readFileSync('docs/pack.schema.json', 'utf8'))).toEqual(JSON.parse(stdout));
});

test('"pack ids" lists the built-in entries', async () => {
	expect((await runCommand(['pack', 'ids'])).stdout).toMatch(/^minions:\n( {2}.*\n)* {2}cupcake: Cupcake\n/m);
});

describe('the example', () => {
	const pack = packOf(EXAMPLE_TEXT);

	test('has every kind of entry, and every deed', () => {
		expect(new Set(editsOf(pack).map(({table}) => table))).toEqual(new Set(PACK_TABLES));
		expect(new Set(editsOf(pack).map(({deed}) => deed))).toEqual(new Set(['add', 'change', 'withdraw']));
	});

	test('plays to the end, and its yeast bursts', () => {
		const session = playOut(runWith(pack, 'yeast', ['kneader', 'sporeCatcher', 'motherDough']), 'greedy');
		const changes = session.beats.flatMap(({event}) =>
			event.type === 'status' && event.status === 'yeast' ? event.change : [],
		);
		expect(Math.min(...changes)).toBeLessThanOrEqual(-16);
		expect(session.result()).toMatchObject({finished: true});
	});
});
