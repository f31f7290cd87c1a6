// Starts or resumes a game outside the full screen, and decides what is stored of it.

import {botFor} from '../analysis/player-bot.js';
import {type GameName, RULES} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import {Session} from '../domain/session.js';
import {NARRATORS} from '../narration/narrators.js';
import {progressAfter, resumeLine, shareLine} from '../narration/parting.js';
import {standingInWords} from '../narration/scores.js';
import {choose} from '../plain/choose.js';
import type {Dialogue} from '../plain/dialogue.js';
import {turningPointOf} from '../plain/inquiries.js';
import {play, type PlayOptions} from '../plain/play.js';
import {countedRuns, withFeats} from '../storage/feats.js';
import {keepsScores, type KeptGame, Store, type Summary} from '../storage/store.js';
import {cannotResume, checkRecordPath} from './preflight.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

type SessionOptions = Partial<Pick<PlayOptions, 'bot' | 'resumed'>> & {
	readonly daily?: boolean;
	/** Starts the saving. Without it, the game leaves nothing but what --record asks for. */
	readonly keep?: () => KeptGame;
};

/** Without these, a player would be sent to the full screen, or see a war run to its end unasked. */
const KEPT_ON_RESUMING = ['plain', 'step'] as const;

const REPLACE: Prompt = {
	id: 'replace',
	text: 'Replace it? (y = start anew, n = leave it, r = resume it): ',
	choices: [
		{id: 'y', label: 'Start anew', words: ['yes']},
		{id: 'n', label: 'Leave it', words: ['no', 'q', 'quit']},
		{id: 'r', label: 'Resume it', words: ['resume', 'continue']},
	],
};

/** One stretch of a game in line or JSON mode, with all that goes on around the transcript. */
export class LineSession {
	readonly #request: Request<'play' | 'resume'>;
	readonly #context: Context;
	readonly #store: Store;

	constructor(request: Request<'play' | 'resume'>, context: Context) {
		this.#request = request;
		this.#context = context;
		this.#store = new Store(context.runtime.env);
	}

	async run(): Promise<void> {
		try {
			await (this.#request.kind === 'play' ? this.startAnew(this.#request) : this.resume(this.#request.game));
		} finally {
			this.tellNotices();
		}
	}

	private async startAnew({setup, origin, bot, display}: Request<'play'>): Promise<void> {
		const {dialogue} = this.#context;
		const store = this.#store;
		const {game} = setup;
		const isKept = bot === undefined && !display.json && dialogue.onTerminal;
		const session = Session.begin(isKept ? withFeats(setup, origin, store) : setup);
		const daily = origin === 'daily';
		if (bot !== undefined) return this.play(session, {bot: botFor(session, bot)});
		if (!isKept) return this.play(session, {daily});

		const save = store.saveOf(game);
		this.tellNotices();
		const answer = save ? await askToReplace(save, dialogue) : 'y';
		if (answer === 'r') return this.resume(game);
		if (answer === 'n') return;
		if (daily && keepsScores(game) && store.hasTriedDaily(game)) {
			dialogue.aside.lines(["You have tried today's game already, so this attempt will not rank."]);
		}
		return this.play(session, {daily, keep: () => store.keep(session, origin)});
	}

	private async play(session: Session, {bot, resumed = false, daily = false, keep}: SessionOptions): Promise<void> {
		const {display} = this.#request;
		const {dialogue} = this.#context;
		// A path that will not do is found out before the game is played, and before any save is replaced.
		checkRecordPath(this.#request, this.#store);
		const kept = keep?.();
		session.afterEachChoice(() => this.tellNotices());
		const showsOdds = dialogue.onTerminal && this.#store.settings().odds;
		this.tellNotices();
		try {
			await play(session, dialogue, {json: display.json, step: display.step, resumed, showsOdds, bot});
			// Releasing makes a last try at saving, so it comes before the word on whether the game is saved.
			kept?.release();
			this.tellNotices();
			if (!display.json) dialogue.aside.lines(this.closingLines(session, kept, {daily, showsOdds}));
		} finally {
			kept?.release();
			this.record(session);
		}
	}

	/** The latest save, if no game is named. */
	private async resume(named: GameName | undefined): Promise<void> {
		const game = this.#store.saveMeant(named)?.game ?? named;
		const kept = game && this.#store.resume(game);
		if (!kept) throw cannotResume(named, this.#store, this.#context.runtime.command);
		try {
			await this.play(kept.session, {resumed: true, daily: kept.origin === 'daily', keep: () => kept});
		} finally {
			kept.release();
		}
	}

	private tellNotices(): void {
		this.#context.dialogue.aside.lines(this.#store.takeNotices());
	}

	private closingLines(
		session: Session,
		kept: KeptGame | undefined,
		{daily, showsOdds}: {readonly daily: boolean; readonly showsOdds: boolean},
	): string[] {
		const {setup} = session;
		const result = session.result();
		const flags = KEPT_ON_RESUMING.filter(flag => this.#request.display[flag]).map(flag => `--${flag}`);
		const {command} = this.#context.runtime;
		if (!result.finished) return kept?.saved ? [resumeLine(command, setup.game, flags)] : [];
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

async function askToReplace<Name extends GameName>({game, result}: Summary<Name>, dialogue: Dialogue): Promise<string> {
	dialogue.out.lines([`${RULES[game].title} has a saved game: ${NARRATORS[game].summary(result)}.`]);
	return choose(dialogue, REPLACE);
}
