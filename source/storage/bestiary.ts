import {FOE_IDS, type FoeId} from '../domain/campaign/content/foes.js';
import type {BeatOf, GameName} from '../domain/catalogue.js';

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
