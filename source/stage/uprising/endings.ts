import {itemAt} from '../../domain/lists.js';
import {arc} from '../kit/motion.js';
import {outlined} from '../kit/sprite.js';
import {drawKnight, drawPastry} from '../knight/animation.js';
import {drawCrumbfall, drawFireworks} from '../scenery/fireworks.js';
import {CASTLE} from '../scenery/landmarks.js';
import {HOMELAND} from '../scenery/regions.js';
import {drawRoad} from '../scenery/road.js';
import {drawLandmark, hazeOf} from '../scenery/skyline.js';
import {PAINTS} from '../kit/palette.js';
import {drawMotes} from '../scenery/sky.js';
import {drawBossAura} from '../cast/boss.js';
import {bossFormOf, outfitOf, pastryOfFoe} from './art/pictures.js';
import {cheering, drawChoosable, FOLLOWER, type FollowerStance} from './followers.js';
import {type Frame, takeOf} from './frame.js';

const HOME = outlined(CASTLE);
/** The knight keeps this much of the middle, to each side. */
const KNIGHTS_ROOM = 15;

/** Half to each side of the middle, and facing it. */
function drawClan(frame: Frame, stanceOf: (id: number) => FollowerStance): void {
	const {canvas, ground} = frame;
	const {clan} = frame.view.run;
	const middle = Math.floor(canvas.width / 2);
	const eachSide = Math.ceil(clan.length / 2);
	const gap = Math.min(FOLLOWER.width + 1, (middle - KNIGHTS_ROOM - 5) / Math.max(1, eachSide - 1));
	const places = clan.map((follower, number) => {
		const [out, side] = [Math.floor(number / 2), itemAt([-1, 1], number % 2)];
		const behind = gap < FOLLOWER.width - 2 && out % 2 === 1;
		return {
			follower,
			side,
			feet: {x: Math.round(middle + side * (KNIGHTS_ROOM + gap * out)), y: ground - (behind ? 4 : 0)},
		};
	});
	for (const {follower, side, feet} of places.sort((one, other) => one.feet.y - other.feet.y)) {
		drawChoosable(frame, follower, feet, {...stanceOf(follower.id), flip: side > 0});
	}
}

/** The whole clan is home, and the last of the boss comes down on it as crumbs. */
export function drawVictory(frame: Frame): void {
	const {canvas, fine, zoom, ground, clock, view} = frame;
	const {knight} = view.run;
	const middle = Math.floor(canvas.width / 2);
	drawRoad(fine, {region: HOMELAND, distance: 0});
	drawFireworks(fine, ground * zoom, clock);
	drawLandmark(canvas, HOME, middle, ground - 2, hazeOf(HOMELAND, 0.3));
	drawClan(frame, id => cheering(frame, id));
	drawKnight(canvas, outfitOf(knight), {x: middle, y: ground}, clock, {
		pose: 'cheer',
		lift: Math.round(arc((clock / 900) % 1)),
	});
	drawCrumbfall(fine, ground * zoom, clock);
}

/** The clan stands round its fallen knight, and the boss looms over them, as far as the stage has room for it. */
export function drawDefeat(frame: Frame): void {
	const {canvas, fine, zoom, ground, clock, view} = frame;
	const {content, run} = view;
	const middle = Math.floor(canvas.width / 2);
	const form = bossFormOf(content, run.boss);
	const boss = pastryOfFoe(content, run.boss);
	const looming = Math.max(boss.height - 3, ground - 6);
	drawRoad(fine, {region: form.region, distance: 0});
	drawBossAura(takeOf({...frame, ground: looming}, middle), form, 1);
	drawPastry(canvas, boss, {x: middle, y: looming}, clock, {face: 'furious', tint: {colour: PAINTS.k, amount: 0.55}});
	drawMotes(fine, form.region.motes, ground * zoom, clock);
	drawClan(frame, () => ({pose: 'slump'}));
	drawKnight(canvas, outfitOf(run.knight), {x: middle + 1, y: ground}, clock, {pose: 'fallen'});
}
