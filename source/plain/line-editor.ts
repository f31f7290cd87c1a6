import inquirer from 'inquirer';
import {printable} from '../domain/text.js';
import {WAKING} from '../terminal/lifetime.js';
import {Echo, type TerminalOutput} from './echo.js';
import {OneLine, type TerminalInput} from './one-line.js';

type Reply = {readonly answer: string} | {readonly interrupted: boolean};

/** Whether inquirer threw this because of Ctrl-C, Ctrl-D or its signal. */
export function isGivingUp(error: unknown): error is Error {
	return error instanceof Error && ['ExitPromptError', 'AbortPromptError'].includes(error.name);
}

/** inquirer owns raw mode, the editing keys, Ctrl-C and Ctrl-D. It draws out of sight, for a screen reader's sake. */
export async function editLine(
	question: string,
	keyboard: TerminalInput,
	screen: TerminalOutput,
	signal: AbortSignal,
): Promise<Reply> {
	const input = new OneLine(keyboard);
	const echo = new Echo(screen, question);
	// inquirer first calls this when it has taken the terminal and is listening. It would drop any earlier keys.
	const transformer = (typed: string): string => {
		if (!input.isOpen) {
			echo.begin();
			input.open();
		}
		echo.follow(printable(typed));
		return printable(typed);
	};
	let waking: NodeJS.Timeout | undefined;
	// `kill %1` wakes the game only to end it. Taking the terminal from the background would stop it again.
	const askAgain = (): void => {
		clearTimeout(waking);
		waking = setTimeout(() => {
			input.setRawMode(true);
			screen.write('\r');
			echo.begin();
		}, WAKING);
	};
	process.on('SIGCONT', askAgain);
	try {
		const ask = inquirer.createPromptModule({input, output: echo, signal});
		return await ask<{answer: string}>([{type: 'input', name: 'answer', message: '', transformer}]);
	} catch (error) {
		if (!isGivingUp(error)) throw error;
		return {interrupted: error.message.includes('SIGINT')};
	} finally {
		process.off('SIGCONT', askAgain);
		clearTimeout(waking);
		input.release();
		echo.close();
	}
}
