import {choiceMeant} from '../domain/prompter.js';
import {NARRATORS} from '../narration/narrators.js';
import {seedLine} from '../narration/parting.js';
import {choicesInWords, HELP_HINT, inquiryMeant} from './inquiries.js';
import type {Mode} from './mode.js';

/** A question that says how to answer it does so in brackets, as in `(y/n): `. */
const EXPLAINS_ITSELF = /\): $/;

export const lineMode: Mode = (setup, dialogue, showsOdds = false) => {
	const narrator = NARRATORS[setup.game];
	const {out, aside} = dialogue;
	let lastAsked: string | undefined;
	return {
		open({view, resumed}) {
			aside.lines([seedLine(setup)]);
			if (resumed) out.lines(narrator.status(view));
		},

		tell(beats) {
			out.lines(beats.flatMap(beat => narrator.transcript(beat)));
		},

		async ask(session, prompt, complaint) {
			if (complaint !== undefined) out.lines([`${complaint} ${HELP_HINT}`]);
			else if (!EXPLAINS_ITSELF.test(prompt.text))
				out.lines(choicesInWords({session, prompt, showsOdds}, prompt.id === lastAsked));
			if (dialogue.onTerminal && lastAsked === undefined) aside.lines([HELP_HINT]);
			lastAsked = prompt.id;
			for (;;) {
				const answer = await dialogue.ask(prompt.text);
				const inquiry = choiceMeant(prompt, answer) ? undefined : inquiryMeant(answer);
				if (!inquiry) return answer;
				out.lines(inquiry.reply({session, prompt, showsOdds}));
			}
		},

		overhear(prompt, id) {
			out.lines([prompt.text + id]);
		},

		close(result) {
			out.lines(narrator.closing(result));
		},
	};
};
