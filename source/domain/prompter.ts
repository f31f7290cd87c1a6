import type {Choice, Prompt} from './game.js';
import {folded, quoted} from './text.js';
import {listed} from './words.js';

/** Whoever plays through questions and answers: a person at a line, a program or a test. */
export type Prompter<Event = unknown> = {
	/** `complaint` says what was wrong with the last answer, when the same prompt comes again. */
	ask(prompt: Prompt, complaint?: string): Promise<string>;
	tell(events: readonly Event[]): void;
};

type Playable<Event> = {prompt(): Prompt | undefined; choose(id: string): readonly Event[]};

const MOST_CHOICES_LISTED = 12;

/** Plays a started game to its end. */
export async function drive<Event>(game: Playable<Event>, prompter: Prompter<Event>): Promise<void> {
	for (let prompt = game.prompt(); prompt; prompt = game.prompt()) {
		prompter.tell(game.choose(await askUntilUnderstood(prompter, prompt)));
	}
}

export async function askUntilUnderstood(prompter: Pick<Prompter, 'ask'>, prompt: Prompt): Promise<string> {
	let answer = await prompter.ask(prompt);
	for (;;) {
		const choice = choiceMeant(prompt, answer);
		if (choice) return choice.id;
		answer = await prompter.ask(prompt, complaintAbout(prompt, answer));
	}
}

/** Reads an answer as a choice's id, word, label or number, in that order. An empty answer takes the default. */
export function choiceMeant({choices, default: fallback}: Prompt, answer: string): Choice | undefined {
	const said = folded(answer) || fallback;
	if (said === undefined) return undefined;
	return (
		choices.find(choice => choice.id === said) ??
		choices.find(choice => choice.words?.includes(said)) ??
		choices.find(choice => folded(choice.label) === said) ??
		(/^\d+$/.test(said) ? choices[Number(said) - 1] : undefined)
	);
}

function complaintAbout({choices}: Prompt, answer: string): string {
	const ids = choices.slice(0, MOST_CHOICES_LISTED).map(choice => choice.id);
	const advice = `Answer ${listed(choices.length > MOST_CHOICES_LISTED ? [...ids, 'the like'] : ids, 'or')}.`;
	return folded(answer) === '' ? advice : `${quoted(answer.trim())} is not one of the choices. ${advice}`;
}
