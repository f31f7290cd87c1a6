// One instant of the stage, as all the parts of the scene see it.

import type {UprisingEvent, UprisingView} from '../../domain/uprising/shapes.js';
import type {Canvas} from '../kit/canvas.js';
import type {Ambience} from '../kit/scene.js';
import type {Take} from '../knight/animation.js';
import {groundOf} from '../scenery/road.js';
import {HALF_AGAIN, zoomedBy} from './half-again.js';
import type {Cue} from './timeline.js';

/** A cue that began `age` milliseconds ago, and had its impact `since` ago. */
export type Playing = {readonly cue: Cue; readonly event: UprisingEvent; readonly age: number; readonly since: number};

export type Frame = Ambience & {
	/** Figures are drawn on `canvas`, which is `fine` enlarged `zoom` times. Crowds and numbers go on `fine`. */
	readonly canvas: Canvas;
	readonly fine: Canvas;
	readonly zoom: number;
	readonly ground: number;
	/** The height of a line of text. */
	readonly line: number;
	/** The view before the beat until its impact, and the view after it from then on. */
	readonly view: UprisingView;
	readonly now: Playing;
	/** Ends with `now`. The others led straight to it, and their effects may still be in the air. */
	readonly recent: readonly Playing[];
};

/** The room that each zoom past the first needs, so that five followers, the knight and the boss can stand abreast. */
const ROOMS = [
	{zoom: HALF_AGAIN, width: 156, height: 36},
	{zoom: 2, width: 208, height: 48},
	{zoom: 3, width: 312, height: 100},
];
/** On a low stage, figures stand further down the road, so as to keep their hats on it. */
const HEADROOM = {duel: 19, other: 17};
const LONGEST_EFFECT = 1200;
const MOST_RECENT = 30;

export function frameOf(fine: Canvas, cue: Cue, elapsed: number, ambience: Ambience): Frame {
	const {clock, calm, palette, highlighted} = ambience;
	const zoom = ROOMS.findLast(({width, height}) => fine.width >= width && fine.height >= height)?.zoom ?? 1;
	const canvas = zoomedBy(fine, zoom);
	const now = playing(cue, elapsed);
	const recent = [now];
	for (let at = now; at.cue.previous && at.cue.link > 0 && at.cue.cut === 0 && at.age < LONGEST_EFFECT;) {
		at = playing(at.cue.previous, at.age + at.cue.previous.duration);
		if (recent.unshift(at) >= MOST_RECENT) break;
	}
	const view = now.since < 0 ? cue.beat.before : cue.beat.after;
	const headroom = HEADROOM[cue.setting === 'fight' && cue.beat.after.fight?.kind === 'duel' ? 'duel' : 'other'];
	const ground = Math.max(groundOf(canvas), Math.min(canvas.height - 1, headroom));
	const line = 2 / canvas.scale;
	return {clock, calm, palette, highlighted, canvas, fine, zoom, ground, line, view, now, recent};
}

function playing(cue: Cue, age: number): Playing {
	return {cue, event: cue.beat.event, age, since: age - cue.impact};
}

/** For the effects of the knight's road, which play between a knight's mark and a foe's. */
export function takeOf({canvas, ground, clock, calm, palette, now}: Frame, foe: number, knight = 0): Take {
	return {canvas, marks: {ground, knight, foe}, clock, calm, palette, elapsed: now.age, seed: now.cue.beat.index};
}
