import {join} from 'node:path';
import * as z from 'zod';
import {writeText} from './files.js';
import {checked, readStored, textOf} from './format.js';
import type {Notices} from './notices.js';

const seenShape = z.object({ids: z.array(z.string())});

/** The ids of hints shown and minions met. What cannot be written is still remembered for this run. */
export class Seen {
	readonly #path: string;
	readonly #notices: Notices;
	readonly #ids = new Set<string>();

	constructor(home: string, notices: Notices) {
		this.#path = join(home, 'seen.json');
		this.#notices = notices;
	}

	all(): ReadonlySet<string> {
		this.takeInFile();
		return new Set(this.#ids);
	}

	add(ids: readonly string[]): void {
		if (ids.every(id => this.#ids.has(id))) return;
		const mayWrite = this.takeInFile();
		for (const id of ids) this.#ids.add(id);
		if (mayWrite) this.#notices.writing(() => writeText(this.#path, textOf('seen', {ids: [...this.#ids].sort()})));
	}

	/** Picks up what other copies have seen, and tells whether the file may be replaced. */
	private takeInFile(): boolean {
		const seen = readStored(this.#path, 'seen', file => checked(seenShape, file).ids);
		for (const id of seen.ok ? seen.value : []) this.#ids.add(id);
		return this.#notices.makeWay(this.#path, seen);
	}
}
