import type {GameName} from '../../domain/catalogue.js';
import type {DialogQuestion} from '../parts/dialog.js';
import type {Match} from '../shell/active-game.js';

/** Wraps a way out of a game, so that it asks first if the game would be lost. */
export function leaving<Name extends GameName>(
	{session, kept}: Match<Name>,
	ask: (question: DialogQuestion) => void,
): (leave: () => void) => () => void {
	const warning = (leave: () => void): DialogQuestion => ({
		title: 'This game is not saved',
		text: ['If you leave now, you cannot come back to it.'],
		items: [
			{id: 'stay', label: 'Stay', pick: () => undefined},
			{id: 'leave', label: 'Leave it', pick: leave},
		],
	});
	return leave => () => (kept?.saved === false && session.prompt() ? ask(warning(leave)) : leave());
}
