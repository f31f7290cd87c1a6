import {expect, test} from '@jest/globals';
import fc from 'fast-check';
import inkMeasure from '../../node_modules/ink/build/measure-text.js';
import InkOutput from '../../node_modules/ink/build/output.js';
import inkSanitize from '../../node_modules/ink/build/sanitize-ansi.js';
import {FrameReader} from '../../source/terminal/ansi.js';
import measureText from '../../source/ui/ink/measure-text.js';
import Output from '../../source/ui/ink/output.js';
import sanitizeAnsi from '../../source/ui/ink/sanitize-ansi.js';

const seeded = {seed: 3, numRuns: 200};
const textOf = (...glyphs) => fc.string({unit: fc.constantFrom(...glyphs), maxLength: 12});
const coloured = (code, end) => line => `\x1b[${code};2;1;2;3m${line}\x1b[${end}m`;
const transformers = fc.subarray([coloured(38, 39), coloured(48, 49)]);

test("any writes leave the same cells in our Output as in Ink's own", () => {
	const write = fc.tuple(fc.nat(20), fc.nat(5), textOf('a', ' ', '─', '\n'), transformers);
	fc.assert(
		fc.property(fc.array(write, {maxLength: 8}), writes => {
			const [ours, theirs] = [Output, InkOutput].map(Kind => {
				const output = new Kind({width: 40, height: 4});
				for (const [x, y, text, transformers] of writes) output.write(x, y, text, {transformers});
				return new FrameReader().read(output.get().output);
			});
			expect(ours).toEqual(theirs);
		}),
		seeded,
	);
});

test('a wide glyph that a dialog half covers is left out', () => {
	const output = new Output({height: 1});
	output.write(0, 0, '騎士団', {transformers: []});
	output.write(1, 0, '││', {transformers: []});
	const [{cells}] = new FrameReader().read(output.get().output);
	expect(cells.map(({column, glyph}) => `${column}${glyph}`)).toEqual(['1│', '2│', '4団']);
});

test('text measures as Ink itself would measure it', () => {
	fc.assert(
		fc.property(textOf('a', '━', '騎', '🧁', 'e\u0301', '\n', '\x1b[1m'), text => {
			expect(measureText(text)).toEqual(inkMeasure(text));
		}),
		seeded,
	);
});

test('text keeps the codes that Ink itself would keep', () => {
	const codes = ['\x1b[1m', '\x1b[38;2;1;2;3m', '\x1b[9G', '\x1b[2J', '\x1b[?25l', '\x1b[1 q'];
	fc.assert(
		fc.property(textOf('a', 'm', '[', '━', '\n', ...codes), text => {
			expect(sanitizeAnsi(text)).toBe(inkSanitize(text));
		}),
		seeded,
	);
});
