import type {Readable, Writable} from 'node:stream';
import inquirer from 'inquirer';
import {printable} from '../domain/text.js';

type Reply = {readonly answer: string} | {readonly interrupted: boolean};

/** Asks in the question's very words, with no symbol or colour for a screen reader to stumble on. */
export async function inquire(question: string, input: Readable, output: Writable): Promise<Reply> {
	// inquirer always puts a space after its prefix, so the first word takes the prefix's place.
	const [prefix = '', ...words] = question.trimEnd().split(' ');
	const theme = {prefix, style: {message: printable}};
	// After Ctrl-Z and `fg`, readline leaves its input paused.
	const readOn = (): void => void setImmediate(() => input.resume());
	process.on('SIGCONT', readOn);
	try {
		const ask = inquirer.createPromptModule({input, output});
		return await ask<{answer: string}>([
			{type: 'input', name: 'answer', message: words.join(' '), theme, transformer: printable},
		]);
	} catch (error) {
		if (!(error instanceof Error) || error.name !== 'ExitPromptError') throw error;
		return {interrupted: error.message.includes('SIGINT')};
	} finally {
		process.off('SIGCONT', readOn);
	}
}
