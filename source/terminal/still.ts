import {Grid} from './grid.js';
import type {Look} from './look.js';
import {Painter} from './painter.js';
import {Pen} from './pen.js';
import type {Picture} from './picture.js';

/** A picture as ordinary lines of text, for printing outside the full screen. */
export function stillLines(picture: Picture, look: Look = {depth: 'truecolor', ascii: false}): string[] {
	const grid = new Grid(picture.columns, picture.rows);
	new Painter(look).paint(grid, picture, 0, 0);
	const pen = new Pen(look.depth);
	return Array.from({length: grid.rows}, (_, row) => {
		for (let column = 0; column < grid.columns; column++) pen.write(grid, row * grid.columns + column);
		return pen.lift().toString();
	});
}
