import type {Label, Sketch} from '../../terminal/picture.js';
import {areSame} from './latest.js';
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
	#result: unknown;

	constructor(canvas: Drawing) {
		this.#canvas = canvas;
	}

	show<Result>(causes: readonly unknown[], draw: () => Result): Result {
		if (this.#kept && areSame(causes, this.#causes)) {
			copy(this.#kept, this.#canvas);
			return this.#result as Result;
		}
		const result = (this.#result = draw());
		this.#causes = causes;
		this.#kept ??= {pixels: this.#canvas.pixels.slice(), labels: [], sketches: [], marks: [], labelMarks: []};
		copy(this.#canvas, this.#kept);
		return result;
	}
}

function copy(from: Drawing, to: Drawing): void {
	to.pixels.set(from.pixels);
	copyList(from.labels, to.labels);
	copyList(from.sketches, to.sketches);
	copyList(from.marks, to.marks);
	copyList(from.labelMarks, to.labelMarks);
}

function copyList<Item>(from: readonly Item[], to: Item[]): void {
	if (from.length + to.length > 0) to.splice(0, to.length, ...from);
}
