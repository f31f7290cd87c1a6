import {Compositor} from './compositor.js';
import {type Frame, FrameQueue, type Outlet} from './frame-queue.js';
import type {Layer, Pace, ScreenSize} from './layer.js';
import type {Look} from './look.js';
import type {TextRow} from './text.js';

const FRAME_TIME = {busy: 1000 / 60, ambient: 1000 / 30};
export const AMBIENT_LIFE = 30_000;
/** For so long after a key, its effects are drawn without waiting for the next frame. */
const ANSWER_TIME = 100;
/** After a longer gap, such as a suspended process, the show goes on from where it was. */
const LONGEST_STEP = 250;
/**
 * Frames cost less together than apart, when each finds the processor's caches cold. So up to so many `frames` of a
 * scripted show are drawn early, `within` some milliseconds, once nothing has disturbed it for a `quiet` time.
 */
const AHEAD = {frames: 3, within: 8, quiet: 500};
const URGENCY: Readonly<Record<Pace, number>> = {still: 0, ambient: 1, busy: 2, scripted: 3};

/** The frame clock: it draws when something has changed or moves, and otherwise holds no timer. */
export class Display {
	readonly #outlet: Outlet;
	readonly #queue: FrameQueue;
	#layers: readonly Layer[] = [];
	#size: ScreenSize;
	#look: Look;
	#compositor: Compositor;
	#text: readonly TextRow[] = [];
	#edition = 0;
	#clock = 0;
	#lastActive = performance.now();
	#lastTouched = -Infinity;
	/** By a key, the mouse, or an outlet that was not ready. */
	#lastDisturbed = -Infinity;
	/** The time of the latest frame that has been drawn, which may be yet to come. */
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
		this.#queue = new FrameQueue(outlet);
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
		return this.#queue.editionShown;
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
		this.#queue.clear();
		this.refresh();
	}

	/** Somebody is there. */
	touch(): void {
		this.#lastActive = this.#lastDisturbed = this.#lastTouched = performance.now();
		this.refresh();
	}

	/** Somebody is there, but waits for nothing, so no frame is drawn out of turn. */
	wake(): void {
		this.#lastActive = this.#lastDisturbed = performance.now();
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
		if (this.#heldUp) this.#lastDisturbed = performance.now();
		else this.#queue.show(this.compose());
	}

	private compose(): Frame {
		return {bytes: this.#compositor.frame(this.#text, this.#layers, this.#clock), edition: this.#edition};
	}

	private tick(): void {
		const now = performance.now();
		if (!this.#soon && this.#outlet.ready && this.#queue.showNext()) {
			this.schedule('busy', now);
			return;
		}
		const step = this.#timer ? Math.max(0, Math.min(now - this.#lastTick, LONGEST_STEP)) : 0;
		if (this.#soon) {
			clearTimeout(this.#timer);
			clearImmediate(this.#soon);
		}
		this.#timer = this.#soon = undefined;
		this.#lastTick = now;
		const pace = this.advance(step);
		this.schedule(pace, now);
		// Frames that are drawn early are a timetable's step apart, so the real ones must be too.
		const isOnTime = Math.abs(step - FRAME_TIME.busy) < FRAME_TIME.busy / 2;
		this.drawSoon(pace === 'scripted' && isOnTime);
	}

	private advance(step: number): Pace {
		this.#clock += step;
		let quickest: Pace = 'still';
		for (const layer of this.#layers) {
			const pace = layer.advance(step);
			if (URGENCY[pace] > URGENCY[quickest]) quickest = pace;
		}
		return quickest;
	}

	/** A blow that has just landed changes the panels in a microtask, and they belong in this frame. */
	private drawSoon(andAhead = false): void {
		this.#drawing = true;
		// Node's `queueMicrotask` makes an async resource each time.
		void Promise.resolve().then(() => {
			this.draw();
			if (andAhead && this.#lastTick - this.#lastDisturbed >= AHEAD.quiet) void this.drawAhead();
		});
	}

	private async drawAhead(): Promise<void> {
		const deadline = this.#lastTick + AHEAD.within;
		for (let drawn = 0; drawn < AHEAD.frames && performance.now() < deadline; drawn++) {
			this.#lastTick += FRAME_TIME.busy;
			const pace = this.advance(FRAME_TIME.busy);
			// As in `drawSoon`.
			await Promise.resolve();
			this.#queue.hold(this.compose());
			if (pace !== 'scripted') return;
		}
	}

	private schedule(pace: Pace, now: number): void {
		const busy = (this.#busy = URGENCY[pace] >= URGENCY.busy);
		if (busy) this.#lastActive = now;
		else if (pace === 'still' || now - this.#lastActive >= AMBIENT_LIFE) return;
		const frameTime = busy ? FRAME_TIME.busy : FRAME_TIME.ambient;
		// Timers are whole milliseconds and often late, so frames keep to a timetable while they can.
		const onTime = Math.abs(now - this.#due) < frameTime;
		this.#due = Math.min((onTime ? this.#due : now) + frameTime, now + frameTime + 2);
		this.#timer = setTimeout(() => this.tick(), this.#due - now);
	}
}
