// Questions that belong to no game. Each throws `InputEnded` if the input ends, or the player quits.

import type {Choice, Prompt} from '../domain/game.js';
import {askUntilUnderstood, choiceMeant} from '../domain/prompter.js';
import {folded} from '../domain/text.js';
import {capitalised} from '../domain/words.js';
import {type Dialogue, InputEnded} from './dialogue.js';
import {HELP_WORDS, QUIT_WORDS} from './inquiries.js';

export type OpenQuestion = {
	readonly text: string;
	readonly help: string;
	problem(answer: string): string | undefined;
};

/** Resolves to the id of the choice. */
export async function choose(dialogue: Dialogue, prompt: Prompt): Promise<string> {
	const ask = async (_prompt: Prompt, complaint?: string): Promise<string> => {
		if (complaint !== undefined) dialogue.out.lines([complaint]);
		return answerTo(dialogue, prompt.text, numbered(prompt), answer => choiceMeant(prompt, answer) !== undefined);
	};
	return askUntilUnderstood({ask}, prompt);
}

/** A `heading` is read out before its choice. */
export type ListedChoice = Choice & {readonly heading?: string};
type List = Omit<Prompt, 'choices'> & {readonly choices: readonly ListedChoice[]};

/** Reads out the choices, and asks for one by its number. */
export async function chooseFromList(dialogue: Dialogue, prompt: List): Promise<string> {
	const usual = prompt.choices.findIndex(({id}) => id === prompt.default);
	const answers = `1 to ${prompt.choices.length}${usual === -1 ? '' : `, or Enter for ${usual + 1}`}`;
	dialogue.out.lines(numbered(prompt));
	return choose(dialogue, {...prompt, text: `${prompt.text} (${answers}): `});
}

/** Resolves to an answer that has no problem, or to an empty one. */
export async function askOpenly(dialogue: Dialogue, question: OpenQuestion): Promise<string> {
	for (;;) {
		const answer = (await answerTo(dialogue, question.text, [question.help])).trim();
		const problem = answer === '' ? undefined : question.problem(answer);
		if (problem === undefined) return answer;
		dialogue.out.lines([`${capitalised(problem)}.`]);
	}
}

async function answerTo(
	dialogue: Dialogue,
	question: string,
	help: readonly string[],
	isChoice?: (answer: string) => boolean,
): Promise<string> {
	for (;;) {
		const answer = await dialogue.ask(question);
		if (isChoice?.(answer)) return answer;
		if (QUIT_WORDS.includes(folded(answer))) throw new InputEnded();
		if (!HELP_WORDS.includes(folded(answer))) return answer;
		dialogue.out.lines(help);
	}
}

function numbered({choices}: List): string[] {
	return choices.flatMap(({label, heading}, place) => [...(heading ? ['', heading] : []), `${place + 1}. ${label}.`]);
}
