import {PassThrough} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {expect, test} from '@jest/globals';
import {editLine} from '../../source/plain/line-editor.js';

const QUESTION = 'Which way? ';

/** Presses the keys one by one, and gives the answer with all that reached the screen. */
async function answerWith(keys: readonly string[], columns = 80) {
	const keyboard = new PassThrough();
	const screen = Object.assign(new PassThrough({encoding: 'utf8'}), {columns});
	const reply = editLine(QUESTION, keyboard, screen, new AbortController().signal);
	for (const key of [...keys, '\r']) {
		keyboard.write(key);
		while (keyboard.readableLength > 0) await setImmediate();
		await setImmediate();
		await setImmediate();
	}
	return {...(await reply), written: screen.read()};
}

test('the question is written once, and each key once, with no escape code', async () => {
	expect(await answerWith([...'go on'])).toEqual({answer: 'go on', written: `${QUESTION}go on\n`});
});

test('Backspace wipes only its own character, however wide', async () => {
	expect(await answerWith(['a', '日', '\x7f'])).toEqual({answer: 'a', written: `${QUESTION}a日\x1b[2D\x1b[0J\n`});
});

test('Backspace goes back over the end of a row', async () => {
	const {written} = await answerWith(['a', '\x7f'], QUESTION.length + 1);
	expect(written).toBe(`${QUESTION}a \b\x1b[${QUESTION.length}C\x1b[1A\x1b[0J\n`);
});
