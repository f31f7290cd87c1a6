// The measures of the arena on a stage of any size.

import {weakMemo} from '../../domain/memo.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp} from '../kit/motion.js';

/** Heights are those in the middle of the stage, from the feet of the fighters up to the rim of the stands. */
export type Ring = {
	readonly middle: number;
	readonly ground: number;
	readonly wallFoot: number;
	readonly wallTop: number;
	readonly tiers: number;
	readonly tierHeight: number;
	/** How many pixels of a fighter stand for one of the smallest. */
	readonly zoom: number;
	/** How much lower the wall and the stands are at a column, as they curve round towards the viewer. */
	readonly dipAt: (x: number) => number;
};

/** The room that each step of zoom takes, which leaves air above and beside a fight. */
const ROOM_FOR_A_ZOOM = {width: 40, height: 16};
const FIRST_ZOOM = {width: 110, height: 38};
const MOST_ZOOM = 3;

function zoomOn({width, height}: Canvas): number {
	if (width < FIRST_ZOOM.width || height < FIRST_ZOOM.height) return 1;
	return clamp(
		Math.floor(Math.min(width / ROOM_FOR_A_ZOOM.width, height / ROOM_FOR_A_ZOOM.height)) / 2,
		1.5,
		MOST_ZOOM,
	);
}

const rings = weakMemo<Ring>();

export function ringOn(canvas: Canvas): Ring {
	return rings(canvas, () => measured(canvas));
}

function measured(canvas: Canvas): Ring {
	const {width, height} = canvas;
	const zoom = zoomOn(canvas);
	const ground = height - 1 - Math.floor(Math.max(0, height - 18) / 8);
	const wallFoot = ground - Math.round(zoom * (height < 26 ? 4 : 6));
	// The wall rises to the fighters' brows, so that their faces are never seen against the crowd's.
	const wallTop = ground - Math.round(zoom * 14);
	const tierHeight = zoom >= 2 ? 6 : 4;
	const dip = 0.17 * height;
	return {
		middle: Math.floor(width / 2),
		ground,
		wallFoot,
		wallTop,
		tiers: clamp(Math.floor((0.5 * wallTop) / tierHeight), 2, 5),
		tierHeight,
		zoom,
		dipAt: x => Math.round(dip * Math.abs((2 * x + 1) / width - 1) ** 2.4),
	};
}
