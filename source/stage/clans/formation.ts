// How a clan of any size stands on the field.

import type {CitizenState, ClanState} from '../../domain/clans/shapes.js';
import {sumOf} from '../../domain/lists.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp} from '../kit/motion.js';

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
export type Ground = {readonly front: number; readonly depth: number; readonly facing: 1 | -1};

export type Slot = {readonly x: number; readonly y: number};

const FRONT_TO_BACK = ['barbarian', 'archer', 'civilian'] as const;
const CLOSEST = 6;
const LOOSEST = 11;
const RANK_GAP = 3;
const MOST_RANKS = 5;

/** The row on which the nearest rank stands. */
export function footOf({height}: Canvas): number {
	return height - 1 - Math.floor((height - 17) / 6);
}

export function mostRanks({height}: Canvas): number {
	return Math.min(MOST_RANKS, Math.floor(height / 6));
}

/** Two clans face each other. More stand side by side, facing the middle. */
export function groundFor({width}: Canvas, position: number, clans: number): Ground {
	const facing = position < clans / 2 ? 1 : -1;
	if (clans === 2) {
		const gap = Math.round(0.13 * width);
		return {front: Math.round(width / 2) - facing * gap, depth: Math.floor(width / 2) - gap - 3, facing};
	}
	const share = width / clans;
	const depth = Math.max(0, Math.floor(share - 12));
	return {front: Math.round((position + 0.5) * share + (facing * depth) / 2), depth, facing};
}

export function roomOn(canvas: Canvas, {depth}: Ground): number {
	return 1 + Math.floor((mostRanks(canvas) * depth) / CLOSEST);
}

/** In as few ranks as fit, each a little behind the last, so that no figure hides another. */
export function slotsFor(canvas: Canvas, {front, depth, facing}: Ground, count: number): Slot[] {
	const step = Math.min(LOOSEST / 2, depth / Math.max(1, count - 1));
	const ranks = clamp(Math.ceil((CLOSEST + 1) / Math.max(1, step)), 2, mostRanks(canvas));
	const gap = ranks === 2 ? RANK_GAP + 1 : RANK_GAP;
	return Array.from({length: count}, (_, index) => ({
		x: front - facing * Math.round(index * step),
		y: footOf(canvas) - gap * (index % ranks),
	}));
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
	return kinds.flatMap(kind => thinned(kind, figures(kind))).slice(0, Math.max(room, 1) + Number(room > 2));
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
