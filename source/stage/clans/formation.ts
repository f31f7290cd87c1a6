// How a clan of any size stands on the field.

import type {Canvas} from '../kit/canvas.js';
import {clamp} from '../kit/motion.js';
import type {Distance} from './troop-art.js';

/** A clan's part of the field. `front` is where its first figure stands, and the rest are within `depth` behind. */
export type Ground = {
	readonly front: number;
	readonly depth: number;
	readonly facing: 1 | -1;
	readonly distance: Distance;
};

export type Slot = {readonly x: number; readonly y: number};

/** How far apart figures stand: in a rank, at the closest and at the loosest, and from one rank to the next. */
const SPACING = {
	near: {closest: 6.5, loosest: 10, ranks: 6},
	far: {closest: 5, loosest: 5, ranks: 5},
} as const;
/** In a muster, a clan with less room than this is seen from afar. */
const NEAR_SHARE = 10;

/** The row on which the nearest rank stands. */
export function footOf({height}: Canvas): number {
	return height - Math.floor((height - 14) / 6);
}

export function horizonOf(canvas: Canvas): number {
	return footOf(canvas) - Math.min(24, Math.round(0.3 * canvas.height) + 6);
}

function ranksOn(canvas: Canvas, distance: Distance): number {
	return 1 + Math.floor((footOf(canvas) - horizonOf(canvas) - 1) / SPACING[distance].ranks);
}

/** Two clans face each other, near if there is the room that is needed. More stand side by side, facing the middle. */
export function groundFor(canvas: Canvas, position: number, clans: number, needed: number): Ground {
	const {width} = canvas;
	const facing = position < clans / 2 || width / clans < NEAR_SHARE ? 1 : -1;
	if (clans === 2) {
		const gap = Math.round(0.13 * width);
		const front = Math.round(width / 2) - facing * gap;
		const near: Ground = {front, depth: Math.floor(width / 2) - gap - 2, facing, distance: 'near'};
		return needed <= roomOn(canvas, near) ? near : {...near, distance: 'far'};
	}
	const share = width / clans;
	const depth = Math.max(0, Math.floor(share - 15));
	const front = Math.round((position + 0.5) * share + (facing * depth) / 2);
	return {front, depth, facing, distance: share < NEAR_SHARE ? 'far' : 'near'};
}

export function roomOn(canvas: Canvas, {depth, distance}: Ground): number {
	const ranks = ranksOn(canvas, distance);
	const {closest} = SPACING[distance];
	if (distance === 'far') return Math.max(2, ranks * Math.floor((depth + 1) / closest));
	return 1 + Math.floor((ranks * Math.max(0, depth)) / closest);
}

/** Near figures are staggered, so that none hides another; far ones stand in files. */
export function slotsFor(canvas: Canvas, {front, depth, facing, distance}: Ground, count: number): Slot[] {
	const {closest, loosest, ranks: rankGap} = SPACING[distance];
	const most = ranksOn(canvas, distance);
	const ranks = distance === 'far' ? most : clamp(Math.ceil(((closest + 2) * (count - 1)) / (depth + 1)), 2, most);
	const pitch = Math.min(loosest, (ranks * depth) / Math.max(1, count - 1));
	return Array.from({length: count}, (_, index) => {
		// The last near figure is in the nearest rank, clear of the banner.
		const rank = (distance === 'near' ? count - 1 - index : index) % ranks;
		const file = Math.floor(index / ranks);
		const back = distance === 'near' ? (index * pitch) / ranks : file * closest + (depth > 0 ? 2 * (rank % 2) : 0);
		return {x: front - facing * Math.round(back), y: footOf(canvas) - rankGap * rank};
	});
}
