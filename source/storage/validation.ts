// Holds a stored game to the checks that come with its rules. Each function throws the reason for a refusal.

import {type GameName, type ResultOf, RULES, type ViewOf} from '../domain/catalogue.js';
import {SeededDice} from '../domain/dice.js';
import type {Recording, Setup} from '../domain/recording.js';
import type {Session} from '../domain/session.js';
import {firstDifference} from './json.js';
import {quietly} from './problems.js';

export function assertResumable<Name extends GameName>(session: Session<Name>): void {
	const {game} = session.setup;
	assertSound(game, session.view());
	if (RULES[game].validation.canGoOn?.(session.snapshot().state) === false) {
		throw new Error('play cannot go on from its position');
	}
}

/** Every event must fit the game as those before it left it. It keeps no view but the last, which it returns. */
export function assertSensible<Name extends GameName>({game, opening, events}: Recording<Name>): ViewOf<Name> {
	const rules = RULES[game];
	assertSound(game, opening);
	let before = opening;
	for (const [index, event] of events.flatMap(step => step).entries()) {
		const view = before;
		const after = quietly(() => rules.reduce(view, event));
		if (!after || !rules.validation.isSound(after) || !rules.validation.fits({event, before, after, index})) {
			throw new Error(`event ${index + 1} (${event.type}) does not fit the game before it`);
		}
		before = after;
	}
	return before;
}

export function assertResultFits<Name extends GameName>(game: Name, result: ResultOf<Name>, view: ViewOf<Name>): void {
	const field = firstDifference(RULES[game].validation.resultAt(view), result, 'result');
	if (field !== undefined) throw new Error(`${field} is not what its events come to`);
}

/** Plays the choices again, which no edit of the events or of the result can survive. */
export function assertEarned<Name extends GameName>(
	{game, seed, options}: Setup<Name>,
	choices: readonly string[],
	result: ResultOf<Name>,
): void {
	const played = RULES[game].create(options, new SeededDice(seed));
	played.start();
	for (const id of choices) played.choose(id);
	const field = firstDifference(result, played.result(), 'result');
	if (field !== undefined) throw new Error(`${field} is not what its seed and choices come to`);
}

function assertSound<Name extends GameName>(game: Name, view: ViewOf<Name>): void {
	if (!RULES[game].validation.isSound(view)) throw new Error('it holds a position that no game can reach');
}
