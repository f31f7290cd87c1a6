// Everything between fights that is not the map: an oven, an event, a captive, offers, the clan in line, and the camp.

import {entryOf} from '../../../domain/uprising/entries.js';
import {doorOf} from '../../../domain/uprising/queries.js';
import {shelvesOf} from '../../../domain/uprising/road/offers.js';
import type {Run} from '../../../domain/uprising/shapes.js';
import {doorCard} from '../../../narration/uprising/entry-text.js';
import {liveryOf} from '../../cast/livery.js';
import type {Canvas} from '../../kit/canvas.js';
import {SCENERY_STEP} from '../../kit/kept-drawing.js';
import {alternating, easeOut, progress, stepped} from '../../kit/motion.js';
import {drawKnight, type KnightStance} from '../../knight/animation.js';
import {walking} from '../../knight/interludes.js';
import {MERCHANT, STALL, TENT} from '../../scenery/camp-art.js';
import {drawCampFire} from '../../scenery/camp-fire.js';
import {landOf} from '../../scenery/lands.js';
import {drawJourney, type Spot, STRIDE} from '../../scenery/road.js';
import {drawMotes} from '../../scenery/sky.js';
import {eventSprite, outfitOf} from '../art/pictures.js';
import {OVEN} from '../art/props.js';
import {caption, PLATES} from '../captions.js';
import {fightFrameOf, markOf} from '../fight/marks.js';
import {drawFollower, IN_SHADOW, PROP_ROOM} from '../followers.js';
import type {Frame} from '../frame.js';
import {drawNotices} from '../notices.js';
import {ARRIVAL_TIME} from '../timeline.js';
import {drawCandidates, drawOffers, isTaking, placeOnStand} from './offers.js';

/** Half the width that the scene keeps to, however wide the stage is. */
const HALF_WIDTH = 64;
const COMPANY_GAP = PROP_ROOM + 1;

export function spotOf({act, stage, path}: Run, onward = 0): Spot {
	const strides = stage === 'raid' ? 2 * path.length + onward : -2;
	return {region: landOf(act).region, distance: STRIDE * strides};
}

export function drawRoadside(frame: Frame): void {
	const {canvas, ground, now, recent, view, highlighted, palette} = frame;
	const isWalking = now.cue.beat.before.fight !== null && now.age < ARRIVAL_TIME;
	if (isWalking || recent.some(isTaking)) drawStop(frame);
	else {
		// From here on only scenery moves.
		const clock = stepped(frame.clock, SCENERY_STEP);
		canvas.keptWhile([now.cue, view, highlighted, palette, clock], () => drawStop({...frame, clock}));
	}
	drawNotices(frame, {x: knightsPlace(canvas, now.cue.asked.run), y: ground - 15});
}

function isVisiting(run: Run): boolean {
	const isAtCaptive = run.stage === 'raid' && doorOf(run)?.kind === 'captive' && run.picks[0]?.kind === 'offers';
	return run.phase === 'oven' || run.phase === 'event' || isAtCaptive;
}

function knightsPlace({width}: Canvas, run: Run): number {
	const middle = Math.floor(width / 2);
	return isVisiting(run) ? middle - 8 : Math.max(0, middle - HALF_WIDTH) + 10;
}

function drawStop(frame: Frame): void {
	const {canvas, ground, clock, now} = frame;
	const {asked, beat, cut} = now.cue;
	const {run} = asked;
	const [pick] = run.picks;
	const door = run.stage === 'raid' ? doorOf(run) : undefined;
	const fought = cut === 0 ? beat.before.fight : null;
	const walked = fought ? easeOut(progress(now.age, 0, ARRIVAL_TIME)) : 1;
	const spot = spotOf(run, door && 'foes' in door ? 1 : 0);
	drawJourney(canvas, spotOf(run), spot, walked);
	drawMotes(canvas, spot.region.motes, ground, clock);

	const middle = Math.floor(canvas.width / 2);
	const [left, right] = [Math.max(0, middle - HALF_WIDTH), Math.min(canvas.width, middle + HALF_WIDTH)];
	const visiting = isVisiting(run);
	const x = knightsPlace(canvas, run);
	if (run.phase === 'camp') drawCamp(frame, left, right);
	else if (pick && pick.kind !== 'offers') drawCandidates(frame, pick.kind, left, right);
	else {
		const across = fought ? (markOf(fightFrameOf(frame, fought), 0).x - x) * (1 - walked) : 0;
		if (visiting) drawVisit(frame, x);
		drawKnight(
			canvas,
			outfitOf(run.knight),
			{x, y: ground},
			clock,
			walked < 1 ? {...walking(now.age), across} : stanceOf(frame),
		);
		const stand = visiting ? {left: x + 14, right: x + 40} : {left: left + 22, right};
		if (pick)
			drawOffers(frame, pick.offers, {...stand, owner: x, across: canvas.width * (1 - walked), caged: visiting});
	}
}

function stanceOf({now: {event, cue}, clock}: Frame): KnightStance {
	if (event.type === 'gained') return {pose: 'cheer'};
	if (event.type !== 'health') return {};
	if (event.change < 0) return {pose: 'hurt'};
	return {pose: cue.asked.run.phase === 'oven' ? alternating(clock, 1400, 'sit', 'doze') : 'cheer'};
}

/** The knight has stopped at something, with as many of the clan behind as there is room for. */
function drawVisit(frame: Frame, knight: number): void {
	const {canvas, ground, clock, now} = frame;
	const {asked} = now.cue;
	const {content, run} = asked;
	for (const [place, follower] of run.clan.entries()) {
		const x = knight - 18 - COMPANY_GAP * place;
		if (x > 4) drawFollower(frame, follower, {x, y: ground - (place % 2)}, place > 2 ? {tint: IN_SHADOW} : {});
	}
	const door = doorOf(run);
	if (!door || door.kind === 'captive') return;
	const x = knight + 29;
	const art = door.kind === 'event' ? eventSprite(content, door.event) : OVEN;
	canvas.stand(art, x, ground + 1);
	canvas.markStanding(art, x, ground + 1, {tooltip: () => doorCard(content, door)});
	if (door.kind === 'oven') drawCampFire(canvas, {x, y: ground - 4}, clock, 0.7);
	if (door.kind !== 'event') return;
	caption(frame, entryOf(content.events, door.event).name, {x, y: ground - art.height - frame.line}, PLATES.plain);
}

/** On a narrow stage the wares need all the room, and only the fire shows that it is a camp. */
function drawCamp(frame: Frame, left: number, right: number): void {
	const {canvas, ground, clock, now} = frame;
	const {run} = now.cue.asked;
	const roomy = right - left >= 100;
	const fire = left + (roomy ? 27 : 5);
	const stand = {left: fire + (roomy ? 7 : 5), right, owner: fire - 13, across: 0, caged: false};
	const behind = {tint: {colour: landOf(run.act).region.hills, amount: 0.45}, scenery: true};
	if (roomy) canvas.stand(TENT, left + 5, ground - 3, {...behind, paints: liveryOf(frame)});
	if (ground > STALL.height + 4) {
		// The merchant looks out between the last two wares.
		const x = Math.round(placeOnStand(stand, shelvesOf(run.stall).length, shelvesOf(run.stall).length - 1.5));
		canvas.stand(MERCHANT, x, ground - 6, behind);
		canvas.stand(STALL, x - 1, ground - 2, behind);
	}
	drawCampFire(canvas, {x: fire, y: ground}, clock, 1);
	if (roomy) drawKnight(canvas, outfitOf(run.knight), {x: stand.owner, y: ground}, clock, {pose: 'sit'});
	drawOffers(frame, run.stall, stand);
}
