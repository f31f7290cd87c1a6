import type {Prompt} from '../domain/game.js';
import {askUntilUnderstood} from '../domain/prompter.js';
import type {Dialogue} from './dialogue.js';

/** Asks a question that belongs to no game, and resolves to the id of the choice. Throws `InputEnded`. */
export async function choose(dialogue: Dialogue, prompt: Prompt): Promise<string> {
	const ask = async (_prompt: Prompt, complaint?: string): Promise<string> => {
		if (complaint !== undefined) dialogue.out.lines([complaint]);
		return dialogue.ask(prompt.text);
	};
	return askUntilUnderstood({ask}, prompt);
}
