import {botFor} from '../../source/analysis/player-bot.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';

/** A seated game that a bot has played up to the first view of which `isThere` holds, or to its end. */
export function seatedAt(game, isThere = () => true, {seed = 'crumb', bot = 'best', ...options} = {}) {
	const session = Session.begin({game, seed, options: {...RULES[game].defaults, ...options}});
	const choose = botFor(session, bot);
	while (session.prompt() && !isThere(session.view())) session.choose(choose(session.prompt()));
	return session;
}

export const atStep = step => view => view.step === step;
export const atEnd = () => false;
export const idsOf = game => game.prompt().choices.map(({id}) => id);
