// How a clan of any size stands on the field.

import type {CitizenState, ClanState} from '../../domain/clans/shapes.js';
import {sumOf} from '../../domain/lists.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp} from '../kit/motion.js';
import type {Distance} from './troop-art.js';

/** One figure: a citizen, or in a large clan a share of all those of one kind. */
export type Troop = {
	readonly kind: CitizenState['kind'];
	readonly standing: boolean;
	/** Only for telling whether it has been hurt. */
	readonly health: number;
	/** Its citizen's place in the clan, or the first of those it stands for. */
	readonly citizen: number;
};

/** A clan's part of the field. `front` is where its first figure stands, and the rest are within `depth` behind. */
export type Ground = {
	readonly front: number;
	readonly depth: number;
	readonly facing: 1 | -1;
	readonly distance: Distance;
};

export type Slot = {readonly x: number; readonly y: number};

const FRONT_TO_BACK = ['barbarian', 'archer', 'civilian'] as const;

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

/** Two clans face each other, near if the largest clan of the war fits. More stand side by side, facing the middle. */
export function groundFor(canvas: Canvas, position: number, clans: number, largest: number): Ground {
	const {width} = canvas;
	const facing = position < clans / 2 || width / clans < NEAR_SHARE ? 1 : -1;
	if (clans === 2) {
		const gap = Math.round(0.13 * width);
		const front = Math.round(width / 2) - facing * gap;
		const near: Ground = {front, depth: Math.floor(width / 2) - gap - 2, facing, distance: 'near'};
		return largest <= roomOn(canvas, near) ? near : {...near, distance: 'far'};
	}
	const share = width / clans;
	const depth = Math.max(0, Math.floor(share - 15));
	const front = Math.round((position + 0.5) * share + (facing * depth) / 2);
	return {front, depth, facing, distance: share < NEAR_SHARE ? 'far' : 'near'};
}

export function roomOn(canvas: Canvas, {depth, distance}: Ground): number {
	const ranks = ranksOn(canvas, distance);
	const {closest} = SPACING[distance];
	return distance === 'near'
		? 1 + Math.floor((ranks * depth) / closest)
		: ranks * Math.floor((depth + 1) / closest) || 2;
}

/** Near figures are staggered, so that none hides another; far ones stand in files. */
export function slotsFor(canvas: Canvas, {front, depth, facing, distance}: Ground, count: number): Slot[] {
	const {closest, loosest, ranks: rankGap} = SPACING[distance];
	const most = ranksOn(canvas, distance);
	const ranks = distance === 'far' ? most : clamp(Math.ceil(((closest + 2) * (count - 1)) / (depth + 1)), 2, most);
	const pitch = Math.min(loosest, (ranks * depth) / Math.max(1, count - 1));
	return Array.from({length: count}, (_, index) => {
		const [file, rank] = [Math.floor(index / ranks), index % ranks];
		const back = distance === 'near' ? (index * pitch) / ranks : file * closest + (depth > 0 ? 2 * (rank % 2) : 0);
		return {x: front - facing * Math.round(back), y: footOf(canvas) - rankGap * rank};
	});
}

/** From front to back. The number of each kind never changes in a war, so a figure keeps its slot. */
export function troopsOf({citizens}: ClanState, room: number): Troop[] {
	const troops = citizens.map((citizen, index): Troop => {
		const health = citizen.kind === 'civilian' ? 1 : citizen.health;
		return {kind: citizen.kind, standing: health > 0, health, citizen: index};
	});
	const kinds = FRONT_TO_BACK.map(kind => troops.filter(troop => troop.kind === kind));
	if (troops.length <= room) return kinds.flat();
	// Civilians count for less, to leave the room to those who fight.
	const weight = (kind: readonly Troop[]): number => kind.length * (kind[0]?.kind === 'civilian' ? 0.4 : 1);
	const figures = (kind: readonly Troop[]): number =>
		Math.min(kind.length, Math.max(1, Math.round((room * weight(kind)) / sumOf(kinds, weight))));
	return kinds.flatMap(kind => thinned(kind, figures(kind))).slice(0, room > 2 ? room + 1 : room);
}

/** Figures fall as the share of the living does, scattered through the ranks, and the last falls with the last. */
function thinned(kind: readonly Troop[], figures: number): Troop[] {
	const standing = Math.ceil((figures * kind.filter(troop => troop.standing).length) / kind.length);
	const health = sumOf(kind, troop => troop.health);
	const scatter = (index: number): number => (index * 0.618) % 1;
	const toughest = Array.from({length: figures}, (_, index) => index).sort(
		(one, other) => scatter(one) - scatter(other),
	);
	return toughest.flatMap((_, index) => {
		const troop = kind[Math.floor((index * kind.length) / figures)];
		return troop ? [{...troop, health, standing: toughest.indexOf(index) < standing}] : [];
	});
}
