// Changes to the run, which can come in any setting. The small ones float by; the great ones stop the stage.

import {idOfOffer, nameOfOffer} from '../../domain/uprising/choices.js';
import {CANDLES} from '../../domain/uprising/numbers.js';
import type {Follower, Offer, Run} from '../../domain/uprising/shapes.js';
import {capitalised, counted} from '../../domain/words.js';
import {burst, type Point} from '../kit/effects.js';
import {drawRising} from '../kit/glint.js';
import {arc, easeIn, easeOut, progress, wave} from '../kit/motion.js';
import {PAINTS, speck} from '../kit/palette.js';
import {drawPurse} from '../kit/purse.js';
import {thingSprite} from './art/pictures.js';
import {CANDLE, CANDLE_FLAMES, CHEVRON, HALO} from './art/props.js';
import {caption, float, floatCaption, lineBelow, PLATES} from './captions.js';
import {drawFollower, drawSpotlight, FOLLOWER, walkingAt} from './followers.js';
import type {Frame, Playing} from './frame.js';

const FADE_TIME = 160;
const GIFT_TIME = 600;
const GLOOM = 0.88;
const CANDLE_GAP = 13;
const GHOSTLY = {colour: 0xb8e8ff, amount: 0.6, spared: PAINTS.k};

/** `knight` is a point over the head of whoever stands for you. */
export function drawNotices(frame: Frame, knight: Point): void {
	for (const playing of frame.recent) drawSmallChange(frame, playing, knight);
	const {event, cue, age} = frame.now;
	if (age >= cue.duration) return;
	if (event.type === 'candles') drawCandles(frame, event.change);
	if (event.type === 'departed') drawDeparture(frame, event.follower, event.why);
	if (event.type === 'promoted') {
		drawPromotion(
			frame,
			cue.beat.after.run.clan.filter(({id}) => event.followers.includes(id)),
		);
	}
}

function drawSmallChange(frame: Frame, {event, cue, age, since}: Playing, at: Point): void {
	const {canvas, ground, palette} = frame;
	if (event.type === 'gained' && !isOnOffer(cue.asked.run, event.offer)) drawGift(frame, event.offer, at, age);
	if (event.type === 'gold') drawPurse(canvas, event.change, {x: at.x + 10, y: at.y}, since);
	if (event.type === 'trained') float(frame, `+${event.amount} ${capitalised(event.ability)}`, 'power', at, since);
	if (event.type !== 'health' && event.type !== 'maxHealth') return;
	const gained = event.change >= 0;
	const text = `${event.change > 0 ? '+' : ''}${event.change}${event.type === 'health' ? '' : ' max health'}`;
	float(frame, text, gained ? 'heal' : 'wound', {x: at.x, y: at.y + 3}, since);
	if (gained && since >= 0 && since < 700) drawRising(canvas, {x: at.x, y: ground - 2}, since, palette.good, 8);
}

function isOnOffer({picks: [pick], stall}: Run, offer: Offer): boolean {
	return [...stall, ...(pick?.kind === 'offers' ? pick.offers : [])].some(each => idOfOffer(each) === idOfOffer(offer));
}

/** What is gained with no choice has not stood on the stage, so it is shown as it comes. */
function drawGift(frame: Frame, offer: Offer, {x}: Point, age: number): void {
	const {canvas, view, ground} = frame;
	if (age >= GIFT_TIME) return;
	const feet = {x: x + 14, y: ground - 2 * arc(progress(age, 0, 300))};
	if (offer.kind === 'follower') drawFollower(frame, offer.follower, feet, {pose: 'raise', flip: true});
	else canvas.stand(thingSprite(view.content, offer), feet.x, feet.y - 4);
	floatCaption(frame, nameOfOffer(view.content, offer), {x: feet.x, y: ground - FOLLOWER.height}, PLATES.chosen, age);
}

/** Dims all that is drawn so far, and returns the middle of the ground. */
function darken({canvas, now: {cue, age}, ground}: Frame): Point {
	const staysDark = cue.link > 0 && ['departed', 'promoted'].includes(cue.previous?.beat.event.type ?? '');
	canvas.clearAllButPixels();
	canvas.rect(0, 0, canvas.width, canvas.height, PAINTS.k, GLOOM * (staysDark ? 1 : progress(age, 0, FADE_TIME)));
	return {x: Math.floor(canvas.width / 2), y: ground};
}

function announce(frame: Frame, text: string): void {
	caption(frame, text, {x: frame.canvas.width / 2, y: lineBelow(frame, 0)}, PLATES.gold);
}

function drawCandles(frame: Frame, change: number): void {
	const {canvas, clock, view, now} = frame;
	const middle = darken(frame);
	const left = now.cue.beat.after.run.candles;
	for (let candle = 0; candle < CANDLES; candle++) {
		const x = middle.x + CANDLE_GAP * (candle - (CANDLES - 1) / 2);
		const wick = {x, y: middle.y - CANDLE.height + 1};
		const flame = CANDLE_FLAMES[(Math.floor(clock / 150) + candle) % CANDLE_FLAMES.length];
		const lit = candle < view.run.candles;
		const guttering = lit && candle >= left ? progress(now.age, FADE_TIME, now.cue.impact) : 0;
		for (const radius of lit ? [9, 6] : [])
			canvas.ellipse(x, wick.y - 2, radius, radius, PAINTS.O, 0.16 * (1 - guttering));
		canvas.stand(CANDLE, x, middle.y, {tint: lit ? undefined : {colour: PAINTS.k, amount: 0.4}});
		if (lit && flame) canvas.stand(flame, x, wick.y + 1, {height: flame.height * (1.5 - guttering)});
		if (change < 0 && candle === left) drawSmoke(frame, wick, now.since);
	}
	if (now.since < 0) return;
	announce(
		frame,
		change > 0 ? 'A candle is lit again' : left === 0 ? 'The last candle goes out' : `${counted(left, 'candle')} left`,
	);
}

function drawSmoke({canvas}: Frame, {x, y}: Point, age: number): void {
	for (let risen = Math.max(0, Math.floor(age / 70) - 7); risen < age / 70; risen++) {
		canvas.dot(x + Math.round(1.3 * wave(risen, 7)), y - risen, speck(PAINTS.S));
	}
}

function drawDeparture(frame: Frame, follower: Follower, why: 'lost' | 'dismissed'): void {
	const {canvas, now} = frame;
	const feet = darken(frame);
	const gone = progress(now.since, 200, now.cue.duration - now.cue.impact);
	drawSpotlight(frame, feet, FOLLOWER.width);
	if (why === 'dismissed') {
		const stance = gone > 0 ? {...walkingAt(-(feet.x + 10) * easeIn(gone)), flip: true} : {pose: 'raise' as const};
		drawFollower(frame, follower, feet, stance);
	} else if (now.since < 0) drawFollower(frame, follower, feet, {pose: 'slump'});
	else {
		const [lift, opacity] = [5 * easeOut(gone), 1 - 0.8 * easeIn(gone)];
		drawFollower(frame, follower, feet, {pose: 'idle', lift, opacity, tint: GHOSTLY});
		canvas.stand(HALO, feet.x, feet.y - FOLLOWER.height + 1 - lift, {opacity});
	}
	announce(frame, `${follower.name} ${why === 'lost' ? 'is lost for good' : 'goes home'}`);
}

function drawPromotion(frame: Frame, followers: readonly Follower[]): void {
	const {canvas, now} = frame;
	const middle = darken(frame);
	const gap = Math.min(15, (canvas.width - FOLLOWER.width - 2) / Math.max(1, followers.length - 1));
	for (const [place, follower] of followers.entries()) {
		const feet = {x: Math.round(middle.x + gap * (place - (followers.length - 1) / 2)), y: middle.y};
		const since = now.since - (200 * place) / followers.length;
		drawSpotlight(frame, feet, FOLLOWER.width);
		drawFollower(
			frame,
			follower,
			feet,
			since < 0 ? {pose: 'slump'} : {pose: 'raise', lift: 3 * arc(progress(since, 0, 300))},
		);
		if (since < 0) continue;
		const top = feet.y - FOLLOWER.height + 2 - 2 * easeOut(progress(since, 0, 300));
		for (let rank = follower.rank - 1; rank >= 0; rank--) canvas.stand(CHEVRON, feet.x, top - 2 * rank);
		burst(canvas, {x: feet.x, y: top}, since, {colours: [PAINTS.Y, PAINTS.W], count: 10, seed: follower.id});
	}
	const [only] = followers;
	announce(frame, followers.length === 1 && only ? `${only.name} is promoted` : `${followers.length} are promoted`);
}
