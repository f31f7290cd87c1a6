import {existsSync, readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import * as z from 'zod';
import {type GameName, RULES} from '../domain/catalogue.js';
import {memo} from '../domain/memo.js';
import type {Session} from '../domain/session.js';
import {seedShape} from '../domain/shapes.js';
import {writeText} from './files.js';
import {isGameOfFirstRelease} from './first-release.js';
import {checked, FORMAT, listAt, readStored, textOf} from './format.js';
import type {Notices} from './notices.js';
import {outOfReach, quietly} from './problems.js';
import {readFinishedGame, replayText} from './replays.js';
import {
	GAME_ID,
	type GameRecord,
	gameRecordShape,
	gameShape,
	latestFirst,
	type Summary,
	summaryOptionsShape,
	timeShape,
} from './shapes.js';

/** Within this time of a change, some disks would give a second change the same stamp. */
const COARSEST_FILE_TIME_MS = 2000;

/** Crumbfall 1.0 passes over a replay with this ending, and keeps an index of its own in `history.json`. */
const LATER_ENDING = '.v2.json';
const REPLAY_NAME = /^(.+?)(?:\.v2)?\.json$/;

const namesItsGame = z.object({game: gameShape});

/** zod compiles a shape on its first use, so each is kept. */
const entryShapes = memo<z.ZodType<Summary>>();

function entryShape(game: GameName): z.ZodType<Summary> {
	const {result} = RULES[game].shapes;
	return entryShapes(game, () =>
		gameRecordShape.safeExtend({
			game: gameShape,
			seed: seedShape,
			options: summaryOptionsShape(game),
			time: timeShape,
			result,
		}),
	);
}

/** Replays of one seed that end in the same millisecond are one game. The last, which was known first, stands for it. */
function withoutCopies(replays: readonly Summary[]): Summary[] {
	return [...new Map(replays.map(replay => [`${replay.game} ${replay.time} ${replay.seed}`, replay])).values()];
}

/**
 * The finished games. The folder of replays is the truth and the index only spares reading them all, so copies need
 * no lock: whatever one of them leaves out of the index, the next reader finds in the folder.
 */
export class History {
	readonly folder: string;
	readonly #index: string;
	readonly #notices: Notices;
	#last:
		| {readonly stamp: number | undefined; readonly all: readonly Summary[]; readonly games: readonly Summary[]}
		| undefined;

	constructor(home: string, notices: Notices) {
		this.folder = join(home, 'replays');
		this.#index = join(home, `history${LATER_ENDING}`);
		this.#notices = notices;
	}

	pathOf(id: string): string {
		const later = join(this.folder, id + LATER_ENDING);
		return existsSync(later) ? later : join(this.folder, `${id}.json`);
	}

	has(id: string): boolean {
		return existsSync(this.pathOf(id));
	}

	/** Whether the replay was stored. */
	add(session: Session, time: string, record: GameRecord): boolean {
		const name = record.id + (isGameOfFirstRelease(session.recording()) ? '.json' : LATER_ENDING);
		return this.#notices.writing(
			() => writeText(join(this.folder, name), replayText(session, time, record)),
			'The game is over, but it is not in the history.',
		);
	}

	/** The latest first. */
	games(): readonly Summary[] {
		const stamp = this.stamp();
		if (stamp === undefined || this.#last?.stamp !== stamp) {
			const all = this.match(this.files(), this.#last?.all ?? this.readIndex());
			this.#last = {stamp, all, games: withoutCopies(all)};
		}
		return this.#last.games;
	}

	/** Stays the same only while the folder does, which spares listing it. */
	private stamp(): number | undefined {
		const changed = quietly(() => statSync(this.folder).mtimeMs);
		return changed !== undefined && Date.now() - changed > COARSEST_FILE_TIME_MS ? changed : undefined;
	}

	private files(): string[] {
		try {
			return readdirSync(this.folder);
		} catch (error) {
			this.#notices.makeWay(this.folder, outOfReach(error));
			return [];
		}
	}

	/** Drops the known games whose replays are gone, and reads the replays that are new. */
	private match(files: readonly string[], known: readonly Summary[]): readonly Summary[] {
		const unknown = new Set(files.map(name => REPLAY_NAME.exec(name)?.[1] ?? ''));
		const kept = known.filter(game => unknown.delete(game.id));
		const added = [...unknown].filter(id => GAME_ID.test(id)).flatMap(id => this.summarise(id) ?? []);
		if (added.length === 0 && kept.length === known.length) return known;
		const games = [...added, ...kept].sort(latestFirst);
		this.writeIndex(games);
		return games;
	}

	private summarise(id: string): Summary | undefined {
		const path = this.pathOf(id);
		const replay = readFinishedGame(path);
		if (replay.ok) return {...replay.value, id};
		// Another version may have played any number of games, so one notice stands for them all.
		this.#notices.makeWay(path, replay, replay.fault === 'notUnderstood' ? 'replays not understood' : undefined);
		return undefined;
	}

	/** An entry that another version wrote, and that this one does not understand, is passed over. */
	private readIndex(): Summary[] {
		const index = readStored(this.#index, 'history', file =>
			listAt(file['games'], 'games').flatMap(
				entry => quietly(() => checked(entryShape(checked(namesItsGame, entry).game), entry)) ?? [],
			),
		);
		this.#notices.makeWay(this.#index, index);
		if (!index.ok && index.fault === 'damaged') this.#notices.add('The history is rebuilt from the replays.');
		return index.ok ? index.value : [];
	}

	private writeIndex(games: readonly Summary[]): void {
		const there = readStored(this.#index, 'history', () => undefined);
		if (!this.#notices.makeWay(this.#index, there)) return;
		quietly(() => writeText(this.#index, textOf('history', {format: FORMAT, games})));
	}
}
