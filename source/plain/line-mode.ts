import type {GameName, ViewOf} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import {choiceMeant} from '../domain/prompter.js';
import type {Setup} from '../domain/recording.js';
import {NARRATORS} from '../narration/narrators.js';
import {seedLine} from '../narration/parting.js';
import type {Dialogue} from './dialogue.js';
import {choicesInWords, HELP_HINT, inquiryMeant} from './inquiries.js';
import type {GameInterface} from './mode.js';

/** A question that says how to answer it does so in brackets, as in `(y/n): `. */
const EXPLAINS_ITSELF = /\): $/;

export function lineMode<Name extends GameName>(
	setup: Setup<Name>,
	dialogue: Dialogue,
	showsOdds = false,
): GameInterface<Name> {
	const narrator = NARRATORS[setup.game];
	const {out, aside} = dialogue;
	const asked = new Set<string>();
	let lastAsked: string | undefined;
	let answer = '';

	/** Says once what a newcomer needs, ahead of the choices so that those stay next to the question. */
	function introduce({id}: Prompt, view: ViewOf<Name>): void {
		if (asked.has(id)) return;
		const hints = [narrator.tip?.(id, view), asked.size === 0 ? HELP_HINT : undefined];
		aside.lines(hints.filter(hint => hint !== undefined));
		asked.add(id);
	}

	return {
		open({view, resumed}) {
			aside.lines([seedLine(setup)]);
			if (resumed) out.lines(narrator.status(view));
		},

		tell(beats) {
			out.lines(beats.flatMap(beat => narrator.transcript(beat)));
		},

		async ask(session, prompt, complaint) {
			if (complaint === undefined) {
				if (dialogue.onTerminal) introduce(prompt, session.view());
				const again = prompt.id === lastAsked;
				if (!EXPLAINS_ITSELF.test(prompt.text)) out.lines(choicesInWords({session, prompt, showsOdds}, again));
				lastAsked = prompt.id;
			} else {
				out.lines([`${narrator.refusal?.(answer, session.view()) ?? complaint} ${HELP_HINT}`]);
			}
			for (;;) {
				answer = await dialogue.ask(prompt.text);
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
}
