import type {GameTypes} from '../../domain/game.js';
import {PlaybackRunner} from './playback-runner.js';

/** How far Page Up and Page Down jump. */
export const PAGE_OF_BEATS = 20;

type State = {readonly status: 'playing' | 'stepping' | 'paused' | 'over'};

/** A recorded game being watched. */
export class Projector<Types extends GameTypes> extends PlaybackRunner<Types, State> {
	#playing = true;
	/** Pausing freezes the picture, but a step is played to its end. */
	#stepping = false;

	get frozen(): boolean {
		return this.state().status === 'paused';
	}

	toggle(): void {
		const {status} = this.state();
		if (status === 'over') this.playback.rewind();
		this.#playing = status !== 'playing';
		this.#stepping = false;
		this.playback.stopAt(Infinity);
		this.publish();
	}

	step(): void {
		this.playback.jumpTo(this.playback.beat.index);
		this.playback.stopAt(this.playback.neighbour(1));
		this.playback.advance(0);
		this.#playing = false;
		this.#stepping = true;
		this.publish();
	}

	stepBack(): void {
		this.jumpTo(this.playback.neighbour(-1));
	}

	jumpTo(index: number): void {
		this.playback.jumpTo(index);
		this.playback.stopAt(this.playback.beat.index);
		this.#playing = this.#stepping = false;
		this.publish();
	}

	protected state(): State {
		if (this.playback.landed === this.playback.beats.length && !this.playback.busy) return {status: 'over'};
		if (this.#playing) return {status: 'playing'};
		return {status: this.#stepping && this.playback.busy ? 'stepping' : 'paused'};
	}

	protected carryOn(): boolean {
		return this.playback.busy;
	}
}
