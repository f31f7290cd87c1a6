import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import {Screen} from '../../scripts/support/screen.js';
import {FrameReader, readRow, withoutCodes} from '../../source/terminal/ansi.js';
import {Compositor} from '../../source/terminal/compositor.js';
import {hasSureWidth, widthOf} from '../../source/terminal/glyphs.js';
import {BOLD} from '../../source/terminal/grid.js';
import {inkFor} from '../../source/terminal/inks.js';
import {detectLook} from '../../source/terminal/look.js';
import {FAINT, FIGURE, SKETCHED, SPECK} from '../../source/terminal/picture.js';
import {asciiFor} from '../../source/terminal/stand-ins.js';
import {stillLines} from '../../source/terminal/still.js';

/* eslint-disable no-control-regex */
const SIZE = {columns: 12, rows: 4};
const FULL = {depth: 'truecolor', ascii: false};
const NAMES = ['界', 'ｶﾞ', '한', 'e\u0301', 'कि', '😀', '❤️', '👩‍👩‍👧', '👍🏽', '🇳🇴', '🫠', 'Ж'];
const CODES = ['1', '22', '7', '27', '0', '38;2;255;90;0', '39', '48;2;0;0;200', '49'].map(code => `\x1b[${code}m`);

const layerOf = (pixels: number[], labels = []) => ({
	advance: () => 'still',
	paint: ({grid, painter}) =>
		painter.paint(grid, {columns: 6, rows: 3, pixels: Uint32Array.from(pixels), labels}, 2, 0),
});

function codesOf(frames, look = FULL) {
	const [compositor, reader] = [new Compositor(SIZE, look), new FrameReader()];
	return frames.map(({text = '', layers = []}) => compositor.frame(reader.read(text), layers, 0).toString());
}

async function screenAfter(codes: string[]) {
	const screen = new Screen(SIZE);
	await screen.write(`\x1b[?7l${codes.join('')}`);
	return screen;
}

describe('the compositor', () => {
	const line = fc.string({unit: fc.constantFrom('a', 'b', ' ', ' ', '│', ...NAMES, ...CODES), maxLength: 14});
	const pixel = fc.constantFrom(0x102030, 0xf0f0f0, 0xff4000 | FIGURE, 0x101010 | FIGURE);
	const label = fc.record({column: fc.integer({min: -3, max: 7}), row: fc.integer({min: -1, max: 3})});
	const layer = fc
		.tuple(fc.array(pixel, {minLength: 36, maxLength: 36}), label)
		.map(([pixels, place]) => layerOf(pixels, [{...place, text: '-12', colour: 0xffffff}]));
	const frame = fc.record({
		text: fc.array(line, {maxLength: 5}).map(lines => lines.join('\n')),
		layers: fc.array(layer, {maxLength: 1}),
	});
	const frames = fc.array(frame, {minLength: 2, maxLength: 5});
	const look = fc.record({depth: fc.constantFrom('truecolor', '256', '16', 'none'), ascii: fc.boolean()});
	/** A blank shows neither its ink nor its weight. */
	const seen = (screen: Screen) =>
		screen.cells().map(row => row.map(cell => (cell.text === ' ' && !cell.inverse ? cell.background : cell)));

	test('any sequence of frames leaves the same screen as drawing the last one directly', async () => {
		const property = fc.asyncProperty(frames, look, async (all, look) => {
			const [stepwise, direct] = await Promise.all([all, all.slice(-1)].map(some => screenAfter(codesOf(some, look))));
			expect(JSON.stringify(seen(stepwise))).toBe(JSON.stringify(seen(direct)));
		});
		await fc.assert(property, {seed: 1, numRuns: 120});
	});

	test('frames are whole, never clear or scroll, and ask of a terminal only what it has', () => {
		const COLOUR = {truecolor: '[34]8;2;\\d+;\\d+;\\d+|[34]9', 256: '[34]8;5;\\d+|[34]9', 16: '(?:[349]|10)[0-79]'};
		const property = fc.property(frames, look, (all, {depth, ascii}) => {
			const attribute = `(?:0|1|7|22|27|${COLOUR[depth] ?? 0})`;
			const code = `\x1b\\[(?:\\d+;\\d+H|\\d+[CX]|${attribute}(?:;${attribute})*m)`;
			const whole = new RegExp(`^(?:\x1b\\[\\?2026h(?:${code}|${ascii ? '[ -~]' : '\\P{Cc}'})+\x1b\\[\\?2026l)?$`, 'u');
			for (const codes of codesOf(all, {depth, ascii})) expect(codes).toMatch(whole);
		});
		fc.assert(property, {seed: 2, numRuns: 50});
	});

	test('only what has changed is written', () => {
		const [, same, changed] = codesOf([{text: 'abc\n界'}, {text: 'abc\n界'}, {text: 'aXc\n界'}]);
		expect(same).toBe('');
		expect(changed.replaceAll(/\x1b\[[^H]*?[hlm]/g, '')).toBe('\x1b[1;2HX');
	});

	test('a colour is set once for all the cells that change to it', () => {
		const stripes = Array.from({length: 36}, (_, at) => (at % 2 === 0 ? 0x102030 : 0xf0f0f0));
		const [, codes] = codesOf([{}, {layers: [layerOf(stripes)]}]);
		expect(codes.match(/48;2;[\d;]+/g).sort()).toEqual(['48;2;16;32;48', '48;2;240;240;240']);
	});

	test.each(NAMES)('a border after %s stays in its column, however wide the terminal draws it', async name => {
		const text = `│${name}${' '.repeat(10 - widthOf(name))}│`;
		const [row] = (await screenAfter(codesOf([{text: 'x'.repeat(12)}, {text}]))).cells();
		expect(row.flatMap((cell, column) => (cell.text === '│' ? [column] : []))).toEqual([0, 11]);
		expect(row[1].text.codePointAt(0)).toBe(name.codePointAt(0));
	});

	test('a picture shows through blanks, but not through text or a background', async () => {
		const layers = [layerOf(Array(36).fill(0x123456))];
		const [row] = (await screenAfter(codesOf([{text: '   a\x1b[48;2;0;0;200m \x1b[49m ', layers}]))).cells();
		expect(row.slice(2, 6).map(cell => cell.background)).toEqual(['#123456', '#14101f', '#0000c8', '#123456']);
	});

	test('without colour, figures are drawn as shapes and scenery gives way', async () => {
		const [lit, sky] = [0xffc000 | FIGURE, 0x4060a0];
		const layers = [layerOf([lit, lit, sky, sky, sky, sky, lit, sky, lit, ...Array(27).fill(sky)])];
		const shapes = async (ascii: boolean) => (await screenAfter(codesOf([{layers}], {depth: 'none', ascii}))).text();
		expect([await shapes(false), await shapes(true)]).toEqual(['  █▀▄', '  #"o']);
	});

	test('without colour, shade, sparks and faint scenery have glyphs of their own, and a sketch replaces its figure', () => {
		const row = [
			0x9c2440 | FIGURE,
			0xffffff | FIGURE | SPECK,
			0x4060a0 | FAINT,
			...Array(2).fill(0xffffff | FIGURE | SKETCHED),
		];
		const sketches = [() => [{column: 3, row: 0, text: '>', colour: 0xffffff}]];
		const picture = {columns: 5, rows: 1, pixels: Uint32Array.from([...row, ...row]), labels: [], sketches};
		const looks = [{depth: 'none', ascii: false}, {depth: 'none', ascii: true}, FULL];
		expect(looks.flatMap(look => stillLines(picture, look)).map(withoutCodes)).toEqual(['▓*░> ', '+*:> ', '     ']);
	});
});

describe('the reader of what Ink draws', () => {
	test('keeps colours and weight, and counts columns as a terminal does', () => {
		expect(readRow('\x1b[1m\x1b[38;2;1;2;3m界\x1b[39m\x1b[22m e\u0301').cells).toEqual([
			{column: 0, glyph: '界', width: 2, colour: 0x010203, background: undefined, style: BOLD},
			{column: 3, glyph: 'e\u0301', width: 1, colour: undefined, background: undefined, style: 0},
		]);
	});

	test('lets no other code and no control character through', () => {
		const control = fc.integer({min: 0, max: 0x9f}).map(code => String.fromCharCode(code));
		const odd = fc.constantFrom(
			...['\x1b[', '\x1b[38;2;', '\x1b[48;5;', '\x1b]0;', '\x1b[2J', ';', 'm', '999', ':', '\u0600', '\u200D'],
			...['\u202E', '\u2067', '\u2028', '\u2029', '\uD83D', '\uDC00', '\u0301', ...NAMES, ...CODES],
		);
		const line = fc.string({unit: fc.oneof(control, odd, fc.string({unit: 'binary', maxLength: 1})), maxLength: 30});
		const isSound = ({glyph, width, column, colour = 0, background = 0}, place, cells) =>
			!/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u.test(glyph) &&
			[colour, background].every(value => (value & 0xffffff) === value) &&
			width > 0 &&
			column + width <= (cells[place + 1]?.column ?? Infinity);
		fc.assert(
			fc.property(line, text => readRow(text).cells.every(isSound)),
			{seed: 3, numRuns: 1000},
		);
	});
});

describe('fewer colours and glyphs', () => {
	test.each([
		[{TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'en_GB.UTF-8'}, 'linux', 'truecolor', false],
		[{TERM: 'xterm-kitty', LC_CTYPE: 'UTF-8'}, 'darwin', 'truecolor', false],
		[{TERM: 'tmux-256color', LANG: 'ja_JP.utf8', NO_COLOR: ''}, 'linux', '256', false],
		[{TERM: 'linux', LANG: 'en_GB.UTF-8', LC_ALL: 'C'}, 'linux', '16', true],
		[{TERM: 'xterm', COLORTERM: 'truecolor', NO_COLOR: '1', LANG: 'C.UTF-8'}, 'linux', 'none', false],
		[{TERM: 'vt100'}, 'linux', 'none', true],
		[{TERM: 'xterm', XTERM_VERSION: 'XTerm(379)'}, 'linux', 'truecolor', true],
		[{TERM: 'mlterm', MLTERM: '3.9.3'}, 'linux', 'truecolor', true],
		[{TERM: 'screen.xterm-256color', STY: '1.a', COLORTERM: 'truecolor'}, 'linux', '256', true],
		[{TERM: 'screen', STY: '1.a', XTERM_VERSION: 'XTerm(379)'}, 'linux', '16', true],
		[{TERM: 'xterm-kitty', FORCE_COLOR: '0'}, 'linux', 'none', true],
		[{TERM: 'xterm-kitty', FORCE_COLOR: '1'}, 'linux', '16', true],
		[{TERM: 'vt100', FORCE_COLOR: '2'}, 'linux', '256', true],
		[{TERM: 'xterm', FORCE_COLOR: '3', NO_COLOR: '1'}, 'linux', 'truecolor', true],
		[{TERM: 'xterm-256color', FORCE_COLOR: 'true', NO_COLOR: '1'}, 'linux', '256', true],
		[{}, 'win32', 'truecolor', false],
	])('%j on %s has %s colours', (env, platform, depth, ascii) => {
		expect(detectLook(env, platform)).toMatchObject({depth, ascii});
	});

	test.each([
		[{TERM: 'linux'}, 'console-font'],
		[{TERM: 'xterm', XTERM_VERSION: 'XTerm(379)'}, 'xterm-font'],
		[{TERM: 'xterm-256color'}, undefined],
	])('%j falls short in %s', (env, shortcoming) => {
		expect(detectLook(env, 'linux').shortcoming).toBe(shortcoming);
	});

	test('a colour keeps its hue, and with sixteen the scenery stays darker than the figures', () => {
		const hues = [0xff0000, 0x00ff00, 0xffff00, 0x0000ff, 0xffffff].map(colour => colour | FIGURE);
		expect(hues.map(inkFor('256'))).toEqual([196, 46, 226, 21, 231]);
		expect(hues.map(inkFor('16'))).toEqual([9, 10, 11, 12, 15]);
		expect([0x600000, 0x600000 | FIGURE].map(inkFor('16'))).toEqual([0, 1]);
	});

	test('among 256, a dusk road stays brown, a dark brown turns neither olive nor red, and the page stays dark', () => {
		expect([0x70504a, 0x432d28, 0x14101f].map(inkFor('256'))).toEqual([95, 236, 233]);
	});

	test('among 256, dusky grass is green and marsh water teal, while slate stays grey', () => {
		expect([0x29462e, 0x223a26, 0x23301b, 0x4f6640].map(inkFor('256'))).toEqual([22, 22, 22, 22]);
		expect([0x183a3a, 0x2c3550].map(inkFor('256'))).toEqual([23, 237]);
	});

	test('among sixteen, embers and sunsets are red, while dull cloth and stone are grey', () => {
		expect([0x70302a, 0xcf6a62, 0xa24d60, 0x625762].map(inkFor('16'))).toEqual([1, 1, 8, 8]);
	});

	test('among sixteen, a pale face differs from the hair and the bow beside it', () => {
		expect([0xf2b98a, 0xf58a3c, 0xd9a066].map(colour => inkFor('16')(colour | FIGURE))).toEqual([15, 11, 11]);
	});

	test('among sixteen, violet differs from blue', () => {
		expect([0xa878f0, 0x4f8ff0].map(colour => inkFor('16')(colour | FIGURE))).toEqual([13, 12]);
	});

	test('among sixteen, faint text is grey even when it is dimmed', () => {
		expect([0x4f4870, 0x2e2943].map(colour => inkFor('16')(colour | FIGURE))).toEqual([8, 8]);
	});

	describe("every glyph of the game's own text", () => {
		const sources = ['ui', 'stage', 'narration', 'domain'].flatMap(folder =>
			readdirSync(join('source', folder), {recursive: true, withFileTypes: true}).filter(entry => entry.isFile()),
		);
		const code = sources.map(file => readFileSync(join(file.parentPath, file.name), 'utf8')).join('\n');
		const glyphs = [...new Set(code.replaceAll(/\/\*[^]*?\*\/|\/\/ .*/g, '').match(/[^\0-\x7f]/gu))];

		test('takes one cell, and has a stand-in in ASCII', () => {
			expect(glyphs).toContain('❯');
			expect(glyphs.filter(glyph => !hasSureWidth(glyph) || asciiFor(glyph) === '?')).toEqual([]);
		});

		test.each([
			['xterm-font', glyph => glyph !== '❯'],
			// What code page 437 and Debian's console fonts have in common.
			['console-font', glyph => /[ -~·•←↑→↓▲▼■♦≈±«»─│═║┌┐└┘├┤┬┴┼█▒░]/.test(glyph)],
			['wide-lines', glyph => stringWidth(glyph, {ambiguousIsNarrow: false}) === 1],
		])('and of its pictures can be drawn despite %s', (shortcoming, canBeDrawn) => {
			const [lit, shade, sky] = [0xffc000 | FIGURE, 0x9c2440 | FIGURE, 0x4060a0];
			const layers = [layerOf([lit, lit, sky, shade, sky, 0, lit, sky, lit, shade, 0, ...Array(25).fill(sky)])];
			const frames = [{layers}, ...glyphs.map(text => ({text}))];
			const drawn = ['truecolor', 'none'].flatMap(depth => codesOf(frames, {depth, ascii: false, shortcoming}));
			expect([...new Set(withoutCodes(drawn.join('')))].filter(glyph => !canBeDrawn(glyph))).toEqual([]);
		});
	});

	test('among wide lines, CJK names stay as they are', () => {
		const [codes] = codesOf([{text: '界é'}], {...FULL, shortcoming: 'wide-lines'});
		expect(withoutCodes(codes).trim()).toBe('界e');
	});
});
