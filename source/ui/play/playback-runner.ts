import type {GameTypes} from '../../domain/game.js';
import type {Pace} from '../../terminal/layer.js';
import type {Playback} from './playback.js';

/**
 * Ink takes some milliseconds to redraw, so blows that land close together share one update. While they keep coming
 * that fast, the panels' numbers cannot be read, and each wait is `longer` than the one before.
 */
const BETWEEN_UPDATES = {least: 150, longer: 25, most: 250};
/** Milliseconds, rounded up. */
const NEXT_FRAME = 17;

/** Runs a playback on the frame clock, and tells React only when something that it shows has changed. */
export abstract class PlaybackRunner<Types extends GameTypes, State extends object> {
	readonly playback: Playback<Types>;
	readonly #listeners = new Set<() => void>();
	#published: (State & {readonly landed: number}) | undefined;
	#sinceUpdate = Infinity;
	#wait = BETWEEN_UPDATES.least;

	constructor(playback: Playback<Types>) {
		this.playback = playback;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	};

	readonly snapshot = (): State & {readonly landed: number} =>
		(this.#published ??= {landed: this.playback.landed, ...this.state()});

	/** `rate` is that of the speed setting. */
	advance(milliseconds: number, rate: number): Pace {
		if (rate === Infinity) this.playback.skip();
		else this.playback.advance(milliseconds * rate);
		this.#sinceUpdate += milliseconds;
		const busy = this.carryOn(milliseconds, rate);
		if (!busy || this.#sinceUpdate >= this.#wait) {
			const {least, longer, most} = BETWEEN_UPDATES;
			this.publish();
			const keepsComing = busy && this.#sinceUpdate === 0;
			this.#wait = keepsComing ? Math.min(most, this.#wait + longer) : least;
		}
		if (!busy) return 'ambient';
		return this.playback.holdsUpFor(NEXT_FRAME * rate) ? 'scripted' : 'busy';
	}

	protected abstract state(): State;

	/** Does whatever happens without the player, and returns whether more will. */
	protected abstract carryOn(milliseconds: number, rate: number): boolean;

	protected publish(): void {
		const before = this.snapshot();
		const {landed} = this.playback;
		const state = this.state();
		if (landed === before.landed && isPartOf(state, before)) return;
		this.#published = {landed, ...state};
		this.#sinceUpdate = 0;
		for (const listener of this.#listeners) listener();
	}
}

function isPartOf<Part extends object>(part: Part, whole: Part): boolean {
	for (const name in part) if (part[name] !== whole[name]) return false;
	return true;
}
