import type {GameName} from '../../domain/catalogue.js';
import {Session} from '../../domain/session.js';
import {partingLines} from '../../narration/parting.js';
import {withFeats} from '../../storage/feats.js';
import type {KeptGame, Origin, Store} from '../../storage/store.js';
import type {Launch} from '../launch.js';

export type NewGame = Omit<Extract<Launch, {kind: 'play'}>, 'kind' | 'speed'>;

/** A game on the screen. One that a bot plays is not kept. */
export type Match<Name extends GameName = GameName> = {
	readonly session: Session<Name>;
	readonly kept: KeptGame<Name> | undefined;
	readonly origin: Origin;
	readonly resumed: boolean;
	readonly bot?: string | undefined;
	readonly record?: string | undefined;
};

/** Holds the one game that is open, outside React, so that it is put away properly however the program ends. */
export class ActiveGame {
	readonly store: Store;
	/** What the player types to start Crumbfall. */
	readonly command: string;
	#open: Match | undefined;
	#latest: Match | undefined;
	readonly #problems: string[] = [];

	constructor(store: Store, command: string) {
		this.store = store;
		this.command = command;
	}

	begin({setup, origin, bot, record}: NewGame): Match {
		this.putAway();
		const session = Session.begin(withFeats(setup, bot === undefined ? origin : 'given', this.store));
		const kept = bot === undefined ? this.store.keep(session, origin) : undefined;
		return this.open({session, kept, origin, resumed: false, bot, record});
	}

	/** The latest save, if no game is named. */
	resume(named?: GameName, record?: string): Match | undefined {
		this.putAway();
		const game = this.store.saveMeant(named)?.game ?? named;
		const kept = game && this.store.resume(game);
		return kept && this.open({session: kept.session, kept, origin: kept.origin, resumed: true, record});
	}

	putAway(): void {
		const match = this.#open;
		this.#open = undefined;
		match?.kept?.release();
		if (match?.session.prompt()) this.record(match);
	}

	takeNotices(): string[] {
		return [...this.store.takeNotices(), ...this.#problems.splice(0)];
	}

	/** The lines to leave in the terminal. */
	farewell(): string[] {
		this.putAway();
		if (!this.#latest) return this.takeNotices();
		const {session, kept, origin} = this.#latest;
		const lines = partingLines(session.setup, session.result(), {
			command: this.command,
			saved: kept?.saved,
			daily: origin === 'daily',
		});
		return [...this.takeNotices(), ...lines];
	}

	private open(match: Match): Match {
		this.#open = this.#latest = match;
		match.session.afterEachChoice(() => {
			if (!match.session.prompt()) this.record(match);
		});
		return match;
	}

	private record({session, record}: Match): void {
		const problem = record === undefined ? undefined : this.store.record(session, record);
		if (problem !== undefined) this.#problems.push(problem);
	}
}
