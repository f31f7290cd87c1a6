import type {GameName, Games, ViewOf} from '../../domain/catalogue.js';
import type {Prompt} from '../../domain/game.js';
import type {Session} from '../../domain/session.js';
import type {Scene} from '../../stage/kit/scene.js';
import {Playback} from './playback.js';
import {PlaybackRunner} from './playback-runner.js';

/** What happens at a prompt that only paces the show. `rush` leaves out the animations too. */
type Gait = 'step' | 'run' | 'rush';

export type Asked<Name extends GameName> = {readonly prompt: Prompt; readonly view: ViewOf<Name>};

type State<Name extends GameName> = {
	/** The latest question. It stays while its answer plays out, so that the menu gives nothing away. */
	readonly asked: Asked<Name> | undefined;
	readonly status: 'playing' | 'running' | 'asking' | 'over';
	/** Whether the show has gone so far past that question that its menu would mislead. */
	readonly stale: boolean;
};

type Options<Name extends GameName> = {
	readonly scene: Pick<Scene<Games[Name]>, 'timing'>;
	readonly bot?: (prompt: Prompt) => string;
	/** Answers for the seats of computers, as soon as the show is ready for their turn. */
	readonly computer?: (prompt: Prompt) => string | undefined;
};

/** Milliseconds for which a question stays on screen before a bot answers it, and of choices made in one frame. */
const BOT_THINKING = 600;
const RUSH_IN_A_FRAME = 8;
/** Milliseconds of the show after which an answer is stale. One exchange of blows is over sooner. */
const ANSWER_LINGERS = 2200;

/** A game being played. The rules run ahead, and the next question waits until the show has caught up with them. */
export class Director<Name extends GameName> extends PlaybackRunner<Games[Name], State<Name>> {
	readonly #session: Session<Name>;
	readonly #options: Options<Name>;
	#gait: Gait = 'step';
	#asked: Asked<Name> | undefined;
	#status: State<Name>['status'] = 'playing';
	#thought = 0;
	#sinceAnswer = Infinity;

	constructor(session: Session<Name>, options: Options<Name>) {
		super(new Playback(session.beats, options.scene));
		this.#session = session;
		this.#options = options;
	}

	/** Does nothing unless a question is waiting. */
	choose(id: string, then: Gait = 'step'): void {
		if (this.#status !== 'asking') return;
		this.#gait = then;
		this.take(id);
		this.publish();
	}

	/** Ends the animation, and stops a game that was left to run. */
	skip(): void {
		this.#gait = 'step';
		this.playback.skip();
		this.carryOn(0, 1);
		this.publish();
	}

	protected state(): State<Name> {
		const paced = this.#options.bot !== undefined && this.#asked?.prompt.default !== undefined;
		const outlasted = this.#status === 'playing' && this.#sinceAnswer > ANSWER_LINGERS;
		// A bot passes such a prompt at once, which is no reason to render.
		const asked = paced ? undefined : this.#asked;
		return {asked, status: this.#status, stale: paced || outlasted || this.#status === 'running'};
	}

	protected carryOn(milliseconds: number, rate: number): boolean {
		const deadline = performance.now() + RUSH_IN_A_FRAME;
		this.#sinceAnswer += rate === Infinity ? 0 : milliseconds * rate;
		if (this.#gait === 'rush') this.playback.skip();
		while (!this.playback.holdsUp && (this.#status === 'playing' || this.#status === 'running')) {
			if (performance.now() > deadline) return true;
			this.moveOn();
			if (this.#gait === 'rush' || rate === Infinity) this.playback.skip();
		}
		const {bot} = this.#options;
		if (bot && this.#status === 'asking' && this.#asked) {
			this.#thought += milliseconds;
			if (this.#thought >= BOT_THINKING / rate || this.#asked.prompt.default !== undefined)
				this.take(bot(this.#asked.prompt));
			return true;
		}
		return this.#status !== 'asking' && this.#status !== 'over';
	}

	private moveOn(): void {
		const prompt = this.#session.prompt();
		const seated = prompt && this.#options.computer?.(prompt);
		if (!prompt) {
			this.#status = 'over';
		} else if (seated !== undefined) {
			// The last question was someone else's, so its menu goes.
			this.#asked = undefined;
			this.take(seated);
		} else if (prompt.default !== undefined && this.#gait !== 'step') {
			this.take(prompt.default);
		} else {
			this.#gait = 'step';
			this.#asked = {prompt, view: this.#session.view()};
			this.#status = 'asking';
			this.#thought = 0;
		}
	}

	private take(id: string): void {
		// Whatever still plays behind the question gives way to its answer.
		if (this.playback.busy) this.playback.skip();
		this.#session.choose(id);
		this.#sinceAnswer = 0;
		this.#status = this.#gait === 'step' ? 'playing' : 'running';
		this.playback.advance(0);
	}
}
