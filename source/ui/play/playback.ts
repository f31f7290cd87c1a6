import type {Beat, GameTypes} from '../../domain/game.js';
import {itemAt} from '../../domain/lists.js';
import {clamp} from '../../stage/kit/motion.js';
import type {Scene, Timing} from '../../stage/kit/scene.js';

/** So many milliseconds after a beat, even its lingering effects are over. */
export const LONG_AFTER = 60_000;

/** A cursor that moves through a game's beats as time passes. The list may grow while it does. */
export class Playback<Types extends GameTypes> {
	readonly beats: readonly Beat<Types>[];
	readonly #scene: Pick<Scene<Types>, 'timing'>;
	#index = 0;
	#elapsed = 0;
	#timing: Timing;
	#stopAt = Infinity;

	constructor(beats: readonly Beat<Types>[], scene: Pick<Scene<Types>, 'timing'>) {
		this.beats = beats;
		this.#scene = scene;
		this.#timing = scene.timing(this.beat, beats);
	}

	get beat(): Beat<Types> {
		return itemAt(this.beats, this.#index);
	}

	get elapsed(): number {
		return this.#elapsed;
	}

	/** How many beats have had their impact. The panels and the log show these and no more. */
	get landed(): number {
		return this.#index + (this.#elapsed >= this.#timing.impact ? 1 : 0);
	}

	/** Milliseconds until the beat's impact, and none once it has landed. */
	get untilImpact(): number {
		return Math.max(0, this.#timing.impact - this.#elapsed);
	}

	get busy(): boolean {
		return this.#index < this.last || this.#elapsed < this.#timing.duration;
	}

	/** Whether the next question must still wait. */
	get holdsUp(): boolean {
		const {asksEarly, impact} = this.#timing;
		return asksEarly ? this.#index < this.last || this.#elapsed < impact : this.busy;
	}

	private get last(): number {
		return Math.min(this.#stopAt, this.beats.length - 1);
	}

	/** Whether the next question will still have to wait after so many milliseconds. */
	holdsUpFor(milliseconds: number): boolean {
		let left = -this.#elapsed;
		for (let index = this.#index; index <= this.last && left <= milliseconds; index++) {
			const timing = index === this.#index ? this.#timing : this.#scene.timing(itemAt(this.beats, index), this.beats);
			left += index === this.last && timing.asksEarly ? timing.impact : timing.duration;
		}
		return left > milliseconds;
	}

	advance(milliseconds: number): void {
		// Time spent waiting for the player does not count towards the next beat.
		if (this.#index < this.last) this.#elapsed = Math.min(this.#elapsed, this.#timing.duration);
		this.#elapsed += milliseconds;
		while (this.#index < this.last && this.#elapsed >= this.#timing.duration) {
			this.moveTo(this.#index + 1, this.#elapsed - this.#timing.duration);
		}
	}

	/** Goes to the end of all that there is to play. */
	skip(): void {
		this.jumpTo(this.last);
	}

	/** Shows a beat as it looks when it is over. */
	jumpTo(index: number): void {
		this.moveTo(clamp(index, 0, this.beats.length - 1), LONG_AFTER);
	}

	rewind(): void {
		this.moveTo(0, 0);
	}

	/** Plays no further than this beat. */
	stopAt(index: number): void {
		this.#stopAt = index;
	}

	/** The nearest beat in a direction that has anything to see, or else the one at that end. */
	neighbour(direction: 1 | -1): number {
		let index = this.#index + direction;
		for (let beat = this.beats[index]; beat; beat = this.beats[(index += direction)]) {
			if (this.#scene.timing(beat, this.beats).duration > 0) return index;
		}
		return index - direction;
	}

	private moveTo(index: number, elapsed: number): void {
		this.#index = index;
		this.#elapsed = elapsed;
		this.#timing = this.#scene.timing(this.beat, this.beats);
	}
}
