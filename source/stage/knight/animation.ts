// An act is what one beat looks like. The classic game and the campaign's raids are both played from acts.

import type {Beat, GameTypes} from '../../domain/game.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import {type Point, shadow} from '../kit/effects.js';
import {alternating, clamp} from '../kit/motion.js';
import {place} from '../kit/puppet.js';
import type {Ambience, Moment, Size, Timing} from '../kit/scene.js';
import {groundOf} from '../scenery/road.js';
import type {Outfit} from './outfit.js';
import {FACES, type Pastry, type Shape} from './pastry.js';
import {type Pose, posed} from './poses.js';

/** Where the two stand when nothing is happening. */
export type Marks = {readonly ground: number; readonly knight: number; readonly foe: number};

/** One instant of an act. */
export type Take = Ambience & {
	readonly canvas: Canvas;
	readonly marks: Marks;
	readonly elapsed: number;
	readonly seed: number;
};

/** How a figure departs from standing on its mark. */
type Stance = Pick<SpriteOptions, 'flip' | 'tint' | 'opacity'> & {readonly across?: number; readonly lift?: number};

export type KnightStance = Stance & {readonly pose?: Pose; readonly aura?: Colour};

export type FoeStance = Stance & {
	readonly shape?: Shape;
	readonly face?: keyof typeof FACES;
	/** Art pixels wider and shorter; or, if negative, thinner and taller. */
	readonly squash?: number;
	/** As a share of its full size. */
	readonly size?: number;
	readonly bitten?: boolean;
};

export type Animation = Timing & {
	/** Draws what stands behind the figures. */
	readonly props?: (take: Take) => void;
	readonly knight?: (take: Take) => KnightStance;
	readonly foe?: (take: Take) => FoeStance;
	/** Draws what flies in front of them. It may outlast the act. */
	readonly effects?: (take: Take) => void;
};

/** Enlarged figures keep some road on either side of them. */
export const ROAD_SIZE: Size = {width: 60, height: 24, ample: {width: 76, height: 24}};

export const NO_ANIMATION: Animation = {duration: 0, impact: 0};

/** No effect of an earlier beat is looked for after this long. */
const LONGEST_LINGERING = 1500;
const KNIGHT_BREATH = 620;
const FOE_BREATH = 470;

export function timingOf({duration, impact}: Animation): Timing {
	return {duration, impact};
}

export function withEffects(act: Animation, more: (take: Take) => void): Animation {
	return {
		...act,
		effects: take => {
			act.effects?.(take);
			more(take);
		},
	};
}

type Script<Types extends GameTypes> = {
	readonly actOf: (beat: Beat<Types>) => Animation;
	/** Whether a beat follows the one before it at once, with that one's crumbs and numbers still in the air. */
	readonly isSequel: (beat: Beat<Types>) => boolean;
};

/** The effects of a beat, over what lingers from the beats that led straight to it. */
export function drawEffects<Types extends GameTypes>(
	take: Take,
	{beat, beats}: Pick<Moment<Types>, 'beat' | 'beats'>,
	script: Script<Types>,
): void {
	const previous = script.isSequel(beat) && take.elapsed < LONGEST_LINGERING ? beats[beat.index - 1] : undefined;
	if (previous) {
		const elapsed = take.elapsed + script.actOf(previous).duration;
		drawEffects({...take, elapsed, seed: previous.index}, {beat: previous, beats}, script);
	}
	script.actOf(beat).effects?.(take);
}

/** How a foe with so much health looks. */
export function stateOf({health, maxHealth}: {readonly health: number; readonly maxHealth: number}): FoeStance {
	return health === 0 ? {shape: 'remains'} : {bitten: 2 * health <= maxHealth};
}

export function marksOf(canvas: Canvas): Marks {
	const [centre, gap] = [Math.floor(canvas.width / 2), Math.round(clamp(canvas.width * 0.2, 14, 22))];
	return {ground: groundOf(canvas), knight: centre - gap, foe: centre + gap};
}

/** A point so many art pixels above a figure's mark. */
export function above({marks}: Take, who: 'knight' | 'foe', height: number, across = 0): Point {
	return {x: marks[who] + across, y: marks.ground - height};
}

export function drawKnight(
	canvas: Canvas,
	outfit: Outfit,
	feet: Point,
	clock: number,
	stance: KnightStance = {},
): void {
	const {pose = alternating<Pose>(clock, KNIGHT_BREATH, 'idle', 'breathing'), across = 0, lift = 0} = stance;
	shadow(canvas, feet.x + across, feet.y + 1, 12);
	const art = posed(outfit, pose);
	const x = feet.x + across;
	const y = feet.y - lift;
	const {flip, tint, opacity} = stance;
	const options = {flip, tint, opacity, paints: outfit.paints};
	if (stance.aura !== undefined) {
		const glow = {...options, scenery: true, tint: {colour: stance.aura, amount: 1}};
		place(canvas, art, x - 1, y, glow);
		place(canvas, art, x + 1, y, glow);
		place(canvas, art, x, y - 1, glow);
	}
	place(canvas, art, x, y, options);
}

export function drawPastry(canvas: Canvas, pastry: Pastry, feet: Point, clock: number, stance: FoeStance = {}): void {
	const {shape = alternating<Shape>(clock, FOE_BREATH, 'idle', 'breathing'), across = 0, lift = 0, squash = 0} = stance;
	const {flip, tint, opacity} = stance;
	const art = pastry.shaped(shape, stance.bitten);
	const share = stance.size ?? 1;
	const width = share * art.width + squash;
	const height = share * art.height - squash;
	const paints = FACES[stance.face ?? 'calm'];
	shadow(canvas, feet.x + across, feet.y + 1, pastry.width - 2);
	canvas.stand(art, feet.x + across, feet.y + 1 - lift, {flip, tint, opacity, paints, width, height});
}
