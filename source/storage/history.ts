import {existsSync, readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import * as z from 'zod';
import {RULES} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {writeText} from './files.js';
import {checked, listAt, readStored, textOf} from './format.js';
import {summaryIn} from './game-file.js';
import type {Notices} from './notices.js';
import {outOfReach, quietly} from './problems.js';
import {replayText} from './replays.js';
import {
	GAME_ID,
	type GameRecord,
	gameRecordShape,
	gameShape,
	latestFirst,
	perGame,
	setupShape,
	type Summary,
	summaryOptionsShape,
	timeShape,
} from './shapes.js';

/** Within this time of a change, some disks would give a second change the same stamp. */
const COARSEST_FILE_TIME_MS = 2000;

const namesItsGame = z.object({game: gameShape});
const entryShape = perGame(game =>
	z.object({
		...gameRecordShape.shape,
		...setupShape(game).shape,
		options: summaryOptionsShape(game),
		time: timeShape,
		result: RULES[game].shapes.result,
	}),
);

/**
 * The finished games. The folder of replays is the truth and the index only spares reading them all, so copies need
 * no lock: whatever one of them leaves out of the index, the next reader finds in the folder.
 */
export class History {
	readonly #folder: string;
	readonly #index: string;
	readonly #notices: Notices;
	#last: {readonly stamp: number | undefined; readonly games: readonly Summary[]} | undefined;

	constructor(home: string, notices: Notices) {
		this.#folder = join(home, 'replays');
		this.#index = join(home, 'history.json');
		this.#notices = notices;
	}

	pathOf(id: string): string {
		return join(this.#folder, `${id}.json`);
	}

	has(id: string): boolean {
		return existsSync(this.pathOf(id));
	}

	/** Whether the replay was stored. */
	add(session: Session, time: string, ticket: GameRecord): boolean {
		return this.#notices.writing(() => writeText(this.pathOf(ticket.id), replayText(session, time, ticket)));
	}

	/** The latest first. */
	games(): readonly Summary[] {
		const stamp = this.stamp();
		if (stamp === undefined || this.#last?.stamp !== stamp) {
			this.#last = {stamp, games: this.match(this.files(), this.#last?.games ?? this.readIndex())};
		}
		return this.#last.games;
	}

	/** Stays the same only while the folder does, which spares listing it. */
	private stamp(): number | undefined {
		const changed = quietly(() => statSync(this.#folder).mtimeMs);
		return changed !== undefined && Date.now() - changed > COARSEST_FILE_TIME_MS ? changed : undefined;
	}

	private files(): string[] {
		try {
			return readdirSync(this.#folder);
		} catch (error) {
			this.#notices.makeWay(this.#folder, outOfReach(error));
			return [];
		}
	}

	/** Drops the known games whose replays are gone, and reads the replays that are new. */
	private match(files: readonly string[], known: readonly Summary[]): readonly Summary[] {
		const unknown = new Set(files.filter(name => name.endsWith('.json')).map(name => name.slice(0, -'.json'.length)));
		const kept = known.filter(game => unknown.delete(game.id));
		const added = [...unknown].filter(id => GAME_ID.test(id)).flatMap(id => this.summarise(id) ?? []);
		if (added.length === 0 && kept.length === known.length) return known;
		const games = [...added, ...kept].sort(latestFirst);
		this.writeIndex(games);
		return games;
	}

	private summarise(id: string): Summary | undefined {
		const replay = readStored(this.pathOf(id), 'replay', summaryIn);
		this.#notices.makeWay(this.pathOf(id), replay);
		return replay.ok ? {...replay.value, id} : undefined;
	}

	private readIndex(): Summary[] {
		const index = readStored(this.#index, 'history', file =>
			listAt(file['games'], 'games').map(entry => checked(entryShape(checked(namesItsGame, entry).game), entry)),
		);
		this.#notices.makeWay(this.#index, index);
		if (!index.ok && index.fault === 'damaged') this.#notices.add('The history is rebuilt from the replays.');
		return index.ok ? index.value : [];
	}

	private writeIndex(games: readonly Summary[]): void {
		const there = readStored(this.#index, 'history', () => undefined);
		if (this.#notices.makeWay(this.#index, there)) quietly(() => writeText(this.#index, textOf('history', {games})));
	}
}
