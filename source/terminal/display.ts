import {channel} from 'node:diagnostics_channel';
import {Compositor} from './compositor.js';
import type {Layer, Pace, ScreenSize} from './layer.js';
import type {Look} from './look.js';
import type {TextRow} from './text.js';

/** Where frames go. While it is not ready all but the latest are dropped, and its owner calls `refresh` when it is again. */
export type Outlet = {readonly ready: boolean; send(frame: Buffer, onArrival?: () => void): void};

const FRAME_TIME = {busy: 1000 / 60, ambient: 1000 / 30};
export const AMBIENT_LIFE = 30_000;
/** For so long after a key, its effects are drawn without waiting for the next frame. */
const ANSWER_TIME = 100;
/** After a longer gap, such as a suspended process, the show goes on from where it was. */
const LONGEST_STEP = 250;

/** The benchmarks listen here, since a frame in which nothing changed cannot be seen from outside. */
const FRAMES = channel('crumbfall:frame');

/** The frame clock: it draws when something has changed or moves, and otherwise holds no timer. */
export class Display {
	readonly #outlet: Outlet;
	#layers: readonly Layer[] = [];
	#size: ScreenSize;
	#look: Look;
	#compositor: Compositor;
	#text: readonly TextRow[] = [];
	#edition = 0;
	#editionSent = 0;
	#editionShown = 0;
	#clock = 0;
	#lastActive = performance.now();
	#lastTouched = -Infinity;
	#lastTick = 0;
	#due = 0;
	#timer: NodeJS.Timeout | undefined;
	#soon: NodeJS.Immediate | undefined;
	#drawing = false;
	#busy = false;
	/** Whether the outlet was not ready for the latest frame. */
	#heldUp = false;

	constructor(outlet: Outlet, size: ScreenSize, look: Look) {
		this.#outlet = outlet;
		this.#size = size;
		this.#look = look;
		this.#compositor = new Compositor(size, look);
	}

	/** Counts the texts that have been set. */
	get edition(): number {
		return this.#edition;
	}

	/** The latest text that has reached the terminal. */
	get editionShown(): number {
		return this.#editionShown;
	}

	setText(text: readonly TextRow[]): void {
		this.#text = text;
		this.#edition++;
		if (!this.#drawing) this.refresh();
	}

	/** Returns the way to take the layer off again. */
	add(layer: Layer): () => void {
		this.#layers = [...this.#layers, layer];
		this.refresh();
		return () => void (this.#layers = this.#layers.filter(other => other !== layer));
	}

	/** Forgets what the terminal shows, so that the next frame paints all of it. */
	repaint({size = this.#size, look = this.#look}: {readonly size?: ScreenSize; readonly look?: Look} = {}): void {
		this.#size = size;
		this.#look = look;
		this.#compositor = new Compositor(size, look);
		this.refresh();
	}

	/** Somebody is there. */
	touch(): void {
		this.#lastActive = this.#lastTouched = performance.now();
		this.refresh();
	}

	/** Somebody is there, but waits for nothing, so no frame is drawn out of turn. */
	wake(): void {
		this.#lastActive = performance.now();
		if (!this.#timer) this.refresh();
	}

	/** Draws a frame at once, unless one is about to be drawn anyway and no key is waiting for it. */
	refresh(): void {
		if (!this.#busy || performance.now() - this.#lastTouched <= ANSWER_TIME) {
			this.#soon ??= setImmediate(() => this.tick());
		} else if (this.#heldUp && !this.#drawing) {
			// Late is better than never, and the timetable stands.
			this.drawSoon();
		}
	}

	draw(): void {
		this.#drawing = false;
		this.#heldUp = !this.#outlet.ready;
		if (this.#heldUp) return;
		const frame = this.#compositor.frame(this.#text, this.#layers, this.#clock);
		const edition = this.#edition;
		if (edition > this.#editionSent) this.#outlet.send(frame, () => (this.#editionShown = edition));
		else if (frame.length > 0) this.#outlet.send(frame);
		this.#editionSent = edition;
		FRAMES.publish(frame);
	}

	private tick(): void {
		const now = performance.now();
		const step = this.#timer ? Math.min(now - this.#lastTick, LONGEST_STEP) : 0;
		if (this.#soon) {
			clearTimeout(this.#timer);
			clearImmediate(this.#soon);
		}
		this.#timer = this.#soon = undefined;
		this.#lastTick = now;
		this.#clock += step;
		let quickest: Pace = 'still';
		for (const layer of this.#layers) {
			const pace = layer.advance(step);
			if (quickest !== 'busy' && pace !== 'still') quickest = pace;
		}
		this.schedule(quickest, now);
		this.drawSoon();
	}

	/** A blow that has just landed changes the panels in a microtask, and they belong in this frame. */
	private drawSoon(): void {
		this.#drawing = true;
		// Node's `queueMicrotask` makes an async resource each time.
		void Promise.resolve().then(() => this.draw());
	}

	private schedule(pace: Pace, now: number): void {
		const busy = (this.#busy = pace === 'busy');
		if (busy) this.#lastActive = now;
		else if (pace === 'still' || now - this.#lastActive >= AMBIENT_LIFE) return;
		const frameTime = FRAME_TIME[pace];
		// Timers are whole milliseconds and often late, so frames keep to a timetable while they can.
		const onTime = Math.abs(now - this.#due) < frameTime;
		this.#due = Math.min((onTime ? this.#due : now) + frameTime, now + frameTime + 2);
		this.#timer = setTimeout(() => this.tick(), this.#due - now);
	}
}
