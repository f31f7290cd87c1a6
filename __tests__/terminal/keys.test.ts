import {expect, test} from '@jest/globals';
import fc from 'fast-check';
import {InputSplitter, MAX_PASTE_LENGTH} from '../../source/terminal/input-splitter.js';

const [START, END, REPLY] = ['\x1b[200~', '\x1b[201~', '\x1b[0n'];
const SILENCE = undefined;

function inputsOf(...chunks: (string | undefined)[]) {
	const splitter = new InputSplitter();
	return [...chunks, SILENCE].flatMap(chunk => (chunk === SILENCE ? splitter.flush() : splitter.split(chunk)));
}

const namesOf = (...chunks: (string | undefined)[]) =>
	inputsOf(...chunks)
		.map(input => input.name ?? input.reply)
		.join(' ');

const KNOWN = [
	['several keys in one chunk', '\x1b[B\x1b[B1\r \t\x7f\x03', 'down down 1 enter space tab backspace ctrl-c'],
	['the dialects of terminals', '\x1bOA\x1b[1;5C\x1b[7~\x1b[5;2~\x1bOM\b', 'up right home page-up enter backspace'],
	['the keypad in application mode', '\x1bOq\x1bOy\x1bOp\x1bOk\x1bOm', '1 9 0 + -'],
	[
		'keys by number, from kitty and xterm',
		'\x1b[121u\x1b[121;1:3u\x1b[99;5u\x1b[27;5;122~\x1b[27u',
		'y ctrl-c ctrl-z escape',
	],
	['an arrow with Alt, and one in eight bits', '\x1b\x1b[A\u009BB', 'up down'],
	['the keys with Alt that edit text', '\x1b\x7f\x1bb\x1bf\x1bd', 'alt-backspace alt-b alt-f alt-d'],
	['Enter as CR, LF or both', '\r\r\n\n', 'enter enter enter'],
	['Caps Lock and other scripts', 'YЖ界😀', 'y ж 界 😀'],
	['the full-width keys of an input method', '１ｙＹ？\u3000²', '1 y y ? space ²'],
	['Esc, twice and before a report', '\x1b\x1b[<35;1;1M\x1b\x1b', 'escape point escape escape'],
	['Ctrl-C, whatever it cuts short', '\x1b\x03\x1b[1;\x03\x1b]11;rgb\x03', 'escape ctrl-c ctrl-c ctrl-c'],
	['the mouse', '\x1b[<0;9;9M\x1b[<0;9;9m\x1b[<2;9;9M\x1b[<64;1;1M\x1b[<69;1;1M', 'click wheel-up wheel-down'],
	['replies among keys', `y${REPLY}\x1b[2;3Rn`, 'y status cursor n'],
];

test.each(KNOWN)('%s', (_, input, names) => {
	expect(namesOf(input)).toBe(names);
	expect(namesOf(...input)).toBe(names);
});

test.each([
	['keys with Alt', '\x1bq\x1by\x1b1\x1b\r\x1bж\x1b😀\x1b[113;3u'],
	['function keys', '\x1bOP\x1bO2Q\x1b[[A\x1b[15~\x1b[3$\x1b[11^\x1b[57441u'],
	['focus, and the release of a button', '\x1b[I\x1b[O\x1b[M#yn\x1b[M#\uFFFD\uFFFD\x1b[32;9;9M'],
	['the answers of other programs', '\x1b[?62;4c\x1b[>0;379;0c\x1b[?2026;2$y\x1b[8;24;80t\x1b/Z\x1b(B'],
	['replies with text', '\x1b_Gi=31;OK\x1b\\\x1b]11;rgb:1/2/3\x07\x1bP>|any\nq\x1b\\\x1b^q\x1b\\\x1bXq\x1b\\'],
	['replies in eight bits', '\u009D11;rgb:1/2/3\u009C\u0090q\u009C\u009B?1;2c'],
	['very long sequences', `\x1b[${'1;'.repeat(500)}q\x1b]52;c;${'yq'.repeat(5000)}\x1b\\`],
	['a sequence that another cuts short', '\x1b[1;\x1b]0;q\x1bO\x1b[I'],
])('swallowed whole: %s', (_, input) => {
	expect(namesOf(`${input}j`)).toBe('j');
	expect(namesOf(...input, 'j')).toBe('j');
});

test('a text field gets the letter as it was typed, and an arrow says whether it moves by words', () => {
	expect(inputsOf('Yｙ\x1b[1;5D\x1b[1;2D')).toEqual([
		{name: 'y', text: 'Y'},
		{name: 'y', text: 'ｙ'},
		{name: 'left', byWord: true},
		{name: 'left'},
	]);
});

test('the mouse is placed from 0, in either form of report', () => {
	expect(inputsOf('\x1b[<0;300;80M\x1b[MC+%')).toEqual([
		{name: 'click', cell: {column: 299, row: 79}},
		{name: 'point', cell: {column: 10, row: 4}},
	]);
});

test('Esc waits 100 ms for the rest of a sequence, and a tail that comes later still is not taken for letters', () => {
	const splitter = new InputSplitter();
	expect(splitter.patience).toBeUndefined();
	expect(splitter.split('\x1b')).toEqual([]);
	expect(splitter.patience).toBe(100);
	expect(namesOf('\x1b', REPLY, '[', REPLY, 'A')).toBe('status status up');
	expect(namesOf('\x1b', SILENCE, '[', 'A')).toBe('escape up');
	expect(namesOf('\x1b', SILENCE, 'Oq')).toBe('escape 1');
	expect(namesOf('\x1b', SILENCE, SILENCE, '[')).toBe('escape [');
	expect(namesOf('\x1b]', SILENCE, 'y')).toBe('y');
});

test('a paste is one key, whatever it holds', () => {
	const text = 'q\r\x03\x1b[A界\u009B201~';
	expect(inputsOf(`${START}${text}${END}\r`)).toEqual([{name: 'paste', text}, {name: 'enter'}]);
	expect(inputsOf(`${START}ab${REPLY}cd${END}`)).toEqual([{reply: 'status'}, {name: 'paste', text: 'abcd'}]);
});

test('a paste that is enormous is cut, and one that never ends does not swallow the keyboard', () => {
	expect(inputsOf(START, 'a\x1b'.repeat(50_000), END)[0].text).toHaveLength(MAX_PASTE_LENGTH);
	expect(namesOf(`${START}abc`, SILENCE, 'y')).toBe('paste y');
});

test('any cutting into chunks gives the same keys, and none but a paste holds a control character', () => {
	const piece = fc.oneof(
		fc.constantFrom('\x1b', '\x1b[', '[', 'O', 'A', '1', ';', '~', ' ', '\r', '\n', '\x1b[B', START, END),
		fc.constantFrom('9'.repeat(20), '\x1b[20', '\x1b]', '\x1b\\', '\x07', 'M', 'u', '$', '\u009B', '😀'),
		fc.string({unit: fc.oneof(fc.string({unit: 'binary-ascii'}), fc.string({unit: 'binary'})), maxLength: 1}),
	);
	const property = fc.property(fc.array(piece, {maxLength: 20}), fc.infiniteStream(fc.boolean()), (pieces, cuts) => {
		const input = pieces.join('');
		const chunks = [''];
		for (const character of input) chunks.push(cuts.next().value ? character : chunks.pop() + character);
		const inputs = inputsOf(input);
		expect(inputsOf(...chunks)).toEqual(inputs);
		expect(inputs.filter(({name, text = ''}) => name !== 'paste' && /\p{Cc}/u.test(name + text))).toEqual([]);
	});
	fc.assert(property, {seed: 1, numRuns: 2000});
});
