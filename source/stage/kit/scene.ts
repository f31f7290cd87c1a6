import type {Beat, GameTypes} from '../../domain/game.js';
import {Canvas} from './canvas.js';
import type {Palette} from './palette.js';

/** Milliseconds at normal speed. The panels change at `impact`, and the next beat starts at `duration`. */
export type Timing = {
	readonly duration: number;
	readonly impact: number;
	/** Whether the next question comes at the impact, while the rest plays out behind it. */
	readonly asksEarly?: true;
};

/** In art pixels. */
export type Size = {
	readonly width: number;
	readonly height: number;
	/** For art that makes good use of more room: what it must still have after its pixels are enlarged. */
	readonly ample?: Size;
};

export type Ambience = {
	/** Milliseconds that run on whatever is happening, for flames, stars and breathing. */
	readonly clock: number;
	/** No shake and no flashes. */
	readonly calm: boolean;
	readonly palette: Palette;
	/** The id of the menu item that is highlighted, by key or by mouse, so that what stands for it can light up. */
	readonly highlighted?: string | undefined;
};

export type Moment<Types extends GameTypes> = Ambience & {
	readonly beat: Beat<Types>;
	/** The whole game by index, for looking back. What comes after `beat` must not show. */
	readonly beats: readonly Beat<Types>[];
	/** Milliseconds since the beat began. It grows past the duration while the game waits for the player. */
	readonly elapsed: number;
};

/** A pure function from a moment to pixels, so any frame can be drawn at any time, in any order. */
export type Scene<Types extends GameTypes> = {
	/** The least room it needs. It is scaled by the largest whole number that fits, and fills what is over. */
	least(view: Types['view']): Size;
	timing(beat: Beat<Types>, beats: readonly Beat<Types>[]): Timing;
	draw(canvas: Canvas, moment: Moment<Types>): void;
};

/** The largest whole scale at which art of this size fits so many cells, and never less than 1. */
export function scaleFor(least: Size, columns: number, rows: number): number {
	const {width, height} = least.ample ?? least;
	return Math.max(1, Math.floor(Math.min(columns / width, (2 * rows) / height)));
}

/** A blank canvas of so many cells at the scale that suits; `reusable` serves again if it is the same. */
export function canvasFor(least: Size, columns: number, rows: number, reusable?: Canvas): Canvas {
	const scale = scaleFor(least, columns, rows);
	const fits = reusable?.columns === columns && reusable.rows === rows && reusable.scale === scale;
	const canvas = fits ? reusable : new Canvas(columns, rows, scale);
	canvas.clear();
	return canvas;
}
