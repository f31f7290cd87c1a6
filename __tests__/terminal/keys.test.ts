import {expect, test} from '@jest/globals';
import fc from 'fast-check';
import {KeySplitter, MAX_PASTE_LENGTH, STATUS_REPLY} from '../../source/terminal/keys.js';

const [START, END, REPLY] = ['\x1b[200~', '\x1b[201~', '\x1b[0n'];
const SILENCE = undefined;

function keysOf(...chunks: (string | undefined)[]) {
	const splitter = new KeySplitter();
	return [...chunks, SILENCE].flatMap(chunk => (chunk === SILENCE ? splitter.flush() : splitter.split(chunk)));
}

const namesOf = (...chunks: (string | undefined)[]) =>
	keysOf(...chunks)
		.map(key => key.name)
		.join(' ');

test.each([
	['several keys in one chunk', '\x1b[B\x1b[B1\r \t\x7f\x03', 'down down 1 enter space tab backspace ctrl-c'],
	['the dialects of terminals', '\x1bOA\x1b[1;5C\x1b[7~\x1b[5;2~\x1bOM\b', 'up right home page-up enter backspace'],
	['Enter as CR, LF or both', '\r\r\n\n', 'enter enter enter'],
	['Caps Lock and other scripts', 'YЖ界😀', 'y ж 界 😀'],
	['Esc, alone and before other keys', '\x1b\x1b[A\x1bq\x1b', 'escape up escape q escape'],
	['function keys, focus and mouse reports', '\x1bOP\x1b[[A\x1b[15~\x1b[I\x1b[<0;9;9M\u009By', 'y'],
	['a status reply among keys', `y${REPLY}n`, `y ${STATUS_REPLY} n`],
])('%s', (_, input, names) => {
	expect(namesOf(input)).toBe(names);
});

test('a text field gets the letter as it was typed', () => {
	expect(keysOf('Y')).toEqual([{name: 'y', text: 'Y'}]);
});

test('Esc waits only a moment for the rest of a sequence, and a tail that comes later is not taken for letters', () => {
	const splitter = new KeySplitter();
	expect(splitter.patience).toBeUndefined();
	expect(splitter.split('\x1b')).toEqual([]);
	expect(splitter.patience).toBeLessThan(35);
	expect(namesOf('\x1b', SILENCE, '[0n')).toBe(`escape ${STATUS_REPLY}`);
	expect(namesOf('\x1b[1;', SILENCE, 'y')).toBe('y');
});

test('a paste is one key, whatever it holds', () => {
	const text = 'q\r\x03\x1b[A界';
	expect(keysOf(`${START}${text}${END}\r`)).toEqual([{name: 'paste', text}, {name: 'enter'}]);
	expect(keysOf(`${START}ab${REPLY}cd${END}`)).toEqual([{name: STATUS_REPLY}, {name: 'paste', text: 'abcd'}]);
});

test('a paste that is enormous is cut, and one that never ends does not swallow the keyboard', () => {
	expect(keysOf(START, 'a\x1b'.repeat(50_000), END)[0].text).toHaveLength(MAX_PASTE_LENGTH);
	expect(namesOf(`${START}abc`, SILENCE, 'y')).toBe('paste y');
});

test('any cutting into chunks gives the same keys, and none but a paste holds a control character', () => {
	const piece = fc.oneof(
		fc.constantFrom('\x1b', '\x1b[', '[', 'O', 'A', '1', ';', '~', ' ', '\r', '\n', '\x1b[B', START, END, REPLY),
		fc.constantFrom('9'.repeat(20), '\x1b[20', '\x1b[0', 'n', '😀'),
		fc.string({unit: fc.oneof(fc.string({unit: 'binary-ascii'}), fc.string({unit: 'binary'})), maxLength: 1}),
	);
	const property = fc.property(fc.array(piece, {maxLength: 20}), fc.infiniteStream(fc.boolean()), (pieces, cuts) => {
		const input = pieces.join('');
		const chunks = [''];
		for (const character of input) chunks.push(cuts.next().value ? character : chunks.pop() + character);
		const keys = keysOf(input);
		const isClean = keys.every(({name, text = ''}) => name === 'paste' || !/\p{Cc}/u.test(name + text));
		return isClean && JSON.stringify(keysOf(...chunks)) === JSON.stringify(keys);
	});
	expect(fc.check(property, {seed: 1, numRuns: 2000}).counterexample).toBeNull();
});
