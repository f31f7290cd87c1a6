import {existsSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {type GameName, RULES} from '../domain/catalogue.js';
import {rename, writeViaDraft} from './files.js';
import {Lock} from './lock.js';
import type {Notices} from './notices.js';
import {quietly, type Reading} from './problems.js';
import {readSave, readSaveSummary, type Save} from './save-format.js';
import type {Summary} from './shapes.js';

/** One game's save, its last good copy and its lock. */
export class Slot {
	readonly #game: GameName;
	readonly #notices: Notices;
	readonly #save: string;
	readonly #lastGood: string;
	readonly #draft: string;
	readonly #lock: Lock;
	#claimed = false;
	#hasLoaded = false;
	/** While the disk refuses the lock: the files as they were when it was first asked for. */
	#awaited: string | undefined;
	/** Tells the save that was written here from one that anything else has touched. */
	#fingerprint: string | undefined;

	constructor(home: string, game: GameName, notices: Notices) {
		const stem = join(home, 'saves', game);
		this.#game = game;
		this.#notices = notices;
		this.#save = `${stem}.json`;
		this.#lastGood = `${stem}.last-good.json`;
		this.#draft = `${stem}.draft`;
		this.#lock = new Lock(`${stem}.lock`);
	}

	summary(): Summary | undefined {
		return this.readBest(readSaveSummary);
	}

	load(): Save | undefined {
		const save = this.readBest(readSave);
		this.#hasLoaded = save !== undefined;
		return save;
	}

	isEmpty(): boolean {
		return !existsSync(this.#save) && !existsSync(this.#lastGood);
	}

	isInUse(): boolean {
		return this.#lock.isAnothers();
	}

	/** Takes the right to write, or says why the game goes unsaved. */
	claim(): void {
		const isAnswered = this.#notices.writing(() => {
			this.#claimed = this.#lock.take();
			if (!this.#claimed) this.yieldToOtherCopy();
		});
		this.#awaited = isAnswered ? undefined : this.fingerprint();
	}

	/** Deletes the draft that a killed copy left. */
	removeStaleDraft(): void {
		if (existsSync(this.#draft) && !this.isInUse()) quietly(() => rmSync(this.#draft));
	}

	/** Whether the save was written. */
	write(encode: () => readonly Buffer[]): boolean {
		return this.mayWrite() && this.#notices.writing(() => this.replace(encode()));
	}

	clear(): void {
		// The copy goes first, or a crash in between would bring the game back from it.
		if (this.mayWrite()) quietly(() => [this.#lastGood, this.#save].forEach(path => rmSync(path, {force: true})));
	}

	release(): void {
		this.#claimed = false;
		this.#awaited = undefined;
		this.#lock.release();
	}

	private readBest<Value>(read: (path: string, game: GameName) => Reading<Value>): Value | undefined {
		const save = read(this.#save, this.#game);
		if (save.ok) return save.value;
		this.#notices.makeWay(this.#save, save);
		if (save.fault === 'notUnderstood') return undefined;
		const copy = read(this.#lastGood, this.#game);
		this.#notices.makeWay(this.#lastGood, copy);
		if (!copy.ok) return undefined;
		if (save.fault !== 'missing') this.#notices.add(`${this.title()} can go on from the last good copy of its save.`);
		return copy.value;
	}

	private mayWrite(): boolean {
		if (this.#awaited !== undefined) this.reclaim(this.#awaited);
		else if (this.#claimed && !this.#lock.renew()) this.reclaim(this.#fingerprint);
		return this.#claimed && this.holdsNothingPrecious();
	}

	/** A lock that lapsed, was deleted or was refused is taken again, unless another copy has saved since. */
	private reclaim(lastSeen: string | undefined): void {
		this.release();
		if (existsSync(this.#save) && lastSeen !== this.fingerprint()) this.yieldToOtherCopy();
		else this.claim();
	}

	/** Only what can be read may be replaced. */
	private holdsNothingPrecious(): boolean {
		if (this.#fingerprint === this.fingerprint()) return true;
		// A summary does not show an unknown id in the state or the events.
		const read = (path: string): Reading<unknown> =>
			(path === this.#save && !this.#hasLoaded ? readSave : readSaveSummary)(path, this.#game);
		if ([this.#save, this.#lastGood].every(path => this.#notices.makeWay(path, read(path)))) {
			this.#fingerprint = this.fingerprint();
			return true;
		}
		this.#notices.add(`${this.title()} is not saved while that file is in the way.`);
		this.release();
		return false;
	}

	/** At every moment the save, or else its copy, is whole. Waiting for the disk would cost frames, so this does not. */
	private replace(parts: readonly Buffer[]): void {
		writeViaDraft(this.#draft, parts, () => {
			if (existsSync(this.#save)) rename(this.#save, this.#lastGood);
			rename(this.#draft, this.#save);
		});
		this.#fingerprint = this.fingerprint();
	}

	private fingerprint(): string {
		const stats = [this.#save, this.#lastGood].map(path => quietly(() => statSync(path)));
		return stats.map(file => [file?.ino, file?.size, file?.mtimeMs]).join();
	}

	private yieldToOtherCopy(): void {
		this.#notices.add(`${this.title()} is open in another copy of Crumbfall, so this game is not saved.`);
	}

	private title(): string {
		return RULES[this.#game].title;
	}
}
