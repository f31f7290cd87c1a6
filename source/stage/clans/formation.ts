// How a clan of any size stands on the field.

import {extended} from '../../domain/extended.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp, noise} from '../kit/motion.js';
import {type Distance, DISTANCES} from './troop-art.js';

/** A clan's part of the field. `front` is where its first figure stands, and the rest are within `depth` behind. */
export type Ground = {
	readonly front: number;
	readonly depth: number;
	readonly facing: 1 | -1;
	readonly distance: Distance;
	/** Shoulder to shoulder in files, for a clan too large to stand in open order. */
	readonly packed?: boolean;
};

export type Position = {readonly x: number; readonly y: number};

/** `closest` parts the figures of a rank, and `ranks` one rank from the next. */
type Gaps = {readonly closest: number; readonly ranks: number};

type Spacing = Gaps & {
	readonly loosest: number;
	readonly packed: Gaps;
	/** The room that a clan needs behind its last figure, for the banner, and ahead of its first. */
	readonly behind: number;
	readonly ahead: number;
	/** How tall a figure is, and how far its weapon reaches. */
	readonly tall: number;
	readonly reach: number;
	/** The least height of a stage on which the figures have air around them. */
	readonly stage: number;
};

// prettier-ignore
export const SPACING: Readonly<Record<Distance, Spacing>> = {
	grand:  {closest: 23, loosest: 36, ranks: 14, packed: {closest: 21, ranks: 13}, behind: 16, ahead: 25, tall: 28, reach: 15, stage: 72},
	large:  {closest: 17, loosest: 25, ranks: 9,  packed: {closest: 15, ranks: 9},  behind: 11, ahead: 15, tall: 20, reach: 11, stage: 48},
	close:  {closest: 13, loosest: 19, ranks: 8,  packed: {closest: 12, ranks: 8},  behind: 7,  ahead: 10, tall: 15, reach: 8,  stage: 30},
	near:   {closest: 9,  loosest: 13, ranks: 9,  packed: {closest: 8,  ranks: 7},  behind: 5,  ahead: 7,  tall: 9,  reach: 6,  stage: 0},
	middle: {closest: 6,  loosest: 9,  ranks: 7,  packed: {closest: 7,  ranks: 5},  behind: 3,  ahead: 5,  tall: 7,  reach: 3,  stage: 0},
	far:    {closest: 5,  loosest: 5,  ranks: 5,  packed: {closest: 5,  ranks: 5},  behind: 3,  ahead: 6,  tall: 5,  reach: 2,  stage: 0},
};
/** In a muster, clans with less room than this many figures' heights all face one way, so that their banners do not meet. */
const NARROW_SHARE = 2.4;

/** Ranks that have the room spread until they are this share of a figure's height apart. */
const OPENEST_RANKS = 0.8;

/** The row on which the nearest rank stands. */
export function footOf({height}: Canvas): number {
	return height - Math.floor((height - 14) / 7);
}

export function horizonOf(canvas: Canvas): number {
	return footOf(canvas) - Math.round(0.3 * canvas.height) - 6;
}

export function gapsOn({distance, packed}: Ground): Gaps {
	return packed ? SPACING[distance].packed : SPACING[distance];
}

/** How far behind the nearest rank the furthest may stand, with its feet on the turf and its head on the stage. */
function depthOn(canvas: Canvas, {distance}: Ground): number {
	const foot = footOf(canvas);
	return Math.max(0, Math.min(foot - horizonOf(canvas) - 2, foot + 1 - SPACING[distance].tall));
}

function ranksOn(canvas: Canvas, ground: Ground): number {
	return 1 + Math.floor(depthOn(canvas, ground) / gapsOn(ground).ranks);
}

/** However many they are, figures get no smaller than this on a stage: a great clan is a crowd of faces. */
function furthestOn({height}: Canvas): Distance {
	return height >= 60 ? 'close' : height >= 38 ? 'near' : 'middle';
}

/** The nearest view of a ground that has room for so many figures, or else for as many as can be packed onto it. */
export function nearestGround(
	canvas: Canvas,
	needed: number,
	groundAt: (distance: Distance, packed: boolean) => Ground,
): Ground {
	const furthest = DISTANCES.indexOf(furthestOn(canvas));
	const packedAt = (distance: Distance): Ground => extended(groundAt(distance, true), {packed: true});
	const roomy = DISTANCES.slice(0, furthest + 1)
		.filter(distance => SPACING[distance].stage <= canvas.height)
		// Standing close is better than being too far off to have faces.
		.flatMap(distance => [groundAt(distance, false), ...(distance === 'near' ? [packedAt(distance)] : [])])
		.find(ground => ground.depth >= 0 && needed <= roomOn(canvas, ground));
	const crowded = DISTANCES.slice(furthest).map(packedAt);
	return roomy ?? crowded.find(ground => ground.depth >= 0) ?? {...packedAt('far'), depth: 0};
}

/** Two clans face each other, as far apart as their numbers allow. More stand side by side, facing the middle. */
export function groundFor(canvas: Canvas, position: number, clans: number, needed: number): Ground {
	const share = canvas.width / clans;
	return nearestGround(canvas, needed, (distance, packed) => {
		const {loosest, behind, ahead, tall} = SPACING[distance];
		const facing = position < clans / 2 || (clans > 2 && share < NARROW_SHARE * Math.max(7, tall)) ? 1 : -1;
		const wanted = Math.ceil(((needed - 1) * loosest) / 2);
		const widest = Math.max(ahead, (packed ? 0.22 : 0.3) * share);
		const apart = clans === 2 ? clamp(share - behind - wanted, packed ? widest : ahead, widest) : ahead;
		const depth = Math.floor(share - behind - apart);
		const spare = clans === 2 ? 0 : Math.max(0, depth - wanted) / 2;
		const edge = Math.round((position + (facing > 0 ? 1 : 0)) * share);
		return {front: edge - facing * Math.floor(apart + spare + Math.min(0, depth)), depth, facing, distance};
	});
}

export function roomOn(canvas: Canvas, ground: Ground): number {
	const ranks = ranksOn(canvas, ground);
	const files = ground.depth / gapsOn(ground).closest;
	return ground.packed ? Math.max(2, ranks * Math.max(1, Math.round(files))) : 1 + Math.floor(ranks * files);
}

export function slotsFor(canvas: Canvas, ground: Ground, count: number): Position[] {
	const places = (ground.packed ? inFiles : staggered)(ground, ranksOn(canvas, ground), count);
	const [{ranks}, {tall}] = [gapsOn(ground), SPACING[ground.distance]];
	const furthest = Math.max(1, ...places.map(place => place.rank));
	const gap = clamp(
		Math.floor(depthOn(canvas, ground) / furthest),
		ranks,
		Math.max(ranks, Math.round(OPENEST_RANKS * tall)),
	);
	return places.map(({back, rank}) => ({
		x: ground.front - ground.facing * Math.round(back),
		y: footOf(canvas) - gap * rank,
	}));
}

type Place = {readonly back: number; readonly rank: number};

/** In two ranks if they can be. The last is in the nearest rank, which leaves the air above it to the banner. */
function staggered({depth, distance}: Ground, most: number, count: number): Place[] {
	const {closest, loosest} = SPACING[distance];
	const ranks = Math.min(most, Math.max(2, Math.ceil((closest * (count - 1)) / Math.max(1, depth))));
	const pitch = Math.min(loosest, (ranks * depth) / Math.max(1, count - 1));
	return Array.from({length: count}, (_, index) => ({
		back: (index * pitch) / ranks,
		rank: (count - 1 - index) % ranks,
	}));
}

/** Every other rank looks between the heads of those before it, and nobody stands quite on their mark. */
function inFiles(ground: Ground, ranks: number, count: number): Place[] {
	const {closest} = gapsOn(ground);
	const stagger = Math.min(ground.depth, closest / 2);
	return Array.from({length: count}, (_, index) => {
		const [file, rank] = [Math.floor(index / ranks), index % ranks];
		return {back: file * closest + stagger * (rank % 2) + (closest > 7 ? 2 * noise(file, rank) - 1 : 0), rank};
	});
}
