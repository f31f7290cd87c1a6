import type {ScreenSize} from '../terminal/layer.js';

export const LEAST_SIZE: ScreenSize = {columns: 80, rows: 24};

export function isTooSmall({columns, rows}: ScreenSize): boolean {
	return columns < LEAST_SIZE.columns || rows < LEAST_SIZE.rows;
}
