import {join} from 'node:path';
import * as z from 'zod';
import {FOE_IDS, type FoeId} from '../domain/campaign/content/foes.js';
import type {BeatOf, GameName} from '../domain/catalogue.js';
import {writeText} from './files.js';
import {checked, readStored, textOf} from './format.js';
import type {Notices} from './notices.js';
import {quietly} from './problems.js';

const seenShape = z.object({ids: z.array(z.string())});

/** The ids of hints shown and minions met. What cannot be written is remembered, and tried again with the next. */
export class Seen {
	readonly #path: string;
	readonly #notices: Notices;
	readonly #ids = new Set<string>();
	#isWritten = true;

	constructor(home: string, notices: Notices) {
		this.#path = join(home, 'seen.json');
		this.#notices = notices;
	}

	all(): ReadonlySet<string> {
		this.takeInFile();
		return new Set(this.#ids);
	}

	add(ids: readonly string[]): void {
		if (this.#isWritten && ids.every(id => this.#ids.has(id))) return;
		const mayWrite = this.takeInFile();
		for (const id of ids) this.#ids.add(id);
		if (!mayWrite) return;
		this.#isWritten = false;
		quietly(() => {
			writeText(this.#path, textOf('seen', {ids: [...this.#ids].sort()}));
			this.#isWritten = true;
		});
	}

	/** Picks up what other copies have seen, and tells whether the file may be replaced. */
	private takeInFile(): boolean {
		const seen = readStored(this.#path, 'seen', file => checked(seenShape, file).ids);
		for (const id of seen.ok ? seen.value : []) this.#ids.add(id);
		return this.#notices.makeWay(this.#path, seen);
	}
}

function idOf(kind: FoeId): string {
	return `minion:${kind}`;
}

/** The ids by which to remember the campaign's foes that appear in these beats. */
export function sightingsIn(beats: readonly BeatOf<GameName>[]): string[] {
	return beats.flatMap(({event}) => ('fight' in event ? idOf(event.fight.foe.kind) : []));
}

export function foesAmong(seen: ReadonlySet<string>): FoeId[] {
	return FOE_IDS.filter(kind => seen.has(idOf(kind)));
}
