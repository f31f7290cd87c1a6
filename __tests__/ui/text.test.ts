import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {textOf} from '../../source/narration/line.js';
import {Trails} from '../../source/ui/parts/trails.js';
import {chartRows, flatInWords} from '../../source/ui/play/chart.js';
import {bar} from '../../source/ui/text/bar.js';
import {bold, fit, marked, regionsOf, row, rowWidth, shortened, spread, tint} from '../../source/ui/text/row.js';
import {heightAfter, wrap, wrapAfter} from '../../source/ui/text/wrap.js';

const seeded = {seed: 7, numRuns: 200};
const anyText = fc.string({unit: fc.constantFrom('a', 'b', ' ', '騎', '🧁', 'e\u0301', '\u200B', '━'), maxLength: 40});

describe('rows', () => {
	test('a row that is too long ends in an ellipsis, and a wide glyph is never cut in two', () => {
		expect(textOf(fit('Frostingcrusher', 8))).toBe('Frostin…');
		expect(textOf(fit('騎士騎士', 6))).toBe('騎士…');
	});

	test('the height of a text is that of its wrapped rows', () => {
		const property = fc.property(anyText, anyText, fc.integer({min: 4, max: 60}), (start, text, width) => {
			expect(heightAfter(row(start), text, width, '  ')).toBe(wrapAfter(row(start), text, width, '  ').length);
		});
		fc.assert(property, seeded);
	});

	test('a long name keeps its end', () => {
		expect(shortened('The Honourable Bakers No7', 12)).toBe('The Hon… No7');
		expect(shortened('Bakers', 12)).toBe('Bakers');
	});

	test('a spread row is exactly as wide as asked, whatever is in it', () => {
		fc.assert(
			fc.property(anyText, anyText, fc.integer({min: 1, max: 50}), (left, right, width) => {
				expect(rowWidth(spread(left, tint('good', right), width))).toBe(width);
			}),
			seeded,
		);
	});

	test('wrapping loses nothing but spaces, and no row is too wide', () => {
		const bare = text => text.replaceAll(/[ \u200B]/g, '');
		fc.assert(
			fc.property(anyText, anyText, fc.integer({min: 4, max: 30}), (one, other, width) => {
				const rows = wrap(row(one, tint('bad', other)), width, '  ');
				expect(bare(rows.map(textOf).join(''))).toBe(bare(one + other));
				expect(Math.max(...rows.map(rowWidth))).toBeLessThanOrEqual(width);
			}),
			seeded,
		);
	});

	test('punctuation stays with a word of another colour', () => {
		expect(wrap(row('You take ', tint('bad', 12), '.'), 11).map(textOf)).toEqual(['You take', '12.']);
	});
});

describe('bars', () => {
	test.each([
		[0, '──────────'],
		[1, '━─────────'],
		[500, '━━━━━─────'],
		[999, '━━━━━━━━━─'],
		[1000, '━━━━━━━━━━'],
	])('%i of 1,000 is %s', (health, drawn) => {
		expect(textOf(bar(health, 1000, 10))).toBe(drawn);
	});

	test('a loss leaves a trail that drains, and a gain leaves none', () => {
		const trails = new Trails();
		const showing = health => trails.follow([bar(health, 10, 10, {id: 'knight'})]);
		showing(10);
		expect(trails.advance(0)).toBe('still');
		showing(4);
		expect(trails.advance(300)).toBe('busy');
		expect(trails.advance(300)).toBe('still');
		showing(10);
		expect(trails.advance(0)).toBe('still');
	});
});

test('the chart draws the odds and marks the turning point', () => {
	const course = {
		beats: [0, 1, 2, 3],
		series: [{name: 'Ann', chances: [0.5, 0.25, 0.75, 1]}],
		turningPoint: {beat: 2, series: 0},
	};
	expect(chartRows(course, 29, 3, 0xffffff).map(line => textOf(line).trimEnd())).toEqual([
		'100% · · · · · · ▄▄▄▄▄▄▀▀▀▀▀▀',
		'  0% ▀▀▀▀▀▀▀▀▀▀▀▀· · · · · ·',
		'     Ann: odds      ▲',
	]);
});

test('odds that hardly moved get a sentence in place of a chart', () => {
	const courseOf = chances => ({series: [{name: 'Ann', chances}], turningPoint: null});
	expect(flatInWords(courseOf([0.96, 0.93, 1]))).toBe('Ann: the odds hardly moved from 96%.');
	expect(flatInWords(courseOf([0.96, 0.5, 1]))).toBeUndefined();
});

test('marked text keeps its target when it is cut or wrapped, and is found by its columns', () => {
	const target = {choice: 'oven'};
	const text = row('界 ', marked(row('a hot', bold('gold', ' oven')), target), ' door');
	expect(regionsOf([fit(text, 7)])).toEqual([{left: 3, top: 0, columns: 4, rows: 1, target}]);
	expect(regionsOf(wrap(text, 9))).toMatchObject([
		{top: 0, left: 2, columns: 6},
		{top: 1, left: 0, columns: 4},
	]);
});
