import {type BeatOf, type EventOf, type GameName, type OptionsOf, RULES, type ViewOf} from './catalogue.js';

/** All that is needed to start a game. */
export type Setup<Name extends GameName = GameName> = {
	readonly game: Name;
	readonly seed: string;
	readonly options: OptionsOf<Name>;
};

/** A game as it was played. The choices let it be verified; the view and events let it be watched under any rules. */
export type Recording<Name extends GameName = GameName> = Setup<Name> & {
	readonly rulesVersion: number;
	readonly opening: ViewOf<Name>;
	readonly choices: readonly string[];
	/** The opening events, then those of each choice. */
	readonly events: readonly (readonly EventOf<Name>[])[];
};

/** Folds events over a view, numbering them from `firstIndex`. */
export function beatsFrom<Name extends GameName>(
	game: Name,
	view: ViewOf<Name>,
	events: readonly EventOf<Name>[],
	firstIndex = 0,
): BeatOf<Name>[] {
	let after = view;
	return events.map((event, offset) => {
		const before = after;
		after = RULES[game].reduce(before, event);
		return {event, before, after, index: firstIndex + offset};
	});
}

export function beatsOf<Name extends GameName>({game, opening, events}: Recording<Name>): BeatOf<Name>[] {
	return beatsFrom(
		game,
		opening,
		events.flatMap(step => step),
	);
}
