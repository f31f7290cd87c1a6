import {extended} from '../../domain/extended.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import {type Colour, FIGURE, type Label, type Picture, type Sketch, SKETCHED} from '../../terminal/picture.js';
import {KeptDrawing} from './kept-drawing.js';
import {mix} from './palette.js';
import {refined} from './refined.js';
import type {Paints, Sprite} from './sprite.js';
import {coloursOf, type Stencil, stencilOf} from './stencil.js';
import type {Region, Target} from './target.js';

export type SpriteOptions = {
	/** Mirrors it left to right. */
	readonly flip?: boolean;
	readonly paints?: Paints;
	readonly opacity?: number;
	/** Mixes every pixel with a colour, as for the flash of a wound; all but those of the `spared` paint. */
	readonly tint?: {readonly colour: Colour; readonly amount: number; readonly spared?: Colour};
	/** Part of the background, which a terminal without colour leaves out. */
	readonly scenery?: boolean;
	/** A sketch stands in for it on a terminal without colour. */
	readonly sketched?: boolean;
	/** Squash and stretch: the size to draw it at. */
	readonly width?: number;
	readonly height?: number;
};

const MOST_BACKDROPS = 8;

/** The marks that the pixels of a drawing carry. */
export function roleOf({scenery, sketched}: SpriteOptions): number {
	return scenery ? 0 : sketched ? FIGURE | SKETCHED : FIGURE;
}

const keptRefined = weakMemo<Memo<number, Sprite>>();

function fillRun(pixels: Uint32Array, start: number, end: number, colour: Colour, opacity: number): void {
	if (opacity >= 1) {
		for (let at = start; at < end; at++) pixels[at] = colour;
		return;
	}
	// Most pixels are like their neighbour.
	for (let at = start, under = -1, mixed = 0; at < end; at++) {
		if (pixels[at] !== under) mixed = mix((under = pixels[at] ?? 0), colour, opacity);
		pixels[at] = mixed;
	}
}

/**
 * What scenes draw on. Coordinates are in art pixels, each `scale` real pixels square, from the top left.
 * They may be fractions, which a larger stage turns into smoother movement. Anything off the edge is cut.
 */
export class Canvas implements Picture {
	readonly columns: number;
	readonly rows: number;
	readonly scale: number;
	readonly width: number;
	readonly height: number;
	readonly pixels: Uint32Array;
	readonly labels: Label[];
	readonly sketches: Sketch[];
	/** For the mouse: where the figures are, and where the labels. */
	readonly marks: Region[];
	readonly labelMarks: Region[];
	/** The same picture at a scale of 1, for art that is better drawn finer than larger. */
	readonly fine: Canvas;
	readonly #backdrops = new Map<string, Uint32Array>();
	readonly #kept = new KeptDrawing(this);
	readonly #views = memo<Canvas>();

	constructor(
		columns: number,
		rows: number,
		scale = 1,
		fine: Canvas | undefined = scale === 1 ? undefined : new Canvas(columns, rows),
	) {
		this.columns = columns;
		this.rows = rows;
		this.scale = scale;
		this.width = Math.ceil(columns / scale);
		this.height = Math.ceil((2 * rows) / scale);
		this.fine = fine ?? this;
		this.pixels = fine?.pixels ?? new Uint32Array(columns * rows * 2);
		this.labels = fine?.labels ?? [];
		this.sketches = fine?.sketches ?? [];
		this.marks = fine?.marks ?? [];
		this.labelMarks = fine?.labelMarks ?? [];
	}

	/** A later one lies over an earlier, and labels lie over all figures, as they do to the eye. */
	get regions(): readonly Region[] {
		return [...this.marks, ...this.labelMarks];
	}

	/** The same picture, on which everything is drawn a whole number of times as large. */
	zoomed(zoom: number): Canvas {
		return zoom === 1
			? this
			: this.#views(zoom, () => new Canvas(this.columns, this.rows, zoom * this.scale, this.fine));
	}

	clear(): void {
		this.pixels.fill(0);
		this.clearAllButPixels();
	}

	/** For whatever is about to cover all that is drawn so far. */
	clearAllButPixels(): void {
		this.labels.length = 0;
		this.sketches.length = 0;
		this.marks.length = 0;
		this.labelMarks.length = 0;
	}

	/** Starts a frame with something costly, which is drawn only once for each key. */
	backdrop(key: string, draw: () => void): void {
		const kept = this.#backdrops.get(key);
		if (kept) {
			this.pixels.set(kept);
			return;
		}
		draw();
		if (this.#backdrops.size >= MOST_BACKDROPS) this.#backdrops.clear();
		this.#backdrops.set(key, this.pixels.slice());
	}

	/** Starts a frame with a drawing that is kept, with what it returns, for as long as its `causes` stay the same. */
	keptWhile<Result>(causes: readonly unknown[], draw: () => Result): Result {
		return this.fine.#kept.show(causes, draw);
	}

	rect(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
		const {scale} = this;
		const left = Math.round(x * scale);
		const right = Math.round((x + width) * scale);
		this.fill(left, Math.round(y * scale), right, Math.round((y + height) * scale), colour, opacity);
	}

	dot(x: number, y: number, colour: Colour, opacity = 1): void {
		this.square(x, y, this.scale, colour, opacity);
	}

	/** A star, a spark or a crumb: a dot that grows half as fast as the art. */
	grain(x: number, y: number, colour: Colour, opacity = 1): void {
		this.square(x, y, Math.ceil(this.scale / 2), colour, opacity);
	}

	line(fromX: number, fromY: number, toX: number, toY: number, colour: Colour, opacity = 1): void {
		const steps = Math.max(1, Math.round(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
		for (let step = 0; step <= steps; step++) {
			const across = Math.round(((toX - fromX) * step) / steps);
			this.dot(fromX + across, fromY + Math.round(((toY - fromY) * step) / steps), colour, opacity);
		}
	}

	ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, colour: Colour, opacity = 1): void {
		const {scale} = this;
		if (scale > 1) {
			this.fine.ellipse(centreX * scale, centreY * scale, radiusX * scale, radiusY * scale, colour, opacity);
			return;
		}
		const x = Math.round(centreX);
		const y = Math.round(centreY);
		for (let down = -Math.ceil(radiusY); down < radiusY; down++) {
			const half = Math.round(radiusX * Math.sqrt(Math.max(0, 1 - ((down + 0.5) / radiusY) ** 2)));
			this.fill(x - half, y + down, x + half, y + down + 1, colour, opacity);
		}
	}

	/** Draws a sprite with its top left corner at a point. At a larger scale it is refined, and not made of blocks. */
	sprite(art: Sprite, x: number, y: number, options: SpriteOptions = {}): void {
		const width = Math.round(options.width ?? art.width);
		const height = Math.round(options.height ?? art.height);
		if (this.scale > 1)
			this.enlarged(art, x, y, extended(options, {width: width * this.scale, height: height * this.scale}));
		else this.fillStencil(stencilOf(art, width, height), Math.round(x), Math.round(y), options);
	}

	/** Draws a sprite with the middle of its feet at a point. */
	stand(art: Sprite, x: number, ground: number, options: SpriteOptions = {}): void {
		const width = Math.round(options.width ?? art.width);
		this.sprite(art, x - Math.floor(width / 2), ground - Math.round(options.height ?? art.height), options);
	}

	/** The game's own one-cell glyphs, centred on a point and kept on the stage. Never a player's text. */
	label(text: string, x: number, y: number, colour: Colour, background?: Colour): void {
		const column = Math.max(0, Math.min(this.columns - text.length, Math.round(x * this.scale - text.length / 2)));
		const row = Math.max(0, Math.min(this.rows - 1, Math.floor((y * this.scale) / 2)));
		this.labels.push({column, row, text, colour, background});
	}

	/** Marks a rectangle for the mouse, for this frame. */
	mark(x: number, y: number, width: number, height: number, target: Target): void {
		const {scale} = this;
		const left = Math.round(x * scale);
		const top = Math.floor((y * scale) / 2);
		const columns = Math.round((x + width) * scale) - left;
		this.marks.push({left, top, columns, rows: Math.ceil(((y + height) * scale) / 2) - top, target});
	}

	/** Marks where `stand` draws something of this size. */
	markStanding({width, height}: Pick<Sprite, 'width' | 'height'>, x: number, ground: number, target: Target): void {
		this.mark(x - Math.floor(width / 2), ground - height, width, height, target);
	}

	/** Marks the latest label. */
	markLabel(target: Target): void {
		const label = this.labels.at(-1);
		if (label) this.labelMarks.push({left: label.column, top: label.row, columns: label.text.length, rows: 1, target});
	}

	/** Moves everything drawn so far sideways, for a shake. The edge that is uncovered keeps what it had. */
	shift(across: number): void {
		const offset = Math.round(across * this.scale);
		if (offset === 0) return;
		for (let start = 0; start < this.pixels.length; start += this.columns) {
			const end = start + this.columns;
			this.pixels.copyWithin(start + Math.max(0, offset), start - Math.min(0, offset), end - Math.max(0, offset));
		}
	}

	private enlarged(art: Sprite, x: number, y: number, options: SpriteOptions): void {
		const {scale} = this;
		const larger = keptRefined(art, () => memo())(scale, () => refined(art, scale));
		this.fine.sprite(larger, x * scale, y * scale, options);
	}

	private fillStencil(stencil: Stencil, left: number, top: number, options: SpriteOptions): void {
		const {flip = false, paints, opacity = 1, tint} = options;
		const {columns, pixels} = this;
		const {width, ends, runs} = stencil;
		const colours = coloursOf(stencil, paints);
		const role = roleOf(options);
		for (let layer = 0, at = 0; layer < colours.length; layer++) {
			const paint = colours[layer] as Colour;
			const colour = (tint && paint !== tint.spared ? mix(paint, tint.colour, tint.amount) : paint) | role;
			for (const last = ends[layer] as number; at < last; at += 3) {
				const row = (top + (runs[at] as number)) * columns;
				if (row < 0 || row >= pixels.length) continue;
				const start = left + (flip ? width - (runs[at + 2] as number) : (runs[at + 1] as number));
				const end = left + (flip ? width - (runs[at + 1] as number) : (runs[at + 2] as number));
				fillRun(pixels, row + Math.max(0, start), row + Math.min(columns, end), colour, opacity);
			}
		}
	}

	/** In real pixels. */
	private fill(left: number, top: number, right: number, bottom: number, colour: Colour, opacity: number): void {
		const {columns, pixels} = this;
		const first = Math.max(0, left) | 0;
		const length = (Math.min(columns, right) | 0) - first;
		for (let row = Math.max(0, top) | 0; row < bottom && row < 2 * this.rows; row++) {
			fillRun(pixels, row * columns + first, row * columns + first + length, colour, opacity);
		}
	}

	/** Its `size` is in real pixels. */
	private square(x: number, y: number, size: number, colour: Colour, opacity: number): void {
		const left = Math.round(x * this.scale);
		const top = Math.round(y * this.scale);
		this.fill(left, top, left + size, top + size, colour, opacity);
	}
}
