import type {Line} from '../../narration/line.js';
import {type Area, type Cell, contains} from '../../terminal/layer.js';

/** A short text that shows beside the mouse. Its lines are wrapped. */
export type Tooltip = {readonly title: string; readonly lines: readonly (Line | string)[]};

/** What a part of the stage, or of a panel's text, is to the mouse. The keyboard must offer the same another way. */
export type Target = {
	/** The id of an item of the menu: pointing highlights it, and a click picks it. */
	readonly choice?: string | undefined;
	/** A function is called only while it is pointed at, which suits a scene that is drawn 60 times a second. */
	readonly tooltip?: Tooltip | (() => Tooltip | undefined) | undefined;
	/** The name of a key that a click presses. */
	readonly key?: string | undefined;
};

/** With `covers`, only some of its cells count. */
export type Region = Area & {readonly target: Target; readonly covers?: (cell: Cell) => boolean};

/** A later region lies over an earlier. */
export function regionUnder(regions: readonly Region[], cell: Cell): Region | undefined {
	return regions.findLast(region => contains(region, cell) && (region.covers?.(cell) ?? true));
}
