import {Grid} from '../../source/terminal/grid.js';
import type {Look} from '../../source/terminal/look.js';
import {Painter} from '../../source/terminal/painter.js';
import {Pen} from '../../source/terminal/pen.js';
import type {Picture} from '../../source/terminal/picture.js';

/** A picture as ordinary lines of text, for printing outside the full screen. */
export function stillLines(picture: Picture, look: Look = {depth: 'truecolor', ascii: false}): string[] {
	const grid = new Grid(picture.columns, picture.rows);
	new Painter(look).paint(grid, picture, 0, 0);
	const pen = new Pen(look.depth);
	return Array.from({length: grid.rows}, (_, row) => {
		for (let column = 0; column < grid.columns; column++) pen.write(grid, row * grid.columns + column);
		return pen.lift();
	});
}
