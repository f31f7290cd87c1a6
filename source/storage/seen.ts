import {join} from 'node:path';
import * as z from 'zod';
import {FOE_IDS, type FoeId} from '../domain/campaign/content/foes.js';
import type {BeatOf, GameName} from '../domain/catalogue.js';
import type {UprisingView} from '../domain/uprising/shapes.js';
import {writeText} from './files.js';
import {checked, readStored, textOf} from './format.js';
import type {Notices} from './notices.js';
import {quietly} from './problems.js';

const seenShape = z.object({ids: z.array(z.string())});
const SHOWING_EVENTS: readonly string[] = ['actBegan', 'offered', 'camped', 'gained', 'fightBegan', 'summoned'];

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

/** The id by which to remember something that the Uprising has shown. */
export function findingId(kind: 'trade' | 'relic' | 'foe', id: string): string {
	return `uprising-${kind}:${id}`;
}

/** The ids by which to remember what appears in these beats: the campaign's foes, and the Uprising's collection. */
export function sightingsIn(beats: readonly BeatOf<GameName>[]): string[] {
	return beats.flatMap(({event, after}) => {
		if ('content' in after) return SHOWING_EVENTS.includes(event.type) ? findingsIn(after) : [];
		return 'fight' in event && event.fight && 'foe' in event.fight ? idOf(event.fight.foe.kind) : [];
	});
}

function findingsIn({run: {clan, relics, picks, stall}, fight}: UprisingView): string[] {
	const [pick] = picks;
	const offers = [...stall, ...(pick?.kind === 'offers' ? pick.offers : [])];
	const followers = [...clan, ...offers.flatMap(offer => (offer.kind === 'follower' ? offer.follower : []))];
	return [
		...followers.map(({trade}) => findingId('trade', trade)),
		...relics.map(({id}) => findingId('relic', id)),
		...offers.flatMap(offer => (offer.kind === 'relic' ? findingId('relic', offer.id) : [])),
		...(fight?.foes ?? []).map(({kind}) => findingId('foe', kind)),
	];
}

export function foesAmong(seen: ReadonlySet<string>): FoeId[] {
	return FOE_IDS.filter(kind => seen.has(idOf(kind)));
}
