import {describe, expect, test} from '@jest/globals';
import {idOfFollower} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {followerOf} from '../../source/domain/uprising/queries.js';
import {uprisingRules} from '../../source/domain/uprising/rules.js';
import {OUTFITS} from '../../source/stage/cast/cast.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {PAINTS} from '../../source/stage/kit/palette.js';
import {place} from '../../source/stage/kit/puppet.js';
import {drawKnight} from '../../source/stage/knight/animation.js';
import {complexionOf} from '../../source/stage/uprising/art/costume.js';
import {followerPart, pastryOn} from '../../source/stage/uprising/art/pictures.js';
import {fightFrameOf, placeInHand} from '../../source/stage/uprising/fight/marks.js';
import {drawFollower, PROP_ROOM} from '../../source/stage/uprising/followers.js';
import {frameOf as instantOf} from '../../source/stage/uprising/frame.js';
import {HALF_AGAIN, zoomedBy} from '../../source/stage/uprising/half-again.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {cueOf} from '../../source/stage/uprising/timeline.js';
import {FIGURE, RGB} from '../../source/terminal/picture.js';
import {AMBIENCE, AT_REST, beatsAfter, frameOf} from '../support/frames.js';
import {playing, scene} from '../support/uprising.js';

/** The stages of screens from 80 by 24 to 240 by 65. */
const STAGES = [
	[80, 8],
	[80, 9],
	[100, 13],
	[120, 17],
	[160, 26],
	[240, 45],
];
/** Broad hats and broad props. */
const CLAN = ['shieldmaiden', 'banker', 'captain', 'standardBearer', 'berserker', 'beekeeper'];
const FOES = {
	'a minion': ['souffle'],
	'two wide minions': ['eclair', 'pretzel'],
	'an elite': ['bakedAlaska'],
	'a champion': [Object.keys(BUILT_IN.champions)[0]],
	'a clan': [Object.keys(BUILT_IN.clans)[0]],
	'the boss': ['crust'],
};

function afterRally(foes) {
	const opening = scene({clan: CLAN, foes}).game.view();
	const beats = beatsAfter(opening, uprisingRules.reduce, playing(opening).play('guard').events);
	const beat = beats.at(-1);
	const {run, fight} = beat.after;
	return {
		hand: fight.hand.map(id => followerOf(run, id)),
		drawn: (size, changes = {}) => frameOf(uprisingScene, beats, beat, {size, ...changes}),
		blank: (size, elapsed = AT_REST, at = beat) =>
			fightFrameOf(instantOf(new Canvas(size[0], size[1]), cueOf(at, beats), elapsed, AMBIENCE), fight),
		beats,
	};
}

describe.each(Object.entries(FOES))('five who step forward against %s', (_, foes) => {
	const {hand, drawn, blank} = afterRally(foes);

	test.each(STAGES)('leave each head and coat in sight at %i by %i', (...size) => {
		const hiddenOf = (follower, number) => {
			const alone = blank(size);
			const feet = placeInHand(alone, number, hand.length);
			drawFollower(alone, follower, feet, {emptyHanded: alone.hand.gap < PROP_ROOM});
			// The one before raises a prop when the menu is on them.
			const {pixels} = drawn(size, {highlighted: idOfFollower(hand.at(number - 1))});
			const isOfBody = at =>
				Math.abs(((at % size[0]) + 0.5) / alone.zoom - feet.x) < 2.7 && at / size[0] / alone.zoom < feet.y - 2;
			const body = [...alone.fine.pixels.entries()].filter(
				([at, pixel]) => isOfBody(at) && pixel !== 0 && (pixel & RGB) !== PAINTS.k,
			);
			expect(body.length).toBeGreaterThan(25);
			return body.filter(([at, pixel]) => pixels[at] !== pixel).length;
		};
		// In the tightest line, the outline of a broad brim lies on the next head.
		const spared = blank(size).hand.gap < 8 ? 2 : 0;
		expect(hand.map(hiddenOf).map(pixels => Math.max(0, pixels - spared))).toEqual([0, 0, 0, 0, 0]);
	});

	test.each(STAGES)('each have their number under them, clear of other words, at %i by %i', (...size) => {
		const {labels} = drawn(size);
		const frame = blank(size);
		const keys = hand.map((_, number) => {
			const column = Math.round(placeInHand(frame, number, hand.length).x * frame.zoom);
			const under = labels.find(label => label.column <= column && column < label.column + label.text.length);
			const meets = other =>
				other.row === under.row &&
				other.column < under.column + under.text.length &&
				under.column < other.column + other.text.length;
			return labels.filter(meets).map(({text}) => text.trim()[0]);
		});
		expect(keys).toEqual([['1'], ['2'], ['3'], ['4'], ['5']]);
	});
});

test.each(['a minion', 'an elite', 'a champion', 'the boss'] as const)(
	'five followers leave air between your side and %s on the smallest stage',
	foe => {
		const [ours, theirs] = afterRally(FOES[foe]).blank([80, 9]).marks;
		expect(theirs.x - theirs.width / 2 - (ours.x + ours.width / 2)).toBeGreaterThanOrEqual(5);
		expect(theirs.x + theirs.width / 2).toBeLessThan(80);
	},
);

test.each(Object.entries(OUTFITS))('the smallest stage holds %s from plume to sole', (_, outfit) => {
	const {ground} = afterRally(FOES['a minion']).blank([80, 9]);
	const pixelsOn = (canvas, y) => {
		drawKnight(canvas, outfit, {x: 20, y}, 0);
		return canvas.pixels.filter(pixel => pixel & FIGURE).length;
	};
	expect(pixelsOn(new Canvas(40, 9), ground)).toBe(pixelsOn(new Canvas(40, 20), 30));
});

test('a war points out its leader, and the one whom the highlighted call would make it', () => {
	const {hand, drawn, blank} = afterRally(FOES['a clan']);
	const signAt = highlighted => drawn([80, 9], {highlighted}).labels.filter(({text}) => text.trim() === 'Leader');
	const fighter = hand.findLastIndex(({trade}) => BUILT_IN.trades[trade].family !== 'civilian');
	const [{column, text}] = signAt(idOfFollower(hand[fighter]));
	expect(Math.abs(column + text.length / 2 - placeInHand(blank([80, 9]), fighter, 5).x)).toBeLessThanOrEqual(1);
	expect(signAt('strike')).toHaveLength(1);
});

test('the knight makes way for five step by step', () => {
	const {blank, beats} = afterRally(FOES['a minion']);
	const coming = beats.findLast(({event}) => event.type === 'turnBegan');
	const places = [0, 40, 100, AT_REST].map(elapsed => blank([100, 13], elapsed, coming).marks[0].x);
	expect(new Set(places).size).toBe(4);
	expect(places).toEqual(places.toSorted((one, other) => one - other));
});

test.each(STAGES)('every boss fits a stage of %i by %i with its outline', (...size) => {
	const {canvas} = afterRally(FOES['the boss']).blank(size);
	const tallest = Math.max(...Object.keys(BUILT_IN.bosses).map(id => pastryOn(canvas, BUILT_IN, id).height));
	expect(tallest + 2).toBeLessThanOrEqual(canvas.height);
});

test('at one and a half times the size, eyes are one pixel by two in every pose', () => {
	const eyesIn = pose => {
		const fine = new Canvas(40, 16);
		const paints = {...complexionOf(0, PAINTS.B), F: PAINTS.F};
		place(zoomedBy(fine, HALF_AGAIN), followerPart(BUILT_IN, 'pikeman', pose), 10, 18, {paints});
		const is = (at, colour) => (fine.pixels[at] & RGB) === colour;
		return [...fine.pixels.keys()].filter(at => is(at, PAINTS.k) && is(at - 1, PAINTS.F) && is(at + 1, PAINTS.F))
			.length;
	};
	expect(['idle', 'breathing', 'stride', 'slump'].map(eyesIn)).toEqual([4, 4, 4, 4]);
});
