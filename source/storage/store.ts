import {dirname} from 'node:path';
import type {FoeId} from '../domain/campaign/content/foes.js';
import {formsOf, GAME_NAMES, type GameName} from '../domain/catalogue.js';
import {dailySeed} from '../domain/seed.js';
import type {Session} from '../domain/session.js';
import {removeStaleDrafts} from './files.js';
import type {Recorded} from './game-file.js';
import {newGameRecord, newId, wasAttempted} from './game-records.js';
import {History} from './history.js';
import {KeptGame} from './kept-game.js';
import {Notices} from './notices.js';
import {laterSettingsPath, placesIn} from './places.js';
import {cannotRead} from './problems.js';
import {type Purpose, readReplay, recordingProblem, recordTo} from './replays.js';
import {hallOfFame, type Ranked, type Total, totalsOf} from './scores.js';
import {foesAmong, Seen} from './seen.js';
import {DEFAULT_SETTINGS, type Settings} from './settings.js';
import {readLaterSettings, readSettings, writeSettings} from './settings-file.js';
import {type GameRecord, latestFirst, type Origin, type Summary} from './shapes.js';
import {Slot} from './slot.js';

export type {KeptGame} from './kept-game.js';
export {keepsScores, type Ranked, type Standing, type Total} from './scores.js';
export type {Origin, Summary} from './shapes.js';

/** A recording with its result, or one line that says why there is none. */
export type Replay = ({readonly ok: true} & Recorded) | {readonly ok: false; readonly problem: string};

/** Everything that Crumbfall keeps on disk. It is synchronous, and once open never throws: trouble becomes a notice. */
export class Store {
	readonly settingsPath: string;
	readonly #home: string;
	readonly #now: () => string;
	readonly #notices: Notices;
	readonly #history: History;
	readonly #seen: Seen;
	readonly #kept = new Map<GameName, KeptGame>();

	/** Opening touches no file. It throws if the user has no home folder and names no other. */
	constructor(env: NodeJS.ProcessEnv = process.env, clock: () => Date = () => new Date()) {
		const {data, settings} = placesIn(env);
		this.settingsPath = settings;
		this.#home = data;
		this.#now = () => clock().toISOString();
		this.#notices = new Notices(data);
		this.#history = new History(data, this.#notices);
		this.#seen = new Seen(data, this.#notices);
	}

	/** The sentences that the player has not been shown yet. Any other call, and any kept choice, may add one. */
	takeNotices(): string[] {
		return this.#notices.take();
	}

	/** The saved games, the latest first. */
	saves(): Summary[] {
		return GAME_NAMES.flatMap(game => this.saveOf(game) ?? []).sort(latestFirst);
	}

	/** The save that a player means by a game: its own, or else that of its seated form. Without one, the latest. */
	saveMeant(game: GameName | undefined): Summary | undefined {
		return game ? formsOf(game).flatMap(form => this.saveOf(form) ?? [])[0] : this.saves()[0];
	}

	/** Whether that game, or any, has a save on disk, even one that cannot be read. */
	hasSaveFile(game: GameName | undefined): boolean {
		return (game ? formsOf(game) : GAME_NAMES).some(form => !this.slot(form).isEmpty());
	}

	saveOf<Name extends GameName>(game: Name): Summary<Name> | undefined {
		return this.slot(game).summary() as Summary<Name> | undefined;
	}

	/** Saves a new game now and after every choice, in place of that game's save: ask the player first. */
	keep<Name extends GameName>(session: Session<Name>, origin: Origin): KeptGame<Name> {
		const slot = this.vacated(session.setup.game);
		slot.claim();
		return this.kept(session, newGameRecord(this.#home, session.setup, origin, this.#now()), slot);
	}

	/** Loads a save and goes on keeping it. */
	resume<Name extends GameName>(game: Name): KeptGame<Name> | undefined {
		const slot = this.vacated(game);
		if (slot.isEmpty()) return undefined;
		// The lock comes before the reading, so that no other copy moves the game on in between.
		slot.claim();
		const save = slot.load();
		if (!save) {
			slot.release();
			return undefined;
		}
		const {id, origin, unranked} = save.summary;
		const record: GameRecord = slot.isInUse()
			? {id: newId(game, this.#now()), origin, unranked: 'secondCopy'}
			: {id, origin, unranked};
		return this.kept(save.session as Session<Name>, record, slot);
	}

	/** Whether today's daily game has been started, so that another attempt would not rank. */
	hasTriedDaily(game: GameName): boolean {
		return wasAttempted(this.#home, {game, seed: dailySeed(this.#now())});
	}

	/** Writes any session, as far as it has got, to the player's own path. Returns the problem, if there is one. */
	record(session: Session, path: string): string | undefined {
		return recordTo(path, session, this.#now());
	}

	/** Why `record` would fail, if that can be foreseen. It writes no replay. */
	recordingProblem(path: string): string | undefined {
		return recordingProblem(path);
	}

	replayAt(path: string, purpose: Purpose = 'watch'): Replay {
		const replay = readReplay(path, purpose);
		return replay.ok ? {ok: true, ...replay.value} : {ok: false, problem: cannotRead(path, replay)};
	}

	replayOf({id}: Pick<Summary, 'id'>, purpose?: Purpose): Replay {
		return this.replayAt(this.#history.pathOf(id), purpose);
	}

	latestReplay(): Replay {
		const [latest] = this.history();
		return latest ? this.replayOf(latest) : {ok: false, problem: 'There is no replay yet: finish a game first.'};
	}

	/** The finished games, or those of one game, the latest first. */
	history<Name extends GameName = GameName>(game?: Name): Summary<Name>[] {
		return this.#history.games().filter((past): past is Summary<Name> => game === undefined || past.game === game);
	}

	/** Every ranked game, the best first. */
	hallOfFame<Name extends GameName>(game: Name): Ranked<Name>[] {
		return hallOfFame(this.history(game));
	}

	totals(game: GameName): Total[] {
		return totalsOf(game, this.history(game));
	}

	/** Ids such as `hint:flee` and `minion:eclair`. This reads a file, so do not ask on every frame. */
	seen(): ReadonlySet<string> {
		return this.#seen.all();
	}

	/** The campaign's foes that have been met, in the order of their table. */
	bestiary(): FoeId[] {
		return foesAmong(this.seen());
	}

	markSeen(...ids: readonly string[]): void {
		this.#seen.add(ids);
	}

	settings(): Settings {
		this.makeWayForSettings();
		const settings = readSettings(this.settingsPath);
		if (settings.ok) return settings.value;
		this.#notices.add(`${cannotRead(this.settingsPath, settings)} The default settings apply.`);
		return DEFAULT_SETTINGS;
	}

	/** Returns the problem, if they were not saved. */
	saveSettings(settings: Settings): string | undefined {
		this.makeWayForSettings();
		return writeSettings(this.settingsPath, settings);
	}

	private makeWayForSettings(): void {
		this.#notices.makeWay(laterSettingsPath(this.settingsPath), readLaterSettings(this.settingsPath));
	}

	/** A copy that is killed while it writes leaves a draft behind. */
	private removeStaleDrafts(): void {
		if (this.#kept.size > 0) return;
		for (const game of GAME_NAMES) this.slot(game).removeStaleDraft();
		removeStaleDrafts(this.#history.folder, name => name.endsWith('.json'));
		for (const folder of new Set([this.#home, dirname(this.settingsPath)])) {
			removeStaleDrafts(folder, name => /^(history|seen|settings)(\.v2)?\.json$/.test(name));
		}
	}

	private slot(game: GameName): Slot {
		return new Slot(this.#home, game, this.#notices);
	}

	/** A game that this store still keeps gives way to the next, or it would pass for another copy. */
	private vacated(game: GameName): Slot {
		this.#kept.get(game)?.release();
		this.removeStaleDrafts();
		return this.slot(game);
	}

	private kept<Name extends GameName>(session: Session<Name>, record: GameRecord, slot: Slot): KeptGame<Name> {
		const kept = new KeptGame(session, record, {
			home: this.#home,
			slot,
			history: this.#history,
			seen: this.#seen,
			notices: this.#notices,
			now: this.#now,
		});
		this.#kept.set(session.setup.game, kept);
		return kept;
	}
}
