import inquirer from 'inquirer';
import {printable} from '../domain/text.js';
import {WAKING} from '../terminal/lifetime.js';
import {Echo, type Screen} from './echo.js';
import {type Keyboard, OneLine} from './one-line.js';

type Reply = {readonly answer: string} | {readonly interrupted: boolean};

const ENDINGS = ['ExitPromptError', 'AbortPromptError'];

/** inquirer edits the answer out of sight, so that there is no symbol, colour or redrawing to stumble on. */
export async function inquire(
	question: string,
	keyboard: Keyboard,
	screen: Screen,
	signal: AbortSignal,
): Promise<Reply> {
	const input = new OneLine(keyboard);
	const echo = new Echo(screen, question);
	// inquirer drops the keys that come before its first drawing, which is when it first calls this.
	const transformer = (typed: string): string => {
		input.open();
		echo.follow(printable(typed));
		return printable(typed);
	};
	const begin = (): void => {
		input.setRawMode(true);
		echo.begin();
	};
	let waking: NodeJS.Timeout | undefined;
	// `kill %1` wakes the game only to end it. Taking the terminal from the background would stop it again.
	const askAgain = (): void => {
		clearTimeout(waking);
		waking = setTimeout(() => {
			screen.write('\r');
			begin();
		}, WAKING);
	};
	begin();
	process.on('SIGCONT', askAgain);
	try {
		const ask = inquirer.createPromptModule({input, output: echo, signal});
		const theme = {prefix: ''};
		return await ask<{answer: string}>([{type: 'input', name: 'answer', message: question, theme, transformer}]);
	} catch (error) {
		if (!(error instanceof Error) || !ENDINGS.includes(error.name)) throw error;
		return {interrupted: error.message.includes('SIGINT')};
	} finally {
		process.off('SIGCONT', askAgain);
		clearTimeout(waking);
		input.release();
		echo.close();
	}
}
