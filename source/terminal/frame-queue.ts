import {channel} from 'node:diagnostics_channel';

/** Where frames go. While it is not ready all but the latest are dropped, and its owner calls `refresh` when it is again. */
export type Outlet = {readonly ready: boolean; send(frame: Buffer, onArrival?: () => void): void};

/** `edition` counts the texts that had been set when it was drawn. */
export type Frame = {readonly bytes: Buffer; readonly edition: number};

/** The benchmarks listen here, since a frame in which nothing changed cannot be seen from outside. */
const FRAMES = channel('crumbfall:frame');

/** Sends frames to an outlet in the order in which they were drawn, since each holds only what differs from the last. */
export class FrameQueue {
	readonly #outlet: Outlet;
	readonly #waiting: Frame[] = [];
	#editionSent = 0;
	#editionShown = 0;

	constructor(outlet: Outlet) {
		this.#outlet = outlet;
	}

	/** The latest text that has reached the terminal. */
	get editionShown(): number {
		return this.#editionShown;
	}

	/** Any that wait go with it, and are not seen for themselves. */
	show(frame: Frame): void {
		while (this.#waiting.length > 0) this.send(this.#waiting.shift() as Frame);
		this.send(frame);
		FRAMES.publish(frame.bytes);
	}

	/** Holds a copy of a frame that is not yet due. */
	hold({bytes, edition}: Frame): void {
		this.#waiting.push({bytes: Buffer.from(bytes), edition});
	}

	/** Returns whether one was waiting. */
	showNext(): boolean {
		const frame = this.#waiting.shift();
		if (!frame) return false;
		this.send(frame);
		FRAMES.publish(frame.bytes);
		return true;
	}

	/** For when the next frame will paint every cell. */
	clear(): void {
		this.#waiting.length = 0;
	}

	private send({bytes, edition}: Frame): void {
		if (edition > this.#editionSent) this.#outlet.send(bytes, () => (this.#editionShown = edition));
		else if (bytes.length > 0) this.#outlet.send(bytes);
		this.#editionSent = edition;
	}
}
