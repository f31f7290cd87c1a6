// The followers who have stepped forward, and what the one who is called does.

import {extended} from '../../../domain/extended.js';
import {memo} from '../../../domain/memo.js';
import {idOfFollower} from '../../../domain/uprising/choices.js';
import {isAvailable, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, Follower} from '../../../domain/uprising/shapes.js';
import {drawArrow} from '../../kit/arrow.js';
import type {Point} from '../../kit/effects.js';
import {drawGlint} from '../../kit/glint.js';
import {latestMemo} from '../../kit/latest.js';
import {arc, easeIn, easeOut, lerp, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {recoloured, shaded} from '../../kit/puppet.js';
import {outlined, type Sprite, sprite, turned} from '../../kit/sprite.js';
import {costumeOf} from '../art/pictures.js';
import {canChoose, caption, keptCaptions, lineBelow, PLATES} from '../captions.js';
import {
	cheering,
	drawChoosable,
	drawFollower,
	FOLLOWER,
	type FollowerStance,
	IN_SHADOW,
	PROP_ROOM,
	walkingAt,
} from '../followers.js';
import type {Playing} from '../frame.js';
import {drawTradeTags} from '../trade-tags.js';
import {drawTroopHealth} from './armies.js';
import {drawLeaderSign, leaderShown} from './leader.js';
import {arrivalOf, feetOf, type FightFrame, markOf, placeInHand, pointOn} from './marks.js';
import {isOver, lungeOf, withLast} from './stances.js';
import {colourOfStatus} from './statuses.js';

const ORB = outlined(sprite('.XX. XWXx XXXx .xx.'));
const CALL_TIME = 240;
const SPIN_TIME = 50;
/** A key and a name, in cells. */
const NAME_ROOM = 8;

type Standing = {readonly follower: Follower; readonly feet: Point; readonly stance: FollowerStance};

const missiles = memo<Sprite>();
const keptLine = latestMemo<readonly Standing[]>();
const keptNames = keptCaptions();

function followerWith({view}: FightFrame, id: number): Follower | undefined {
	return view.run.clan.find(follower => follower.id === id);
}

export function drawHand(frame: FightFrame): void {
	const {now, fight, fine, zoom, palette} = frame;
	const {turn, previous} = now.cue;
	if (!turn) return;
	const come = arrivalOf(now);
	const last = previous?.turn?.hand ?? [];
	const placeBefore = (id: number): Point => placeInHand(frame, last.indexOf(id), last.length, frame.lastHand);
	const offstage = -markOf(frame, 0).x;
	for (const id of come < 1 ? last : []) {
		const follower = turn.hand.includes(id) ? undefined : followerWith(frame, id);
		const stance = {...walkingAt(offstage * easeOut(come)), flip: true, tint: IN_SHADOW};
		if (follower) drawFollower(frame, follower, placeBefore(id), stance);
	}
	const standing: Standing[] = [];
	const doings = frame.recent.filter(concernsFollowers);
	for (const waiting of keptLine([frame.marks, frame.view, fight, turn], () => lineOf(frame, turn))) {
		const {follower, feet} = waiting;
		if (isSwallowed(doings, follower.id)) continue;
		const from = come < 1 && last.includes(follower.id) ? placeBefore(follower.id).x - feet.x : offstage;
		const stance = come < 1 ? walkingAt(from * (1 - easeOut(come))) : stanceOfFollower(frame, doings, waiting);
		standing.push({follower, feet, stance});
	}
	const {gap} = frame.hand;
	const leader = leaderShown(frame);
	// Each is drawn over the prop of the one before, but whoever leaves the line passes in front of it.
	for (const {follower, feet, stance} of withLast(standing, ({stance}) => Boolean(stance.across))) {
		const isCramped = gap < PROP_ROOM && !isActing(stance);
		drawChoosable(frame, follower, feet, isCramped ? extended(stance, {emptyHanded: true}) : stance, gap);
		const troop = fight.armies[0].find(each => each.follower === follower.id);
		if (!troop) continue;
		const overhead = {x: feet.x + (stance.across ?? 0), y: Math.max(0, feet.y - FOLLOWER.height - 1)};
		if (troop === leader) drawLeaderSign(frame, overhead);
		// The stars over the tallest hat come just under it.
		else
			drawTroopHealth(
				{canvas: fine, palette},
				troop,
				{x: zoom * overhead.x, y: zoom * Math.max(0, overhead.y - 1)},
				6 * zoom,
			);
	}
	if (fight.outcome) return;
	const causes = [frame.marks, frame.view, turn, frame.highlighted, standing.length];
	keptNames(frame.canvas, causes, () => drawNames(frame, standing, turn.hand));
}

/** Each as they stand while they do nothing. */
function lineOf(frame: FightFrame, turn: Fight): Standing[] {
	return turn.hand.flatMap((id, place) => {
		const follower = followerWith(frame, id);
		const feet = placeInHand(frame, place, turn.hand.length);
		return follower ? [{follower, feet, stance: waitingStance(frame, turn, follower)}] : [];
	});
}

function waitingStance({fight, view}: FightFrame, turn: Fight, follower: Follower): FollowerStance {
	if (turn.called.includes(follower.id)) return {};
	if (!isAvailable(fight, follower.id)) return {pose: 'slump', tint: IN_SHADOW};
	return fight.hand.length > 0 && !canChoose(view, idOfFollower(follower)) ? {tint: IN_SHADOW} : {};
}

/** Whether `actIn` may have anything to say of it. */
function concernsFollowers(playing: Playing): boolean {
	return playing.age < CALL_TIME || playing.event.type === 'swallowed' || !isOver(playing);
}

function isActing({pose}: FollowerStance): boolean {
	return pose === 'raise' || pose === 'thrust';
}

function isSwallowed(doings: readonly Playing[], id: number): boolean {
	return doings.some(({event, since}) => event.type === 'swallowed' && event.follower === id && since >= 0);
}

function moodOf(frame: FightFrame, {id}: Follower): FollowerStance {
	const {outcome} = frame.fight;
	return outcome === 'won' ? cheering(frame, id) : outcome === 'lost' ? {pose: 'slump'} : {};
}

function stanceOfFollower(
	frame: FightFrame,
	doings: readonly Playing[],
	{follower, feet, stance}: Standing,
): FollowerStance {
	const {fight, now} = frame;
	if (fight.outcome === 'fled') {
		return {...walkingAt(-frame.canvas.width * easeIn(progress(now.age, -100, now.cue.duration))), flip: true};
	}
	let acting: FollowerStance | undefined;
	for (const playing of doings) acting = actIn(frame, playing, follower, feet) ?? acting;
	return acting ?? (fight.outcome ? moodOf(frame, follower) : stance);
}

function actIn(frame: FightFrame, playing: Playing, follower: Follower, feet: Point): FollowerStance | undefined {
	const {event, cue, age, since} = playing;
	const speaker = event.type === 'called' ? event : event.type === 'triggered' ? event.source : undefined;
	if (speaker?.follower === follower.id && age < CALL_TIME) return {pose: 'raise', lift: 2 * arc(age / CALL_TIME)};
	if (event.type === 'swallowed' && event.follower === follower.id) {
		const drawn = easeIn(progress(age, 0, cue.impact));
		return {
			pose: 'raise',
			flip: true,
			across: (pointOn(frame, 1).x - feet.x) * drawn,
			lift: 3 * drawn + 6 * arc(drawn),
		};
	}
	if (cue.by?.id !== follower.id || isOver(playing)) return undefined;
	if (event.type === 'hit' && attackOf(frame, follower) === 'charge') {
		const lunge = since < 0 ? age / cue.impact : lungeOf(playing);
		const across = (pointOn(frame, event.to, 0, 1).x - feet.x - 9) * lunge;
		return {pose: since < -30 ? 'stride' : 'thrust', across, lift: 4 * arc(lunge)};
	}
	const atFoe = event.type === 'hit' || (event.type === 'status' && event.who > 0);
	return atFoe ? {pose: age < cue.impact / 4 ? 'raise' : 'thrust'} : {pose: 'raise', lift: 1};
}

/** Archers shoot, barbarians charge and civilians throw what they hold, unless their trade has a way of its own. */
function attackOf({view: {content}}: FightFrame, follower: Follower): string {
	const {attack, prop} = costumeOf(content, follower.trade);
	return attack ?? {archer: 'shoot', barbarian: 'charge', civilian: prop}[tradeOf(content, follower).family];
}

/** What flies from a follower to the one on whom the call has its effect. */
export function drawMissile(frame: FightFrame, {event, cue, age}: Playing): void {
	const {canvas} = frame;
	const feet = cue.by && feetOf(frame, cue.by.id);
	const flown = progress(age, 0, cue.impact);
	const who = event.type === 'hit' ? event.to : 'who' in event ? event.who : undefined;
	if (!cue.by || !feet || who === undefined || flown >= 1) return;
	const [from, to] = [{x: feet.x + 5, y: feet.y - 8}, pointOn(frame, who, 0.5, who === 0 ? 0 : 0.5)];
	const pointAt = (share: number): Point => ({
		x: lerp(from.x, to.x, share),
		y: lerp(from.y, to.y, share) - (who === 0 ? 5 : 8) * arc(share),
	});
	const {x, y} = pointAt(flown);
	if (event.type !== 'hit') {
		const colour = event.type === 'status' ? colourOfStatus(event.status) : PAINTS.G;
		for (const behind of [0.15, 0.3]) if (flown > behind) drawGlint(canvas, pointAt(flown - behind), colour);
		canvas.stand(ORB, x, y + 3, {paints: shaded('X', colour)});
		return;
	}
	const attack = attackOf(frame, cue.by);
	if (attack === 'shoot') drawArrow(canvas, from, to, 7, flown, 6);
	else if (attack !== 'charge') {
		const quarters = Math.floor(age / SPIN_TIME) % 4;
		const art = missiles(`${quarters} ${attack}`, () =>
			outlined(turned(recoloured(sprite(attack), {F: 'N'}), quarters)),
		);
		canvas.stand(art, x, y + art.height / 2);
	}
}

/** Their key in the menu while they have one, with their names and trades if the whole line has room for those. */
function drawNames(frame: FightFrame, standing: readonly Standing[], hand: readonly number[]): void {
	const {canvas, view, highlighted} = frame;
	const room = Math.floor(frame.hand.gap * canvas.scale) - 1;
	for (const {follower, feet} of standing) {
		const id = idOfFollower(follower);
		const isOpen = canChoose(view, id);
		const key = isOpen ? String(hand.indexOf(follower.id) + 1) : '';
		const name = room < NAME_ROOM ? key : `${key} ${follower.name}`.trim();
		const plate = highlighted === id ? PLATES.chosen : isOpen ? PLATES.plain : PLATES.quiet;
		if (name !== '') caption(frame, name, {x: feet.x, y: lineBelow(frame, 0)}, plate, room, {choice: id});
	}
	const line = standing.map(({follower, feet}) => ({follower, x: feet.x}));
	if (room > NAME_ROOM) drawTradeTags(frame, view.content, line, room);
}
