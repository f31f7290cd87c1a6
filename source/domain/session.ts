import {type BeatOf, type EventOf, type GameName, type Games, type ResultOf, RULES, type ViewOf} from './catalogue.js';
import {type DiceState, SeededDice} from './dice.js';
import type {Game, Prompt} from './game.js';
import {beatsFrom, beatsOf, type Recording, type Setup} from './recording.js';
import {seedFor} from './seed.js';

export type SessionState<Name extends GameName = GameName> = {
	readonly dice: DiceState;
	readonly state: Games[Name]['state'];
	readonly recording: Recording<Name>;
};

/** A game with its dice and its recording: what every front end plays, and what a save holds. */
export class Session<Name extends GameName = GameName> {
	readonly #game: Game<Games[Name]>;
	readonly #dice: SeededDice;
	readonly #head: Recording<Name>;
	readonly #choices: string[];
	readonly #events: (readonly EventOf<Name>[])[];
	readonly #beats: BeatOf<Name>[];
	readonly #listeners: (() => void)[] = [];

	private constructor(game: Game<Games[Name]>, dice: SeededDice, recording: Recording<Name>) {
		this.#game = game;
		this.#dice = dice;
		this.#head = recording;
		this.#choices = [...recording.choices];
		this.#events = [...recording.events];
		this.#beats = beatsOf(recording);
	}

	static begin<Name extends GameName>({game: name, seed: given, options}: Setup<Name>): Session<Name> {
		const seed = seedFor(name, given);
		const rules = RULES[name];
		const dice = new SeededDice(seed);
		const game = rules.create(options, dice);
		const head = {game: name, seed, options, rulesVersion: rules.version, opening: game.view()};
		return new Session(game, dice, {...head, choices: [], events: [game.start()]});
	}

	static restore<Name extends GameName>({dice, state, recording}: SessionState<Name>): Session<Name> {
		const restoredDice = SeededDice.restore(dice);
		return new Session(RULES[recording.game].restore(state, restoredDice, recording.options), restoredDice, recording);
	}

	get setup(): Setup<Name> {
		const {game, seed, options} = this.#head;
		return {game, seed, options};
	}

	/** Everything that has happened, from the opening on. */
	get beats(): readonly BeatOf<Name>[] {
		return this.#beats;
	}

	prompt(): Prompt | undefined {
		return this.#game.prompt();
	}

	view(): ViewOf<Name> {
		return this.#game.view();
	}

	result(): ResultOf<Name> {
		return this.#game.result();
	}

	choose(id: string): BeatOf<Name>[] {
		const before = this.#beats.at(-1)?.after ?? this.#head.opening;
		const events = this.#game.choose(id);
		const beats = beatsFrom(this.#head.game, before, events, this.#beats.length);
		this.#choices.push(id);
		this.#events.push(events);
		this.#beats.push(...beats);
		for (const listener of this.#listeners) listener();
		return beats;
	}

	/** The listener hears of a choice before anyone sees its outcome, so it is the place to save. */
	afterEachChoice(listener: () => void): void {
		this.#listeners.push(listener);
	}

	recording(): Recording<Name> {
		return {...this.#head, choices: [...this.#choices], events: [...this.#events]};
	}

	snapshot(): SessionState<Name> {
		return {dice: this.#dice.snapshot(), state: this.#game.state(), recording: this.recording()};
	}
}
