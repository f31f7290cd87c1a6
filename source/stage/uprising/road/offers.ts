// Things and people that stand on the stage to be picked.

import {idOfFollower, idOfOffer, nameOfOffer} from '../../../domain/uprising/choices.js';
import {tradeOf} from '../../../domain/uprising/queries.js';
import {shelvesOf} from '../../../domain/uprising/road/offers.js';
import {candidatesFor} from '../../../domain/uprising/road/outcomes.js';
import type {Offer} from '../../../domain/uprising/shapes.js';
import {offerCard} from '../../../narration/uprising/entry-text.js';
import type {Point} from '../../kit/effects.js';
import {drawRising, drawTwinkle, TWINKLE_TIME} from '../../kit/glint.js';
import {alternating, arc, easeIn, easeInOut, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {thingSprite} from '../art/pictures.js';
import {CAGE, PLINTH} from '../art/props.js';
import {canChoose, caption, keyed, lineBelow, linesBelow, PLATES} from '../captions.js';
import {drawChoosable, drawSpotlight, FOLLOWER, IN_SHADOW, PROP_ROOM, walkingAt} from '../followers.js';
import type {Frame, Playing} from '../frame.js';
import {drawTradeTags} from '../trade-tags.js';

type Stand = {
	readonly left: number;
	readonly right: number;
	/** Where what is taken goes. */
	readonly owner: number;
	/** How far they still are from their places, as the knight walks up. */
	readonly across: number;
	readonly caged: boolean;
};

type Placing = {readonly across: number; readonly lift: number; readonly crowded: boolean};

const WIDEST_GAP = 26;
/** With fewer cells than this for each, the menu alone names them. */
const NAME_ROOM = 14;
const CLOSEST_IN_LINE = 9;
const WIDEST_IN_LINE = 15;

function gapOn({left, right}: Stand, places: number): number {
	return Math.min(WIDEST_GAP, (right - left) / Math.max(1, places));
}

export function placeOnStand(stand: Stand, places: number, place: number): number {
	return (stand.left + stand.right) / 2 + gapOn(stand, places) * (place - (places - 1) / 2);
}

/** Whether an offer is still on its way to its new owner. */
export function isTaking({event, since}: Playing): boolean {
	return event.type === 'gained' && since < TWINKLE_TIME;
}

export function drawOffers(frame: Frame, offers: readonly Offer[], stand: Stand): void {
	const {canvas, ground} = frame;
	const shelves = shelvesOf(offers);
	const gap = gapOn(stand, shelves.length);
	for (const [place, offer] of shelves.entries()) {
		if (!offer) continue;
		const x = Math.round(placeOnStand(stand, shelves.length, place) + stand.across);
		const taken = frame.recent.find(
			({event}) => event.type === 'gained' && idOfOffer(event.offer) === idOfOffer(offer),
		);
		const flown = taken ? progress(taken.age, 0, taken.cue.impact) : 0;
		const feet = {x, y: ground};
		if (offer.kind !== 'follower') canvas.stand(PLINTH, x, ground + 1);
		if (flown < 1)
			drawOffer(frame, offer, feet, {
				across: (stand.owner - x) * easeInOut(flown),
				lift: 5 * arc(flown),
				crowded: gap < PROP_ROOM + 1,
			});
		if (taken) drawTwinkle(canvas, {x: stand.owner, y: ground - 9}, taken.since);
		if (stand.caged) canvas.stand(CAGE, x, ground + 2 - 30 * easeIn(taken ? progress(taken.age, -100, 200) : 0));
		if (!taken && stand.across === 0) drawTag(frame, offer, place, feet, gap * canvas.scale - 1);
	}
}

function drawOffer(frame: Frame, offer: Offer, feet: Point, {across, lift, crowded}: Placing): void {
	const {canvas, clock, highlighted, now} = frame;
	const {asked} = now.cue;
	const {content} = asked;
	const choice = idOfOffer(offer);
	const tint = canChoose(asked, choice) ? undefined : IN_SHADOW;
	const entry =
		offer.kind === 'follower'
			? tradeOf(content, offer.follower)
			: offer.kind === 'relic'
				? content.relics[offer.id]
				: undefined;
	if (entry?.rarity === 'rare') drawRising(canvas, {x: feet.x + across, y: feet.y - 2}, clock, PAINTS.Y, 4, 14);
	if (offer.kind === 'follower') {
		drawChoosable(frame, offer.follower, feet, {
			tint,
			flip: true,
			emptyHanded: crowded,
			...(across !== 0 && walkingAt(across)),
		});
	} else {
		const lit = highlighted === choice;
		if (lit) drawSpotlight(frame, feet, FOLLOWER.width);
		const float = lit ? alternating(clock, 400, 1, 2) : 0;
		canvas.stand(thingSprite(content, offer), feet.x + across, feet.y - PLINTH.height + 2 - lift - float, {tint});
	}
	canvas.markStanding(FOLLOWER, feet.x, feet.y + 2, {choice, tooltip: () => offerCard(content, offer)});
}

/** Its name above, and its number and price below. */
function drawTag(frame: Frame, offer: Offer, number: number, {x, y}: Point, room: number): void {
	const {line, highlighted, now} = frame;
	const {asked} = now.cue;
	const choice = idOfOffer(offer);
	const plate = highlighted === choice ? PLATES.chosen : canChoose(asked, choice) ? PLATES.plain : PLATES.quiet;
	const name = nameOfOffer(asked.content, offer);
	const names =
		offer.kind === 'follower' ? [offer.follower.name, tradeOf(asked.content, offer.follower).name] : broken(name, room);
	const above = room < NAME_ROOM || y < FOLLOWER.height + 2 * line ? [] : names;
	for (const [place, text] of above.entries()) {
		caption(frame, text, {x, y: y - FOLLOWER.height - 1 - line * (above.length - place)}, plate, room, {choice});
	}
	const price = offer.price > 0 ? `${offer.price}g` : '';
	const stacked = linesBelow(frame) > 1;
	caption(frame, keyed(number, stacked ? '' : price), {x, y: lineBelow(frame, 0)}, plate, room + 1, {choice});
	if (stacked && price) caption(frame, price, {x, y: lineBelow(frame, 1)}, PLATES.gold, room + 1, {choice});
}

/** On two lines, if it does not fit one. */
function broken(name: string, room: number): string[] {
	const space = name.length > room ? name.lastIndexOf(' ', room) : -1;
	return space === -1 ? [name] : [name.slice(0, space), name.slice(space + 1)];
}

/** The clan in line, for one of them to be promoted, dismissed or copied. */
export function drawCandidates(frame: Frame, deed: 'promote' | 'dismiss' | 'copy', left: number, right: number): void {
	const {canvas, ground, highlighted, now} = frame;
	const {asked} = now.cue;
	const candidates = candidatesFor(asked.run, deed);
	const places = Math.floor((right - left) / CLOSEST_IN_LINE);
	// A clan too large for the stage is shown a part at a time, following the menu.
	const size = Math.ceil(candidates.length / Math.ceil(candidates.length / places));
	const lit = Math.max(
		0,
		candidates.findIndex(follower => idOfFollower(follower) === highlighted),
	);
	const shown = candidates.slice(lit - (lit % size), lit - (lit % size) + size);
	const gap = Math.min(WIDEST_IN_LINE, (right - left - 2) / shown.length);
	const room = Math.floor(gap * canvas.scale) - 1;
	const line = shown.map((follower, place) => ({
		follower,
		x: Math.round((left + right) / 2 - 1 + gap * (place - (shown.length - 1) / 2)),
	}));
	for (const {follower, x} of line.toReversed()) {
		const choice = idOfFollower(follower);
		drawChoosable(frame, follower, {x, y: ground}, {emptyHanded: gap < FOLLOWER.width + 2});
		const plate = choice === highlighted ? PLATES.chosen : PLATES.plain;
		const named = keyed(candidates.indexOf(follower), follower.name);
		const text = named.length <= room ? named : keyed(candidates.indexOf(follower)) || named;
		caption(frame, text, {x, y: lineBelow(frame, 0)}, plate, room, {choice});
	}
	drawTradeTags(frame, asked.content, line, room);
}
