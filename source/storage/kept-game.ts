import type {GameName} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {sightingsIn} from './bestiary.js';
import {newId} from './game-records.js';
import type {History} from './history.js';
import {SaveEncoder} from './save-format.js';
import {hallOfFame, type Standing, standingOf} from './scores.js';
import type {Seen} from './seen.js';
import type {GameRecord, Origin} from './shapes.js';
import type {Slot} from './slot.js';

type Keeping = {readonly slot: Slot; readonly history: History; readonly seen: Seen; readonly now: () => string};

/** A session that is saved after every choice, and that moves to the history with its last. */
export class KeptGame<Name extends GameName = GameName> {
	readonly session: Session<Name>;
	readonly origin: Origin;
	readonly #ticket: GameRecord;
	readonly #keeping: Keeping;
	readonly #encoder: SaveEncoder;
	#beatsNoted = 0;
	#saved = false;
	#released = false;
	#standing: Standing | undefined;

	constructor(session: Session<Name>, ticket: GameRecord, keeping: Keeping) {
		this.session = session;
		this.origin = ticket.origin;
		this.#ticket = ticket;
		this.#keeping = keeping;
		this.#encoder = new SaveEncoder(session, ticket);
		this.store();
		session.afterEachChoice(() => this.store());
	}

	/** Whether the latest choice is on disk, as a save or in the history. */
	get saved(): boolean {
		return this.#saved;
	}

	/** There as soon as the last choice is made. */
	get standing(): Standing | undefined {
		return this.#standing;
	}

	/** Stops saving and lets another copy have the game. The save stays. */
	release(): void {
		this.#released = true;
		this.#keeping.slot.release();
	}

	private store(): void {
		if (this.#released) return;
		const time = this.#keeping.now();
		if (this.session.prompt()) this.#saved = this.#keeping.slot.write(() => this.#encoder.encode(time));
		else this.finish(time);
		const {beats} = this.session;
		this.#keeping.seen.add(sightingsIn(beats.slice(this.#beatsNoted)));
		this.#beatsNoted = beats.length;
	}

	private finish(time: string): void {
		const {slot, history} = this.#keeping;
		const {game} = this.session.setup;
		const ticket: GameRecord = history.has(this.#ticket.id)
			? {...this.#ticket, id: newId(game, time), bar: 'finishedBefore'}
			: this.#ticket;
		this.#saved = history.add(this.session, time, ticket);
		// Without its replay, the save is all that is left of the game.
		if (this.#saved) slot.clear();
		this.release();
		this.#standing = standingOf({...ticket, game, result: this.session.result()}, () =>
			hallOfFame(history.games().filter(past => past.game === game)),
		);
	}
}
