import type {GameName} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {progressAfter, resumeLine, shareLine} from '../narration/parting.js';
import {standingInWords} from '../narration/scores.js';
import {turningPointOf} from '../plain/inquiries.js';
import {play, type Playing} from '../plain/play.js';
import {countedRuns} from '../storage/feats.js';
import {keepsScores, type KeptGame, type Store} from '../storage/store.js';
import {checkRecordPath, noSaveOf} from './preflight.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

type Terms = Partial<Pick<Playing, 'bot' | 'resumed'>> & {
	readonly daily?: boolean;
	/** Starts the saving. Without it, the game leaves nothing but what --record asks for. */
	readonly keep?: () => KeptGame;
};

/** Without these, a player would be sent to the full screen, or see a war run to its end unasked. */
const KEPT_ON_RESUMING = ['plain', 'step'] as const;

/** One stretch of a game in line or JSON mode, with all that goes on around the transcript. */
export class LineSession {
	readonly #request: Request<'play' | 'resume'>;
	readonly #context: Context;
	readonly #store: Store;

	constructor(request: Request<'play' | 'resume'>, context: Context, store: Store) {
		this.#request = request;
		this.#context = context;
		this.#store = store;
	}

	async play(session: Session, {bot, resumed = false, daily = false, keep}: Terms): Promise<void> {
		const {manner} = this.#request;
		const {dialogue} = this.#context;
		// A path that will not do is found out before the game is played, and before any save is replaced.
		checkRecordPath(this.#request, this.#store);
		const kept = keep?.();
		session.afterEachChoice(() => this.tellNotices());
		const showsOdds = dialogue.onTerminal && this.#store.settings().odds;
		this.tellNotices();
		try {
			await play(session, dialogue, {json: manner.json, step: manner.step, resumed, showsOdds, bot});
			// Releasing makes a last try at saving, so it comes before the word on whether the game is saved.
			kept?.release();
			this.tellNotices();
			if (!manner.json) dialogue.aside.lines(this.afterword(session, kept, {daily, showsOdds}));
		} finally {
			kept?.release();
			this.record(session);
		}
	}

	/** The latest save, if no game is named. */
	async resume(named: GameName | undefined): Promise<void> {
		const game = this.#store.saveMeant(named)?.game ?? named;
		const kept = game && this.#store.resume(game);
		if (!kept) throw noSaveOf(named, this.#context.runtime.command);
		try {
			await this.play(kept.session, {resumed: true, daily: kept.origin === 'daily', keep: () => kept});
		} finally {
			kept.release();
		}
	}

	tellNotices(): void {
		this.#context.dialogue.aside.lines(this.#store.takeNotices());
	}

	private afterword(
		session: Session,
		kept: KeptGame | undefined,
		{daily, showsOdds}: {readonly daily: boolean; readonly showsOdds: boolean},
	): string[] {
		const {setup} = session;
		const result = session.result();
		const flags = KEPT_ON_RESUMING.filter(flag => this.#request.manner[flag]).map(flag => `--${flag}`);
		if (!result.finished) return kept?.saved ? [resumeLine(this.#context.runtime.command, setup.game, flags)] : [];
		const {command} = this.#context.runtime;
		const {feats, next} = kept?.saved ? progressAfter(setup, result, () => countedRuns(this.#store)) : {};
		return [
			showsOdds ? turningPointOf(session) : undefined,
			kept?.standing && keepsScores(setup.game) ? standingInWords(kept.standing) : undefined,
			feats,
			next,
			daily || kept ? shareLine(setup, result, {command, daily}) : undefined,
		].filter(line => line !== undefined);
	}

	private record(session: Session): void {
		const path = this.#request.record;
		const problem = path === undefined ? undefined : this.#store.record(session, path);
		if (problem !== undefined) throw new Error(problem);
	}
}
