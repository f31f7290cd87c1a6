// Starts or resumes a game outside the full screen, and decides what is stored of it.

import {botFor} from '../analysis/player-bot.js';
import {type GameName, RULES} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import {Session} from '../domain/session.js';
import {NARRATORS} from '../narration/narrators.js';
import {choose} from '../plain/choose.js';
import type {Dialogue} from '../plain/dialogue.js';
import {withFeats} from '../storage/feats.js';
import {keepsScores, Store, type Summary} from '../storage/store.js';
import {LineSession} from './line-session.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

const REPLACE: Prompt = {
	id: 'replace',
	text: 'Replace it? (y = start anew, n = leave it, r = resume it): ',
	choices: [
		{id: 'y', label: 'Start anew', words: ['yes']},
		{id: 'n', label: 'Leave it', words: ['no', 'q', 'quit']},
		{id: 'r', label: 'Resume it', words: ['resume', 'continue']},
	],
};

export async function playPlainly(request: Request<'play' | 'resume'>, context: Context): Promise<void> {
	const store = new Store(context.runtime.env);
	const lineSession = new LineSession(request, context, store);
	try {
		await (request.kind === 'play'
			? startAnew(request, context.dialogue, store, lineSession)
			: lineSession.resume(request.game));
	} finally {
		lineSession.tellNotices();
	}
}

async function startAnew(
	{setup, origin, bot, manner}: Request<'play'>,
	dialogue: Dialogue,
	store: Store,
	lineSession: LineSession,
): Promise<void> {
	const {game} = setup;
	const isKept = bot === undefined && !manner.json && dialogue.onTerminal;
	const session = Session.begin(isKept ? withFeats(setup, origin, store) : setup);
	const daily = origin === 'daily';
	if (bot !== undefined) return lineSession.play(session, {bot: botFor(session, bot)});
	if (!isKept) return lineSession.play(session, {daily});

	const save = store.saveOf(game);
	lineSession.tellNotices();
	const answer = save ? await askToReplace(save, dialogue) : 'y';
	if (answer === 'r') return lineSession.resume(game);
	if (answer === 'n') return;
	if (daily && keepsScores(game) && store.hasTriedDaily(game)) {
		dialogue.aside.lines(["You have tried today's game already, so this attempt will not rank."]);
	}
	return lineSession.play(session, {daily, keep: () => store.keep(session, origin)});
}

async function askToReplace<Name extends GameName>({game, result}: Summary<Name>, dialogue: Dialogue): Promise<string> {
	dialogue.out.lines([`${RULES[game].title} has a saved game: ${NARRATORS[game].summary(result)}.`]);
	return choose(dialogue, REPLACE);
}
