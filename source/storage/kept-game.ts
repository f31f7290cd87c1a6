import type {GameName} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {markAttempt, newId} from './game-records.js';
import type {History} from './history.js';
import type {Notices} from './notices.js';
import {SaveEncoder} from './save-format.js';
import {hallOfFame, type Standing, standingOf} from './scores.js';
import {type Seen, sightingsIn} from './seen.js';
import type {GameRecord, Origin} from './shapes.js';
import type {Slot} from './slot.js';

type Storage = {
	readonly home: string;
	readonly slot: Slot;
	readonly history: History;
	readonly seen: Seen;
	readonly notices: Notices;
	readonly now: () => string;
};

/** A session that is saved after every choice, and that moves to the history with its last. */
export class KeptGame<Name extends GameName = GameName> {
	readonly session: Session<Name>;
	readonly origin: Origin;
	readonly #record: GameRecord;
	readonly #storage: Storage;
	readonly #encoder: SaveEncoder;
	#beatsNoted = 0;
	#saved = false;
	#released = false;
	#standing: Standing | undefined;

	constructor(session: Session<Name>, record: GameRecord, storage: Storage) {
		this.session = session;
		this.origin = record.origin;
		this.#record = record;
		this.#storage = storage;
		this.#encoder = new SaveEncoder(session, record);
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

	/** Tries once more to store what is not yet stored, then lets another copy have the game. The save stays. */
	release(): void {
		if (!this.#saved) this.store();
		this.#released = true;
		this.#storage.slot.release();
	}

	private store(): void {
		if (this.#released) return;
		const {home, slot, seen, notices, now} = this.#storage;
		const wasSaved = this.#saved;
		const time = now();
		if (this.session.prompt()) this.#saved = slot.write(() => this.#encoder.encode(time));
		else this.finish(time);
		if (this.#saved && !wasSaved) {
			markAttempt(home, this.session.setup);
			notices.savingWorks();
		}
		const {beats} = this.session;
		seen.add(sightingsIn(beats.slice(this.#beatsNoted)));
		this.#beatsNoted = beats.length;
	}

	private finish(time: string): void {
		const {slot, history} = this.#storage;
		const {game} = this.session.setup;
		const record: GameRecord = history.has(this.#record.id)
			? {...this.#record, id: newId(game, time), unranked: 'finishedBefore'}
			: this.#record;
		this.#saved = history.add(this.session, time, record);
		// Without its replay, the save is all that is left of the game.
		if (this.#saved) {
			slot.clear();
			this.release();
		}
		this.#standing = standingOf({...record, game, result: this.session.result()}, () =>
			hallOfFame(history.games().filter(past => past.game === game)),
		);
	}
}
