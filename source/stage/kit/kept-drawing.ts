import type {Label, Sketch} from '../../terminal/picture.js';
import type {Region} from './target.js';

type Drawing = {
	readonly pixels: Uint32Array;
	readonly labels: Label[];
	readonly sketches: Sketch[];
	readonly marks: Region[];
	readonly labelMarks: Region[];
};

/** Scenery moves in steps of so many milliseconds, so that most frames need not draw it again. */
export const SCENERY_STEP = 67;

/** A copy of what was last drawn on a blank canvas, with all that it was drawn from. */
export class KeptDrawing {
	readonly #canvas: Drawing;
	#causes: readonly unknown[] = [];
	#kept: Drawing | undefined;

	constructor(canvas: Drawing) {
		this.#canvas = canvas;
	}

	show(causes: readonly unknown[], draw: () => void): void {
		const known = this.#causes;
		if (this.#kept && causes.length === known.length && causes.every((cause, place) => cause === known[place])) {
			copy(this.#kept, this.#canvas);
			return;
		}
		draw();
		this.#causes = causes;
		this.#kept ??= {pixels: this.#canvas.pixels.slice(), labels: [], sketches: [], marks: [], labelMarks: []};
		copy(this.#canvas, this.#kept);
	}
}

function copy(from: Drawing, to: Drawing): void {
	to.pixels.set(from.pixels);
	to.labels.splice(0, Infinity, ...from.labels);
	to.sketches.splice(0, Infinity, ...from.sketches);
	to.marks.splice(0, Infinity, ...from.marks);
	to.labelMarks.splice(0, Infinity, ...from.labelMarks);
}
