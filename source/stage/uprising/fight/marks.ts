// Who stands where in a fight.

import {extended} from '../../../domain/extended.js';
import {itemAt} from '../../../domain/lists.js';
import type {Fight} from '../../../domain/uprising/shapes.js';
import {ringOn} from '../../arena/ring.js';
import type {Point} from '../../kit/effects.js';
import {lerp, progress} from '../../kit/motion.js';
import {hasOwnSprite, pastryOfFoe} from '../art/pictures.js';
import type {Frame} from '../frame.js';

/** The middle of a unit, its size, and how wide its captions may be. */
export type Mark = {readonly x: number; readonly width: number; readonly height: number; readonly room: number};

export type FightFrame = Frame & {
	readonly fight: Fight;
	/** By `who`: your side, and then the foes. */
	readonly marks: readonly Mark[];
	/** The followers who have stepped forward stand up to `right`, at most `gap` apart, and not before `left`. */
	readonly hand: {readonly left: number; readonly right: number; readonly gap: number};
	/** How many of the fine canvas's pixels stand for one of a champion's smallest. */
	readonly championZoom: number;
};

const NARROWEST = 80;
const AMPLE = 120;

export function fightFrameOf(frame: Frame, fight: Fight): FightFrame {
	const {canvas, fine, zoom, view} = frame;
	const {width} = canvas;
	const eased = (narrow: number, ample: number): number =>
		Math.round(lerp(narrow, ample, progress(width, NARROWEST, AMPLE)));
	const between = (narrow: number, ample: number): number => Math.floor(width / 2) + eased(narrow, ample);
	const championZoom = Math.max(zoom, Math.min(ringOn(fine).zoom, Math.floor(fine.width / 40) / 2));
	const paired = fight.foes.length > 1;
	const crowded = paired || fight.kind === 'boss';
	const hero = fight.kind === 'war' ? between(2, 2) : crowded ? between(-3, -6) : between(0, -2);
	const foeAt = (place: number, half: number): number => {
		if (paired) return place === 0 ? between(16, 20) : Math.min(between(32, 43), width - half);
		return Math.min(between(fight.kind === 'war' ? 29 : 25, fight.kind === 'war' ? 42 : 33), width - half - 1);
	};
	const [front, back] = [between(16, 20), between(32, 43)];
	const sizeOf = (kind?: string): Pick<Mark, 'width' | 'height'> => {
		if (fight.kind === 'war') return {width: eased(21, 31), height: fieldDepthOf(frame) + 7};
		if (fight.kind === 'duel' && !hasOwnSprite(view.content, kind))
			return {width: (12 * championZoom) / zoom, height: (19 * championZoom) / zoom};
		if (kind === undefined) return {width: 16, height: 17};
		const {width, height} = pastryOfFoe(view.content, kind);
		return {width, height: height + 1};
	};
	const foes = fight.foes.map(({kind}, place): Mark => {
		const size = sizeOf(kind);
		return extended(size, {x: foeAt(place, Math.ceil(size.width / 2)), room: paired ? back - front : 28});
	});
	const right = hero - (fight.kind === 'war' ? eased(18, 25) : eased(14, 18));
	const hand = {left: 5, right, gap: eased(11, 15)};
	const ours = extended(sizeOf(), {x: hero, room: crowded ? 18 : 22});
	return extended(frame, {fight, hand, championZoom, marks: [ours, ...foes]});
}

/** In a war: from the front rank's feet to the furthest that a rank may stand. */
export function fieldDepthOf({ground}: Frame): number {
	return Math.min(14, Math.round(ground / 2));
}

/** A foe that is only now being summoned takes the last mark there is. */
export function markOf({marks}: FightFrame, who: number): Mark {
	return marks[who] ?? itemAt(marks, marks.length - 1);
}

/** The way that a unit faces: 1 is to the right. */
export function facingOf(who: number): 1 | -1 {
	return who === 0 ? 1 : -1;
}

/** A point on a unit, by shares of its height and of the way from its middle to its front. */
export function pointOn(frame: FightFrame, who: number, up = 0.5, ahead = 0): Point {
	const {x, width, height} = markOf(frame, who);
	return {x: x + (facingOf(who) * ahead * width) / 2, y: frame.ground - up * height};
}

/** From one follower to the next, in a hand of some size. */
export function spacingOf({hand: {left, right, gap}}: FightFrame, size: number): number {
	return Math.min(gap, (right - left) / Math.max(1, size - 1));
}

/** A hand too large for its room stands in two ranks. */
export function placeInHand(frame: FightFrame, place: number, size: number): Point {
	const {hand, ground} = frame;
	const spacing = spacingOf(frame, size);
	const behind = spacing < 9 && (size - place) % 2 === 0;
	return {x: Math.round(hand.right - spacing * (size - 1 - place)), y: ground - (behind ? 4 : 0)};
}

/** Where a follower stands, if they have stepped forward. */
export function feetOf(frame: FightFrame, id: number): Point | undefined {
	const hand = frame.now.cue.turn?.hand ?? [];
	return hand.includes(id) ? placeInHand(frame, hand.indexOf(id), hand.length) : undefined;
}
