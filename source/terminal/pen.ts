import {BLANK, BOLD, glyphText, type Grid, INVERSE} from './grid.js';
import {DEFAULT_INK, inkCode} from './inks.js';
import type {ColourDepth} from './look.js';

export const RESET = '\u001B[0m';

/** Remembers the colours that the terminal is set to, starting from a reset, and writes only what differs. */
export class Pen {
	readonly #depth: ColourDepth;
	#ink = DEFAULT_INK;
	#background = DEFAULT_INK;
	#style = 0;

	constructor(depth: ColourDepth) {
		this.#depth = depth;
	}

	write(grid: Grid, cell: number): string {
		return this.dip(grid, cell) + glyphText(grid.glyphAt(cell));
	}

	/** Takes up the colours of a cell. */
	dip(grid: Grid, cell: number): string {
		const ink = grid.inkAt(cell);
		const background = grid.backgroundAt(cell);
		const style = grid.styleAt(cell);
		let codes = '';
		if ((style ^ this.#style) & BOLD) codes += style & BOLD ? ';1' : ';22';
		if ((style ^ this.#style) & INVERSE) codes += style & INVERSE ? ';7' : ';27';
		this.#style = style;
		if (ink !== this.#ink && (grid.glyphAt(cell) !== BLANK || style & INVERSE)) {
			codes += `;${inkCode((this.#ink = ink), this.#depth, 'text')}`;
		}
		if (background !== this.#background) {
			codes += `;${inkCode((this.#background = background), this.#depth, 'background')}`;
		}
		return codes === '' ? '' : `\u001B[${codes.slice(1)}m`;
	}
}
