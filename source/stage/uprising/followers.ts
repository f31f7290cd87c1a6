import {extended} from '../../domain/extended.js';
import {idOfFollower} from '../../domain/uprising/choices.js';
import {scaleOf} from '../../domain/uprising/queries.js';
import type {Follower} from '../../domain/uprising/shapes.js';
import {followerCard} from '../../narration/uprising/entry-text.js';
import type {SpriteOptions} from '../kit/canvas.js';
import {type Point, shadow} from '../kit/effects.js';
import {alternating, arc} from '../kit/motion.js';
import {figure, PAINTS, sideColour} from '../kit/palette.js';
import {place} from '../kit/puppet.js';
import {complexionOf, type FollowerPose} from './art/costume.js';
import {followerPart} from './art/pictures.js';
import type {Frame} from './frame.js';

export type FollowerStance = Pick<SpriteOptions, 'flip' | 'tint' | 'opacity'> & {
	readonly pose?: FollowerPose;
	/** In a crowd, a prop would hide the next one's face. */
	readonly emptyHanded?: boolean;
	readonly across?: number;
	readonly lift?: number;
};

/** The room that one takes, without a tall hat or a long prop. */
export const FOLLOWER = {width: 10, height: 14} as const;
/** From one to the next, for a prop to be clear of the next one's face. */
export const PROP_ROOM = 11;
/** For one who has no part in what is going on. It leaves them light enough for a terminal without colour. */
export const IN_SHADOW = {colour: PAINTS.k, amount: 0.3} as const;

const BREATH = 640;

export function drawFollower(frame: Frame, follower: Follower, feet: Point, stance: FollowerStance = {}): void {
	const {canvas, view, palette} = frame;
	const {pose = breathing(frame, follower.id), across = 0, lift = 0, flip, tint, opacity} = stance;
	const x = feet.x + across;
	const y = feet.y - lift;
	const paints = complexionOf(follower.id, sideColour(palette, 0));
	if (opacity === undefined) shadow(canvas, x, feet.y + 1, 7);
	place(canvas, followerPart(view.content, follower.trade, pose, stance.emptyHanded), x, y, {
		flip,
		tint,
		opacity,
		paints,
	});
}

/** Lights the one whom the menu is on, shows their promotions and eagerness, and lets the mouse read and pick them. */
export function drawChoosable(
	frame: Frame,
	follower: Follower,
	feet: Point,
	stance: FollowerStance = {},
	room: number = FOLLOWER.width,
): void {
	const {canvas, zoom, view, highlighted} = frame;
	const choice = idOfFollower(follower);
	const lit = highlighted === choice;
	const width = Math.min(room, FOLLOWER.width);
	if (lit) drawSpotlight(frame, feet, width);
	drawFollower(
		frame,
		follower,
		feet,
		lit && !stance.pose ? extended(stance, {pose: 'raise', emptyHanded: false}) : stance,
	);
	// In a crowd, everyone's stars would run together in one dotted line.
	if (lit || room * zoom >= FOLLOWER.width) drawStars(frame, follower, feet, stance);
	canvas.markStanding({width, height: FOLLOWER.height}, feet.x, feet.y + 2, {
		choice,
		tooltip: () => followerCard(view.content, follower, scaleOf(view.fight)),
	});
}

function drawStars({fine, zoom, view}: Frame, follower: Follower, feet: Point, stance: FollowerStance): void {
	const stars = follower.rank + follower.eager;
	if (stars === 0) return;
	// In whole pixels, so that all are alike at any zoom.
	const [side, step] = [Math.ceil(zoom), Math.round(2 * zoom)];
	const left = Math.round(zoom * (feet.x + (stance.across ?? 0) - stars));
	const top = feet.y - (stance.lift ?? 0) + followerPart(view.content, follower.trade)[2];
	for (let star = 0; star < stars; star++) {
		const colour = star < follower.rank ? PAINTS.Y : PAINTS.R;
		fine.rect(left + step * star, Math.round(zoom * top) - side, side, side, figure(colour));
	}
}

export function drawSpotlight({canvas}: Frame, {x, y}: Point, width: number): void {
	for (const wider of [2, 0]) canvas.ellipse(x, y - 6, width / 2 + 1 + wider, 8 + wider, PAINTS.M, 0.14);
	canvas.ellipse(x, y, width / 2 + 1, 1.5, PAINTS.Y, 0.6);
}

/** Each has their own rhythm. */
function breathing({clock}: Frame, number: number): FollowerPose {
	return alternating(clock + 230 * number, BREATH, 'idle', 'breathing');
}

export function walkingAt(across: number): FollowerStance {
	return {across, pose: alternating(Math.abs(across), 3, 'stride', 'step')};
}

export function cheering({clock}: Frame, number: number): FollowerStance {
	const hop = arc((clock / 760 + 0.37 * number) % 1);
	return {pose: hop > 0.45 ? 'raise' : 'idle', lift: Math.round(1.6 * hop)};
}
