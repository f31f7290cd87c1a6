import {latestFormOf} from '../../domain/uprising/forms.js';
import {drawBossAura} from '../cast/boss.js';
import {arc} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {outlined} from '../kit/sprite.js';
import {drawKnight, drawPastry} from '../knight/animation.js';
import {drawCrumbfall, drawFireworks} from '../scenery/fireworks.js';
import {CASTLE} from '../scenery/landmarks.js';
import {HOMELAND} from '../scenery/regions.js';
import {drawRoad} from '../scenery/road.js';
import {drawMotes} from '../scenery/sky.js';
import {drawLandmark, hazeOf} from '../scenery/skyline.js';
import {bossFormOf, outfitOf, pastryOn} from './art/pictures.js';
import {cheering, drawChoosable, FOLLOWER, type FollowerStance} from './followers.js';
import {type Frame, takeOf} from './frame.js';

const HOME = outlined(CASTLE);
/** The knight keeps this much of the middle, to each side. */
const KNIGHTS_ROOM = 18;
/** On a lower stage the knight stands in front of it, and loses the boots rather than the head. */
const KNIGHTS_HEIGHT = 17;
/** With the sword held high. */
const SWORDS_HEIGHT = 23;
/** From one follower to the next, with sky between them. */
const STRIDE = FOLLOWER.width + 4;

/** As many as there is room for, with the most promoted nearest to the knight. */
function drawClan(frame: Frame, stanceOf: (id: number) => FollowerStance): void {
	const {canvas, ground, view} = frame;
	const middle = Math.floor(canvas.width / 2);
	const eachSide = 1 + Math.floor((middle - KNIGHTS_ROOM - FOLLOWER.width / 2) / STRIDE);
	const foremost = view.run.clan.toSorted((one, other) => other.rank - one.rank).slice(0, 2 * eachSide);
	for (const [number, follower] of foremost.entries()) {
		const side = number % 2 === 0 ? -1 : 1;
		const x = middle + side * (KNIGHTS_ROOM + STRIDE * Math.floor(number / 2));
		drawChoosable(frame, follower, {x, y: ground}, {...stanceOf(follower.id), flip: side > 0, emptyHanded: true});
	}
}

/** The clan is home, and the last of the boss comes down on it as crumbs. */
export function drawVictory(frame: Frame): void {
	const {canvas, ground, clock, view} = frame;
	const {knight} = view.run;
	const middle = Math.floor(canvas.width / 2);
	drawRoad(canvas, {region: HOMELAND, distance: 0});
	// A low stage has no sky to speak of, and sparks among the figures only blur them.
	if (ground > 2 * FOLLOWER.height - 4) {
		drawFireworks(canvas, ground, clock);
		drawLandmark(canvas, HOME, middle, ground - 2, hazeOf(HOMELAND, 0.6));
		drawCrumbfall(canvas, ground, clock);
	}

	const hasSky = ground >= SWORDS_HEIGHT;
	drawClan(frame, id => cheering(frame, id));
	drawKnight(canvas, outfitOf(knight), {x: middle, y: Math.max(ground, KNIGHTS_HEIGHT)}, clock, {
		pose: hasSky ? 'cheer' : undefined,
		lift: hasSky ? Math.round(arc((clock / 900) % 1)) : 0,
	});
}

/** The clan stands round its fallen knight, and the boss looms over them, as far as the stage has room for it. */
export function drawDefeat(frame: Frame): void {
	const {canvas, ground, clock, view} = frame;
	const {content, run} = view;
	const middle = Math.floor(canvas.width / 2);
	const form = bossFormOf(content, run.boss);
	const boss = pastryOn(canvas, content, latestFormOf(view));
	const looming = Math.max(Math.min(boss.height + 1, ground - 1), ground - 6);
	drawRoad(canvas, {region: form.region, distance: 0});
	drawBossAura(takeOf({...frame, ground: looming}, middle), form, 1);
	drawPastry(canvas, boss, {x: middle, y: looming}, clock, {face: 'furious', tint: {colour: PAINTS.k, amount: 0.55}});
	drawMotes(canvas, form.region.motes, ground, clock);
	drawClan(frame, () => ({pose: 'slump'}));
	drawKnight(canvas, outfitOf(run.knight), {x: middle + 1, y: ground}, clock, {pose: 'fallen'});
}
