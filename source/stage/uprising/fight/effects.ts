// What flies about in a fight: blows, crumbs, numbers and words.

import {extended} from '../../../domain/extended.js';
import {entryOf, foeOf} from '../../../domain/uprising/entries.js';
import {isSecondForm} from '../../../domain/uprising/forms.js';
import {isKnightsFight, unitOf} from '../../../domain/uprising/queries.js';
import type {UprisingEvent} from '../../../domain/uprising/shapes.js';
import {burst, FLOAT_TIME, floatingWidth, type Point, shake} from '../../kit/effects.js';
import {drawGlint, drawRising} from '../../kit/glint.js';
import {drawImpact} from '../../kit/impact.js';
import {lerp, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {drawClash, drawShatter, drawSlash} from '../../knight/flourishes.js';
import {pastryOfFoe} from '../art/pictures.js';
import {caption, float, floatCaption, lineBelow, PLATES} from '../captions.js';
import {type Playing, takeOf} from '../frame.js';
import {greetingIn, weightOf} from '../timeline.js';
import {drawVolley} from './armies.js';
import {drawMissile} from './hand.js';
import {facingOf, feetOf, type FightFrame, markOf, pointOn} from './marks.js';
import {HIT_STOP} from './stances.js';
import {colourOfStatus} from './statuses.js';

type EventOf<Type> = Extract<UprisingEvent, {readonly type: Type}>;
type Floating = {readonly text: string; readonly kind: Parameters<typeof float>[2]};
/** `half` is of its width. */
type Placed = {readonly number: Floating; readonly at: Point; readonly since: number; readonly half: number};

const SPARKS = [PAINTS.W, PAINTS.Y, PAINTS.S];
/** In a long chain only the latest numbers stay up, or they would hide one another and the fight. */
const MOST_NUMBERS = 3;
/** From any higher, a number would rise into the top line and be read as part of a foe's next move. */
const HIGHEST_START = 6;
/** The other ways of bending a rule show for themselves, or in the menu. */
const BENDS: Readonly<Partial<Record<EventOf<'bent'>['verb'], string>>> = {
	scare: 'scared off',
	callAgain: 'call again',
};

export function drawEffects(frame: FightFrame): void {
	const {canvas, calm, fight, recent} = frame;
	for (const playing of recent) {
		drawMissile(frame, playing);
		drawEffect(frame, playing);
	}
	for (let who = 0; who < frame.marks.length; who++) drawNumbers(frame, who);
	for (const {event, cue, since} of recent) {
		if (event.type !== 'hit' || !cue.jolts) continue;
		const weight = weightOf(event.to === 0 ? 1.5 * event.amount : (cue.beat.after.fight?.dealt ?? 0), fight);
		if (weight >= 1) shake(canvas, since, calm, Math.min(3, Math.floor(Math.sqrt(weight) + 0.5)));
	}
}

function drawEffect(frame: FightFrame, playing: Playing): void {
	const {canvas, view, ground, palette} = frame;
	const {event, cue, age, since} = playing;
	const seed = cue.beat.index;
	switch (event.type) {
		case 'hit':
			drawHit(frame, playing, event);
			drawEnd(frame, playing, event.to);
			return;
		case 'hurt': {
			const [source] = cue.sources;
			const colour = source?.kind === 'status' ? colourOfStatus(source.id) : PAINTS.R;
			burst(canvas, pointOn(frame, event.who), since, {colours: [colour, PAINTS.Y], count: 12, seed, life: 350});
			drawEnd(frame, playing, event.who);
			return;
		}
		case 'healed':
			if (since >= 0 && since < 600) drawRising(canvas, pointOn(frame, event.who, 0.1), since, palette.good);
			return;
		case 'status':
			if (event.change < 0) return;
			burst(canvas, pointOn(frame, event.who), since, {
				colours: [colourOfStatus(event.status)],
				count: cue.by ? 12 : 5,
				seed,
				life: 300,
			});
			return;
		case 'summoned':
			drawRise(frame, playing, event.who);
			burst(canvas, pointOn(frame, event.who, 0.2), since, {
				colours: SPARKS,
				count: 18,
				seed,
				speed: 44,
				ground,
			});
			return;
		case 'drank':
			if (age < 700) drawRising(canvas, pointOn(frame, 0, 0.1), age, PAINTS.V, 8);
			floatCaption(frame, entryOf(view.content.wares, event.ware).gear.name, pointOn(frame, 0, 1), PLATES.speech, age);
			return;
		case 'grew': {
			const feet = feetOf(frame, event.source.follower ?? -1);
			const at = feet ? {x: feet.x, y: feet.y - 12} : pointOn(frame, 0, 0.8, -1);
			floatCaption(frame, 'grows', at, PLATES.gold, age);
			return;
		}
		case 'rallied':
		case 'bent': {
			const words = event.type === 'bent' ? BENDS[event.verb] : 'rally!';
			const at = {x: frame.hand.first + frame.hand.gap, y: ground - 10};
			if (words !== undefined) floatCaption(frame, words, at, PLATES.speech, age);
			return;
		}
		case 'fightBegan': {
			const greeting = age >= cue.cut && age < cue.duration ? greetingIn(cue.beat.after) : undefined;
			const at = {x: canvas.width / 2, y: lineBelow(frame, 0)};
			if (greeting !== undefined) caption(frame, greeting, at, PLATES.speech);
			return;
		}
		default:
	}
}

function drawHit(frame: FightFrame, playing: Playing, {from, to, amount, blocked, attack}: EventOf<'hit'>): void {
	const {canvas, fine, zoom, fight, ground, view} = frame;
	const {cue, age, since} = playing;
	const wound = pointOn(frame, to, 0.45, to === 0 ? 0.5 : 0.7);
	const weight = weightOf(amount, fight);
	if (attack && fight.kind === 'war') drawVolley(frame, playing, from);
	if (!attack && !cue.by && since < 0) drawBolt(frame, pointOn(frame, from, 0.7), wound, age / cue.impact);
	if (since < 0) return;
	if (attack && from === 0 && isKnightsFight(fight)) {
		drawSlash(canvas, {x: wound.x - 7, y: wound.y - 1}, since, weight >= 1 ? PAINTS.Y : PAINTS.W);
	}
	if (blocked > 0 || amount === 0) drawClash(canvas, pointOn(frame, to, 0.5, 1.3), since);
	if (amount === 0) return;
	drawImpact(fine, {x: wound.x * zoom, y: wound.y * zoom}, since, zoom * (weight >= 3 ? 2 : weight >= 1 ? 1.4 : 0.8));
	const isPastry = to > 0 && isKnightsFight(fight) && to <= fight.foes.length;
	burst(canvas, wound, since, {
		colours: isPastry ? pastryOfFoe(view.content, unitOf(fight, to).kind).crumbs : [PAINTS.R, ...SPARKS],
		count: Math.min(40, Math.round(7 + 10 * weight)),
		seed: cue.beat.index,
		speed: Math.min(70, 34 + 8 * weight),
		lean: -0.7 * facingOf(to),
		life: 480,
		ground,
	});
}

/** Damage from a relic, a status or a foe's rule, which nobody is seen to deal. */
function drawBolt({canvas}: FightFrame, from: Point, to: Point, flown: number): void {
	for (const behind of [0.24, 0.12, 0]) {
		const share = progress(flown - behind, 0, 1);
		drawGlint(canvas, {x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share)}, behind > 0 ? PAINTS.O : PAINTS.Y);
	}
}

function drawRise(frame: FightFrame, {cue, age, since}: Playing, who: number): void {
	const {canvas, calm, view, fight} = frame;
	const kind = fight.foes[who - 1]?.kind;
	if (kind === undefined || !isSecondForm(view, kind) || since < 0 || age >= cue.duration) return;
	const words = `It rises again, as ${foeOf(view.content, kind).name}!`;
	caption(frame, words, {x: canvas.width / 2, y: lineBelow(frame, 0)}, PLATES.danger);
	shake(canvas, since, calm, 2);
}

/** A pastry bursts at the blow that ends it. */
function drawEnd(frame: FightFrame, {cue: {beat}, since}: Playing, who: number): void {
	const {fight, content} = beat.after;
	if (who === 0 || !fight || !isKnightsFight(fight) || unitOf(fight, who).health > 0) return;
	const take = extended(takeOf(frame, markOf(frame, who).x), {seed: beat.index});
	drawShatter(take, pastryOfFoe(content, unitOf(fight, who).kind), since - HIT_STOP);
}

function drawNumbers(frame: FightFrame, who: number): void {
	const {fine, zoom, view} = frame;
	const mine = frame.recent.filter(({event, since}) => since >= 0 && subjectOf(event) === who).slice(-MOST_NUMBERS);
	if (mine.every(({since}) => since >= FLOAT_TIME)) return;
	const {x, y} = pointOn(frame, who, 0.65, who === 0 ? -0.2 : -0.3);
	const numbers: Placed[] = [];
	for (const {event, since, cue} of mine) {
		const number = numberOf(frame, event, who);
		// Numbers that follow one another take different places.
		const slot = (cue.link % MOST_NUMBERS) - 1;
		const at = {x: x + 5 * slot, y: Math.max(HIGHEST_START, y + 2 * slot)};
		if (number) numbers.push({number, at, since, half: floatingWidth(fine, number.text) / zoom / 2});
	}
	numbers.forEach(({number, at, since, half}, place) => {
		// One that is wider than the places are apart gives way to whatever follows it.
		const isCovered = numbers.some((later, its) => its > place && Math.abs(later.at.x - at.x) < later.half + half);
		if (!isCovered) float(frame, number.text, number.kind, at, since);
	});
	for (const {event, since} of mine) {
		if (event.type !== 'status') continue;
		const {name} = entryOf(view.content.statuses, event.status);
		const plate = [colourOfStatus(event.status), PAINTS.k] as const;
		floatCaption(frame, `+${event.change} ${name}`, pointOn(frame, who, 0.15), plate, since);
	}
}

function numberOf({zoom}: FightFrame, event: UprisingEvent, who: number): Floating | undefined {
	if (event.type === 'missed') return {text: 'miss', kind: 'miss'};
	if (event.type === 'healed') return {text: `+${event.amount}`, kind: 'heal'};
	if (event.type === 'hit' && event.amount === 0) {
		return event.blocked > 0 ? {text: `${event.blocked} blocked`, kind: 'power'} : {text: '0', kind: 'harmless'};
	}
	// In pixels it has no plate, and red would be lost on a pink pastry.
	return 'amount' in event ? {text: `-${event.amount}`, kind: who > 0 && zoom > 1 ? 'gold' : 'wound'} : undefined;
}

/** The unit over which an event puts a number. */
function subjectOf(event: UprisingEvent): number | undefined {
	if (event.type === 'hit') return event.to;
	if (event.type === 'missed') return 1 - event.from;
	const counts = event.type === 'hurt' || event.type === 'healed' || (event.type === 'status' && event.change > 0);
	return counts ? event.who : undefined;
}
