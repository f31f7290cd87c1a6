import type {Writable} from 'node:stream';
import inquirer from 'inquirer';
import {printable} from '../domain/text.js';
import {type Keyboard, OneLine} from './one-line.js';

type Reply = {readonly answer: string} | {readonly interrupted: boolean};

const ENDINGS = ['ExitPromptError', 'AbortPromptError'];

/** Asks in the question's very words, with no symbol or colour for a screen reader to stumble on. */
export async function inquire(
	question: string,
	keyboard: Keyboard,
	output: Writable,
	signal: AbortSignal,
): Promise<Reply> {
	// inquirer always puts a space after its prefix, so the first word takes the prefix's place.
	const [prefix = '', ...words] = question.trimEnd().split(' ');
	const theme = {prefix, style: {message: printable}};
	const input = new OneLine(keyboard);
	// inquirer drops the keys that come before it has drawn the question, which is when it first calls this.
	const transformer = (typed: string): string => {
		input.open();
		return printable(typed);
	};
	const askAgain = (): void => {
		input.setRawMode(true);
		output.write(`\r${question}`);
	};
	process.on('SIGCONT', askAgain);
	try {
		const ask = inquirer.createPromptModule({input, output, signal});
		return await ask<{answer: string}>([{type: 'input', name: 'answer', message: words.join(' '), theme, transformer}]);
	} catch (error) {
		if (!(error instanceof Error) || !ENDINGS.includes(error.name)) throw error;
		return {interrupted: error.message.includes('SIGINT')};
	} finally {
		process.off('SIGCONT', askAgain);
		input.release();
	}
}
