// Line mode's title screen. Each entry stands for a command line.

import {GAME_NAMES, type GameName, RULES} from '../domain/catalogue.js';
import type {Choice} from '../domain/game.js';
import {NARRATORS} from '../narration/narrators.js';
import {choose} from '../plain/choose.js';
import {keepsScores, Store, type Summary} from '../storage/store.js';
import type {Context} from './host.js';

type Entry = Choice & {readonly call?: readonly string[]};

export async function showMenu(
	{host, dialogue}: Context,
	perform: (call: readonly string[]) => Promise<unknown>,
): Promise<void> {
	const store = new Store(host.env);
	for (let heading = ['Crumbfall']; !dialogue.hasEnded; heading = ['']) {
		const entries = entriesFor(store);
		dialogue.aside.lines(store.takeNotices());
		dialogue.out.lines([...heading, ...entries.map(({label}, place) => `${place + 1}. ${label}`)]);
		const text = `What will it be? (1-${entries.length}): `;
		const id = await choose(dialogue, {id: 'menu', text, choices: entries});
		const call = entries.find(entry => entry.id === id)?.call;
		if (!call) return;
		await perform(call);
	}
}

function entriesFor(store: Store): Entry[] {
	const replay = {id: 'replay', label: 'Replay the latest game', call: ['replay', '--plain']};
	return [
		...store.saves().map(continuation),
		...GAME_NAMES.map(game => ({
			id: game,
			label: `${RULES[game].title}: ${NARRATORS[game].tagline}`,
			call: [game, '--plain'],
		})),
		...GAME_NAMES.filter(keepsScores).map(game => ({
			id: `daily ${game}`,
			label: `Today's game of ${RULES[game].title}`,
			call: [game, '--daily', '--plain'],
		})),
		...(store.history().length > 0 ? [replay] : []),
		{id: 'scores', label: 'Scores and history', call: ['scores']},
		{id: 'quit', label: 'Quit', words: ['q', 'exit']},
	];
}

function continuation<Name extends GameName>({game, result}: Summary<Name>): Entry {
	return {
		id: `resume ${game}`,
		label: `Continue ${RULES[game].title}: ${NARRATORS[game].summary(result)}`,
		words: ['resume', 'continue'],
		call: ['resume', game, '--plain'],
	};
}
