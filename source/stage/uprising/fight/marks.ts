// Who stands where in a fight.

import {itemAt} from '../../../domain/lists.js';
import {HAND} from '../../../domain/uprising/numbers.js';
import type {Fight} from '../../../domain/uprising/shapes.js';
import {ringOn} from '../../arena/ring.js';
import type {Point} from '../../kit/effects.js';
import {latestMemo} from '../../kit/latest.js';
import {easeOut, lerp, progress} from '../../kit/motion.js';
import {hasOwnSprite, pastryOn} from '../art/pictures.js';
import {FOLLOWER, PROP_ROOM} from '../followers.js';
import type {Frame, Playing} from '../frame.js';
import type {Cue} from '../timeline.js';
import {type LineUp, lineUp, REACHES, shifting} from './line-up.js';

/** The middle of a unit, its size, and how wide its captions may be. */
export type Mark = {readonly x: number; readonly width: number; readonly height: number; readonly room: number};

type Hand = Pick<LineUp, 'first' | 'gap'>;

type Places = {
	/** By `who`: your side, and then the foes. */
	readonly marks: readonly Mark[];
	/** The middle of the first follower who has stepped forward, and from one to the next. */
	readonly hand: Hand;
	/** The same before the latest of them came, while they are still coming. */
	readonly lastHand: Hand;
	/** How many of the fine canvas's pixels stand for one of a champion's smallest. */
	readonly championZoom: number;
};

export type FightFrame = Frame & Places & {readonly fight: Fight};

/** The rival army's width, and the room for what stands out of that: on the narrowest stage, and on an ample one. */
const ARMY = {width: [21, 33], overhang: [6, 12], stages: [80, 120]} as const;
/** How much of the way from its middle to the rival's front your army may fill. */
const OUR_GROUND = 0.55;
const OUTLINES = 2;

const keptPlaces = latestMemo<Places>();

export function fightFrameOf(frame: Frame, fight: Fight): FightFrame {
	const {clock, calm, palette, highlighted, canvas, fine, zoom, ground, line, view, now, recent} = frame;
	const causes = [
		canvas,
		ground,
		view.content,
		fight.kind,
		placesFor(now.cue),
		placesFor(now.cue.previous),
		arrivalOf(now),
	];
	const {marks, hand, lastHand, championZoom} = keptPlaces([...causes, ...fight.foes.map(({kind}) => kind)], () =>
		placesOf(frame, fight),
	);
	// Field by field, since this object is read hundreds of times a frame, and a copy's fields are slower to reach.
	// prettier-ignore
	return {clock, calm, palette, highlighted, canvas, fine, zoom, ground, line, view, now, recent, fight, marks, hand, lastHand, championZoom};
}

function placesOf(frame: Frame, fight: Fight): Places {
	const {canvas, fine, zoom, view, now} = frame;
	const championZoom = Math.max(zoom, Math.min(ringOn(fine).zoom, Math.floor(fine.width / 50) / 2));
	const sizeOf = (kind?: string): Pick<Mark, 'width' | 'height'> => {
		if (fight.kind === 'war') {
			return {width: armyMeasure(canvas.width, ARMY.width), height: fieldDepthOf(frame) + 7};
		}
		if (fight.kind === 'duel' && !hasOwnSprite(view.content, kind))
			return {width: (12 * championZoom) / zoom, height: (19 * championZoom) / zoom};
		if (kind === undefined) return {width: 16, height: 17};
		const {width, height} = pastryOn(canvas, view.content, kind);
		return {width, height: height + 1};
	};
	const sizes = fight.foes.map(({kind}) => sizeOf(kind));
	// A champion's weapon reaches well past the body, and an army's last file past its ground.
	const margins = fight.kind === 'war' ? armyMeasure(canvas.width, ARMY.overhang) : OUTLINES;
	const widths = sizes.map(({width}) => (fight.kind === 'duel' ? 1.5 * width : width + margins));
	const reach = fight.kind === 'war' ? REACHES.army : fight.kind === 'duel' ? REACHES.champion : REACHES.knight;
	const lineFor = (cue?: Cue): LineUp => lineUp(canvas.width, placesFor(cue), reach, widths);
	const come = arrivalOf(now);
	const hand = lineFor(now.cue);
	const lastHand = come < 1 ? lineFor(now.cue.previous) : hand;
	const line = come < 1 ? shifting(lastHand, hand, easeOut(come)) : hand;
	const [front = 0, back] = line.foes;
	const foes = sizes.map(({width, height}, place) => ({
		x: itemAt(line.foes, place),
		width,
		height,
		room: back === undefined ? 28 : back - front,
	}));
	const size = sizeOf();
	const behind = hand.ours - hand.first - (placesFor(now.cue) - 1) * hand.gap;
	const ahead = front - (sizes[0]?.width ?? 0) / 2 - line.ours;
	const half = Math.min(
		size.width / 2,
		behind - (hand.gap < PROP_ROOM ? FOLLOWER.width / 2 : PROP_ROOM - 2),
		OUR_GROUND * ahead,
	);
	const ours = {
		x: line.ours,
		width: fight.kind === 'war' ? 2 * half : size.width,
		height: size.height,
		room: Math.min(22, 2 * behind - hand.gap, 2 * ahead),
	};
	return {hand, lastHand, championZoom, marks: [ours, ...foes]};
}

function armyMeasure(stage: number, [narrow, ample]: readonly [number, number]): number {
	return Math.round(lerp(narrow, ample, progress(stage, ...ARMY.stages)));
}

/** A smaller hand leaves everyone else where the usual one would. */
function placesFor(cue: Cue | undefined): number {
	return Math.max(HAND, cue?.turn?.hand.length ?? 0);
}

/** How far those who step forward have come, from 0 to 1. */
export function arrivalOf({event, age, cue}: Playing): number {
	return event.type === 'turnBegan' || event.type === 'steppedForward' ? progress(age, 0, cue.duration) : 1;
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

/** A hand that is smaller than usual stands next to your side. */
export function placeInHand(frame: FightFrame, place: number, size: number, {first, gap} = frame.hand): Point {
	return {x: first + gap * (place + Math.max(0, HAND - size)), y: frame.ground};
}

/** Where a follower stands, if they have stepped forward. */
export function feetOf(frame: FightFrame, id: number): Point | undefined {
	const hand = frame.now.cue.turn?.hand ?? [];
	return hand.includes(id) ? placeInHand(frame, hand.indexOf(id), hand.length) : undefined;
}
