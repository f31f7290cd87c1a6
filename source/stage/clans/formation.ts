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

export type Position = {readonly x: number; readonly y: number};

/**
 * `closest` and `loosest` part the figures of a rank, and `ranks` one rank from the next: always more than a figure
 * is wide or tall. A clan also needs room `behind` its last figure, for the banner, and `ahead` of its first.
 */
export const SPACING = {
	near: {closest: 9, loosest: 13, ranks: 9, behind: 5, ahead: 7},
	middle: {closest: 6, loosest: 8, ranks: 7, behind: 3, ahead: 5},
	far: {closest: 5, loosest: 5, ranks: 5, behind: 3, ahead: 6},
} as const satisfies Record<Distance, object>;
/** In a muster, clans with less room than this all face one way, so that their banners do not meet. */
const NARROW_SHARE = 16;

/** The row on which the nearest rank stands. */
export function footOf({height}: Canvas): number {
	return height - Math.floor((height - 14) / 6);
}

export function horizonOf(canvas: Canvas): number {
	return footOf(canvas) - Math.min(24, Math.round(0.3 * canvas.height) + 6);
}

function ranksOn(canvas: Canvas, distance: Distance): number {
	const {ranks} = SPACING[distance];
	const onTheTurf = 1 + Math.floor((footOf(canvas) - horizonOf(canvas) - 1) / ranks);
	return clamp(Math.floor((footOf(canvas) + 1) / ranks), 1, Math.max(1, onTheTurf));
}

/** The nearest view of a ground that has room for so many figures. */
export function nearestGround(canvas: Canvas, needed: number, groundAt: (distance: Distance) => Ground): Ground {
	return [groundAt('near'), groundAt('middle')].find(ground => needed <= roomOn(canvas, ground)) ?? groundAt('far');
}

/** Two clans face each other, as far apart as their numbers allow. More stand side by side, facing the middle. */
export function groundFor(canvas: Canvas, position: number, clans: number, needed: number): Ground {
	const share = canvas.width / clans;
	const facing = position < clans / 2 || share < NARROW_SHARE ? 1 : -1;
	return nearestGround(canvas, needed, distance => {
		const {loosest, behind, ahead} = SPACING[distance];
		const wanted = Math.ceil(((needed - 1) * loosest) / 2);
		const widest = Math.max(ahead, 0.3 * share);
		const apart = clans === 2 ? clamp(share - behind - wanted, distance === 'far' ? widest : ahead, widest) : ahead;
		const depth = Math.floor(share - behind - apart);
		const spare = clans === 2 ? 0 : Math.max(0, depth - wanted) / 2;
		const edge = Math.round((position + (facing > 0 ? 1 : 0)) * share);
		const front = edge - facing * Math.floor(apart + spare + Math.min(0, depth));
		return {front, depth: Math.max(distance === 'far' ? 0 : -1, depth), facing, distance};
	});
}

export function roomOn(canvas: Canvas, {depth, distance}: Ground): number {
	const ranks = ranksOn(canvas, distance);
	const {closest} = SPACING[distance];
	if (distance === 'far') return Math.max(2, ranks * Math.floor((depth + 1) / closest));
	return 1 + Math.floor((ranks * depth) / closest);
}

/** Far figures stand in files. Nearer ones are staggered, in two ranks if they can be. */
export function slotsFor(canvas: Canvas, {front, depth, facing, distance}: Ground, count: number): Position[] {
	const {closest, loosest, ranks: rankGap} = SPACING[distance];
	const most = ranksOn(canvas, distance);
	const inFiles = distance === 'far';
	const ranks = inFiles ? most : Math.min(most, Math.max(2, Math.ceil((closest * (count - 1)) / Math.max(1, depth))));
	const pitch = Math.min(loosest, (ranks * depth) / Math.max(1, count - 1));
	return Array.from({length: count}, (_, index) => {
		// The last staggered figure is in the nearest rank, which leaves the air above it to the banner.
		const rank = (inFiles ? index : count - 1 - index) % ranks;
		const file = Math.floor(index / ranks);
		const back = inFiles ? file * closest + (depth > 0 ? 2 * (rank % 2) : 0) : (index * pitch) / ranks;
		return {x: front - facing * Math.round(back), y: footOf(canvas) - rankGap * rank};
	});
}
