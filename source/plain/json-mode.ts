import {LINE_TOO_LONG} from './dialogue.js';
import type {Mode} from './mode.js';
import {TOO_LONG} from './read-lines.js';

/** Lines and fields are only ever added, so this stays as it is. */
const PROTOCOL = 1;

export const jsonMode: Mode = ({game, seed, options}, dialogue) => {
	const {out} = dialogue;
	return {
		open({view, resumed}) {
			out.json({type: 'start', protocol: PROTOCOL, game, seed, options, resumed, view: withoutContent(view)});
		},

		tell(beats) {
			for (const {event} of beats) out.json(event);
		},

		async ask(session, prompt, complaint) {
			const choices = prompt.choices.map(({id, label}) => ({id, label}));
			for (let message = complaint; ; message = LINE_TOO_LONG) {
				if (message !== undefined) out.json({type: 'error', message});
				out.json({
					type: 'prompt',
					id: prompt.id,
					seat: prompt.seat,
					text: prompt.text,
					choices,
					default: prompt.default,
					view: withoutContent(session.view()),
				});
				await out.flushed();
				const answer = await dialogue.readLine();
				if (answer !== TOO_LONG) return answer;
			}
		},

		overhear(prompt, id) {
			out.json({type: 'choice', prompt: prompt.id, seat: prompt.seat, id});
		},

		close(result) {
			out.json({type: 'result', ...result});
		},
	};
};

/** A game's content is large and never changes, so it is sent once, among the options. */
function withoutContent(view: object): object {
	return {...view, content: undefined};
}
