import {COVERED, type Grid} from './grid.js';
import type {ColourDepth} from './look.js';
import {Pen, RESET} from './pen.js';

const ASCII_OR_DRAWING = /^[ -~─-▟]$/;

/** The codes that turn what is shown into the next frame. With nothing known to be shown, they paint every cell. */
export function changesBetween(shown: Grid | undefined, next: Grid, depth: ColourDepth): string {
	const pen = new Pen(depth);
	let codes = '';
	for (let row = 0; row < next.rows; row++) {
		const doubtful = next.doubtfulRows[row] === 1 || shown?.doubtfulRows[row] === 1;
		if (!doubtful) codes += changedCells(shown, next, row, pen);
		else if (!shown || rowDiffers(shown, next, row)) codes += wholeRow(next, row, pen);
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

function rowDiffers(shown: Grid, next: Grid, row: number): boolean {
	for (let cell = row * next.columns; cell < (row + 1) * next.columns; cell++) {
		if (!shown.matches(cell, next)) return true;
	}
	return false;
}

/** However wide the terminal draws a glyph, its own cells are blanked first and the next one lands where it should. */
function wholeRow(next: Grid, row: number, pen: Pen): string {
	const start = row * next.columns;
	let codes = moveTo(row, 0);
	for (let column = 0; column < next.columns; column++) {
		const cell = start + column;
		const glyph = next.glyphs[cell] ?? ' ';
		if (glyph === COVERED) continue;
		let width = 1;
		while (next.glyphs[cell + width] === COVERED) width++;
		if (ASCII_OR_DRAWING.test(glyph)) codes += pen.write(next, cell);
		else codes += `${pen.dip(next, cell)}\u001B[${width}X${glyph}${moveTo(row, column + width)}`;
	}
	return codes;
}

function moveTo(row: number, column: number): string {
	return `\u001B[${row + 1};${column + 1}H`;
}
