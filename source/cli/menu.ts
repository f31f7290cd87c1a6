// Line mode's title screen. Each entry stands for a command line.

import {type MainGame, RULES} from '../domain/catalogue.js';
import {NARRATORS} from '../narration/narrators.js';
import {gameInWords} from '../narration/parting.js';
import {chooseFromList, type ListedChoice} from '../plain/choose.js';
import {QUIT_WORDS} from '../plain/inquiries.js';
import {keepsScores, Store, type Summary} from '../storage/store.js';
import type {Context} from './runtime.js';
import {FIRST_GAMES, LATER_GAMES, setUp} from './set-up.js';

/** Without a call, it leaves the menu. */
type Entry = ListedChoice & {readonly call?: readonly string[] | typeof setUp};

export async function showMenu(
	context: Context,
	perform: (call: readonly string[]) => Promise<unknown>,
): Promise<void> {
	const {runtime, dialogue} = context;
	const store = new Store(runtime.env);
	for (let heading = ['Crumbfall']; !dialogue.hasEnded; heading = ['', 'The menu']) {
		const entries = entriesFor(store);
		dialogue.aside.lines(store.takeNotices());
		dialogue.out.lines(heading);
		const id = await chooseFromList(dialogue, {id: 'menu', text: 'What will it be?', choices: entries});
		const call = entries.find(entry => entry.id === id)?.call;
		if (!call) return;
		await perform(typeof call === 'function' ? await call(context) : call);
	}
}

function entriesFor(store: Store): Entry[] {
	const replay = {id: 'replay', label: 'Replay the latest game', call: ['replay', '--plain']};
	return [
		...store.saves().map(continuation),
		...gameEntries(FIRST_GAMES),
		...(store.history().length > 0 ? [replay] : []),
		{id: 'scores', label: 'Scores and history', call: ['scores']},
		{id: 'setup', label: 'Set up a game: who plays, knight, difficulty, clans, names or seed', call: setUp},
		{id: 'quit', label: 'Quit', words: QUIT_WORDS},
		...gameEntries(LATER_GAMES).map((entry, place) => (place === 0 ? {...entry, heading: 'More to play:'} : entry)),
	];
}

function gameEntries(games: readonly MainGame[]): Entry[] {
	return [
		...games.map(game => ({
			id: game,
			label: `${RULES[game].title}: ${NARRATORS[game].tagline}`,
			call: [game, '--plain'],
		})),
		...games.filter(keepsScores).map(game => ({
			id: `daily ${game}`,
			label: `Today's game of ${RULES[game].title}`,
			call: [game, '--daily', '--plain'],
		})),
	];
}

function continuation(save: Summary): Entry {
	const {game} = save;
	return {
		id: `resume ${game}`,
		label: `Continue ${gameInWords(save)}`,
		words: ['resume', 'continue'],
		// A war has only pacing prompts, so it would run to its end unasked.
		call: ['resume', game, '--plain', ...(game === 'clans' ? ['--step'] : [])],
	};
}
