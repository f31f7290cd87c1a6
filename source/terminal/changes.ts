import {COVERED, glyphText, type Grid} from './grid.js';
import type {ColourDepth} from './look.js';
import {Pen, RESET} from './pen.js';

const ASCII_OR_DRAWING = /^[ -~─-▟]$/;

/** The codes that turn what is shown into the next frame. With nothing known to be shown, they paint every cell. */
export function changesBetween(shown: Grid | undefined, next: Grid, depth: ColourDepth): string {
	const pen = new Pen(depth);
	let codes = '';
	for (let row = 0; row < next.rows; row++) {
		if (shown?.rowMatches(row, next)) continue;
		const doubtful = next.doubtfulRows[row] === 1 || shown?.doubtfulRows[row] === 1;
		codes += doubtful ? wholeRow(next, row, pen) : changedCells(shown, next, row, pen);
	}
	return codes === '' ? '' : codes + RESET;
}

function changedCells(shown: Grid | undefined, next: Grid, row: number, pen: Pen): string {
	const start = row * next.columns;
	let codes = '';
	let cursor = -1;
	for (let column = 0; column < next.columns; column++) {
		if (shown?.matches(start + column, next)) continue;
		if (cursor === -1) codes += moveTo(row, column);
		else if (cursor < column) codes += `\u001B[${column - cursor}C`;
		codes += pen.write(next, start + column);
		cursor = column + 1;
	}
	return codes;
}

/** However wide the terminal draws a glyph, its own cells are blanked first and the next one lands where it should. */
function wholeRow(next: Grid, row: number, pen: Pen): string {
	const start = row * next.columns;
	let codes = moveTo(row, 0);
	for (let column = 0; column < next.columns; column++) {
		const cell = start + column;
		if (next.glyphAt(cell) === COVERED) continue;
		const glyph = glyphText(next.glyphAt(cell));
		let width = 1;
		while (next.glyphAt(cell + width) === COVERED) width++;
		if (ASCII_OR_DRAWING.test(glyph)) codes += pen.write(next, cell);
		else codes += `${pen.dip(next, cell)}\u001B[${width}X${glyph}${moveTo(row, column + width)}`;
	}
	return codes;
}

function moveTo(row: number, column: number): string {
	return `\u001B[${row + 1};${column + 1}H`;
}
