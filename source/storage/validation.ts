// Holds a stored game to the checks that come with its rules. Each function throws the reason for a refusal.

import {type GameName, type ResultOf, RULES, type ViewOf} from '../domain/catalogue.js';
import type {Recording} from '../domain/recording.js';
import type {Session} from '../domain/session.js';
import {quietly} from './problems.js';

export function assertResumable<Name extends GameName>(session: Session<Name>): void {
	const {game} = session.setup;
	assertSound(game, session.view());
	if (RULES[game].validation.canGoOn?.(session.snapshot().state) === false) {
		throw new Error('play cannot go on from its position');
	}
}

/** Every event must fit the game as those before it left it, and the result must fit the end. It keeps no views. */
export function assertSensible<Name extends GameName>(
	{game, opening, events}: Recording<Name>,
	result: ResultOf<Name>,
): void {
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
	const field = firstDifference(rules.validation.resultAt(before), result);
	if (field !== undefined) throw new Error(`result.${field} is not what its events come to`);
}

function assertSound<Name extends GameName>(game: Name, view: ViewOf<Name>): void {
	if (!RULES[game].validation.isSound(view)) throw new Error('it holds a position that no game can reach');
}

/** The name of the first field of `part` that `whole` does not share. */
function firstDifference(part: object, whole: object): string | undefined {
	const values = new Map(Object.entries(whole));
	return Object.entries(part).find(
		([field, value]) => JSON.stringify(value) !== JSON.stringify(values.get(field)),
	)?.[0];
}
