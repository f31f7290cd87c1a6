import {changesBetween} from './changes.js';
import {Grid} from './grid.js';
import type {Layer, ScreenSize} from './layer.js';
import type {Look} from './look.js';
import {Painter} from './painter.js';
import {type TextRow, TextSheet} from './text.js';

const BEGIN_FRAME = '\u001B[?2026h';
const END_FRAME = '\u001B[?2026l';

/** Stacks layers and text into frames, and remembers what the terminal shows. Its first frame paints every cell. */
export class Compositor {
	readonly #painter: Painter;
	readonly #size: ScreenSize;
	readonly #sheet: TextSheet;
	#shown: Grid | undefined;
	#spare: Grid | undefined;

	constructor(size: ScreenSize, look: Look) {
		this.#size = size;
		this.#painter = new Painter(look);
		this.#sheet = new TextSheet(size, this.#painter);
	}

	/** What to write to the terminal; nothing if no cell has changed. */
	frame(text: readonly TextRow[], layers: Iterable<Layer>, clock: number): string {
		const grid = this.#spare ?? new Grid(this.#size.columns, this.#size.rows);
		const surface = {grid, painter: this.#painter, clock};
		this.#sheet.layDown(grid, text);
		for (const layer of layers) if (!layer.above) layer.paint(surface);
		this.#sheet.bringForward(grid);
		for (const layer of layers) if (layer.above) layer.paint(surface);

		const changes = changesBetween(this.#shown, grid, this.#painter.look.depth);
		[this.#shown, this.#spare] = [grid, this.#shown];
		return changes === '' ? '' : BEGIN_FRAME + changes + END_FRAME;
	}
}
