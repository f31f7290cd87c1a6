import {expect, test} from '@jest/globals';
import {InputSplitter, MAX_PASTE_LENGTH} from '../../../source/terminal/input-splitter.js';
import {edited} from '../../../source/ui/input/line-edit.js';

/** A bar stands for the cursor. */
function afterTyping(text: string, bytes: string) {
	const [before, after] = text.split('|');
	const line = new InputSplitter().split(bytes).reduce((line, key) => edited(line, key) ?? line, {before, after});
	return `${line.before}|${line.after}`;
}

test.each([
	['Left, and a letter', 'my-sed|', '\x1b[De', 'my-see|d'],
	['Home and End', 'b|c', '\x1b[Ha\x1b[Fd', 'abcd|'],
	['Ctrl-A and Ctrl-E', 'b|c', '\x01a\x05d', 'abcd|'],
	['Delete', 'my|-seed', '\x1b[3~', 'my|seed'],
	['Delete and Right at the end', 'seed|', '\x1b[3~\x1b[C', 'seed|'],
	['Backspace and Left at the start', '|seed', '\x7f\x1b[D', '|seed'],
	['Alt-Backspace', 'a my-seed-|x', '\x1b\x7f', 'a my-|x'],
	['Ctrl-W', 'a my-seed |x', '\x17', 'a |x'],
	['Ctrl-U', 'my|seed', '\x15', '|seed'],
	['Ctrl-K', 'my|seed', '\x0b', 'my|'],
	['Ctrl-Left, twice', 'one two-три|', '\x1b[1;5D\x1b[1;5D', 'one |two-три'],
	['Alt-F and Alt-D', '|one two three', '\x1bf\x1bd', 'one| three'],
	['whole characters', 'ae\u0301👩‍👩‍👧|🇳🇴b', '\x7f\x7f\x1b[3~', 'a|b'],
	['a paste', 'a|d', '\x1b[200~b\tc\r\n\x1b[201~', 'ab c|d'],
	['keys that do not edit', 'a|b', '\x1b[A\x1bq\x1bOP\t', 'a|b'],
])('%s', (_, text, bytes, expected) => {
	expect(afterTyping(text, bytes)).toBe(expected);
});

test('a full line takes no more, and loses nothing', () => {
	const full = `|${'a'.repeat(MAX_PASTE_LENGTH)}`;
	expect(afterTyping(full, 'b')).toBe(full);
});
