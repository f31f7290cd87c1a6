import {clamp} from '../../stage/kit/motion.js';
import {PAINTS} from '../../stage/kit/palette.js';
import {widthOf} from '../../terminal/glyphs.js';
import type {Area, Pace, Surface} from '../../terminal/layer.js';
import {PAGE} from '../../terminal/text.js';
import type {Row} from '../text/row.js';

const HOLD_TIME = 160;
const DRAIN_TIME = 380;
const COLOURLESS_TRAIL = '▒';

type Trail = {row: number; column: number; glyph: string; filled: number; width: number; lost: number; age: number};

/** What each bar among some rows has just lost, which lingers in white and then drains away. */
export class Trails {
	#trails = new Map<string, Trail>();
	/** Those that have anything to show, which on most frames are none. */
	#draining: Trail[] = [];

	follow(rows: readonly Row[]): void {
		const known = this.#trails;
		this.#trails = new Map();
		for (const [row, pieces] of rows.entries()) {
			if (!pieces.some(piece => piece.gauge)) continue;
			let column = 0;
			for (const {text, gauge} of pieces) {
				if (gauge) {
					const width = gauge.filled + text.length;
					const trail = {row, column, width, glyph: gauge.glyph, filled: gauge.filled, lost: 0, age: 0};
					this.#trails.set(gauge.id, Object.assign(trail, lossSince(known.get(gauge.id), trail)));
				}
				column += widthOf(text);
			}
		}
		this.#draining = Array.from(this.#trails.values()).filter(trail => lengthOf(trail) > 0);
	}

	advance(milliseconds: number): Pace {
		if (this.#draining.length === 0) return 'still';
		for (const trail of this.#draining) trail.age += milliseconds;
		this.#draining = this.#draining.filter(trail => lengthOf(trail) > 0);
		return this.#draining.length > 0 ? 'busy' : 'still';
	}

	paint({grid, painter}: Surface, {left, top}: Area): void {
		for (const trail of this.#draining) {
			const row = top + trail.row;
			const start = left + trail.column;
			const end = row < grid.rows ? Math.min(grid.columns, start + lengthOf(trail)) : 0;
			const glyph = painter.glyph(painter.look.depth === 'none' ? COLOURLESS_TRAIL : trail.glyph);
			for (let column = start; column < end; column++) {
				grid.set(row * grid.columns + column, glyph, painter.textInk(PAINTS.W), painter.textInk(PAGE), 0);
			}
		}
	}
}

function lossSince(before: Trail | undefined, now: Trail): Partial<Trail> {
	if (before?.width !== now.width || now.filled > before.filled) return {};
	if (now.filled === before.filled) return {lost: before.lost, age: before.age};
	return {lost: before.filled - now.filled + lengthOf(before)};
}

function lengthOf({lost, age}: Trail): number {
	return Math.ceil(lost * clamp(1 - (age - HOLD_TIME) / DRAIN_TIME));
}
