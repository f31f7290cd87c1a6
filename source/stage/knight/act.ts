// An act is what one beat looks like. The classic game and the campaign's raids are both played from acts.

import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import {type Point, shadow} from '../kit/effects.js';
import {clamp} from '../kit/motion.js';
import type {Ambience, Timing} from '../kit/scene.js';
import type {Outfit} from './outfit.js';
import {FACES, type Pastry, type Shape} from './pastry.js';
import {type Pose, posed} from './poses.js';
import {groundOf} from './road.js';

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

export type KnightStance = Stance & {readonly pose?: Pose};

export type FoeStance = Stance & {
	readonly shape?: Shape;
	readonly face?: keyof typeof FACES;
	/** Art pixels wider and shorter; or, if negative, thinner and taller. */
	readonly squash?: number;
	readonly bitten?: boolean;
};

export type Act = Timing & {
	/** Draws what stands behind the figures. */
	readonly props?: (take: Take) => void;
	readonly knight?: (take: Take) => KnightStance;
	readonly foe?: (take: Take) => FoeStance;
	/** Draws what flies in front of them. It may outlast the act. */
	readonly effects?: (take: Take) => void;
};

export const NO_ACT: Act = {duration: 0, impact: 0};

const KNIGHT_BREATH = 620;
const FOE_BREATH = 470;

export function marksOf(canvas: Canvas): Marks {
	const [centre, gap] = [Math.floor(canvas.width / 2), Math.round(clamp(canvas.width * 0.2, 14, 22))];
	return {ground: groundOf(canvas), knight: centre - gap, foe: centre + gap};
}

/** A point so many art pixels above a figure's mark. */
export function above({marks}: Take, who: 'knight' | 'foe', height: number, across = 0): Point {
	return {x: marks[who] + across, y: marks.ground - height};
}

/** Takes each of some things in turn, for so many milliseconds each. */
export function alternating<Thing>(time: number, each: number, first: Thing, second: Thing): Thing {
	return Math.floor(time / each) % 2 === 0 ? first : second;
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
	canvas.stand(posed(outfit, pose), feet.x + across, feet.y + 1 - lift, {...stance, paints: outfit.paints});
}

export function drawPastry(canvas: Canvas, pastry: Pastry, feet: Point, clock: number, stance: FoeStance = {}): void {
	const {shape = alternating<Shape>(clock, FOE_BREATH, 'idle', 'breathing'), across = 0, lift = 0, squash = 0} = stance;

	const art = pastry.shaped(shape, stance.bitten);
	const size = {width: art.width + squash, height: art.height - squash};
	shadow(canvas, feet.x + across, feet.y + 1, pastry.width - 2);
	canvas.stand(art, feet.x + across, feet.y + 1 - lift, {...stance, ...size, paints: FACES[stance.face ?? 'calm']});
}
