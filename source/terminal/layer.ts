import type {Grid} from './grid.js';
import type {Painter} from './painter.js';

export type ScreenSize = {readonly columns: number; readonly rows: number};

/** A place on the screen, counted from 0. */
export type Cell = {readonly column: number; readonly row: number};

/** A rectangle of cells. */
export type Area = ScreenSize & {readonly left: number; readonly top: number};

export type Surface = {
	readonly grid: Grid;
	readonly painter: Painter;
	/** Milliseconds for which anything has been moving. */
	readonly clock: number;
};

/**
 * `ambient` movement is only decoration, so it runs slower and stops when nobody is there. A `scripted` show is busy, and
 * will ask nothing of the player in its next frame, which may therefore be drawn early.
 */
export type Pace = 'still' | 'ambient' | 'busy' | 'scripted';

/** Something drawn on every frame, without React. */
export type Layer = {
	/** Whether it lies on top of the text. */
	readonly above?: boolean;
	/** Lets time pass, and says how soon another frame is wanted. */
	advance(milliseconds: number): Pace;
	paint(surface: Surface): void;
};

export function contains({left, top, columns, rows}: Area, {column, row}: Cell): boolean {
	return column >= left && column < left + columns && row >= top && row < top + rows;
}
