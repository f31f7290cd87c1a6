import {createHash} from 'node:crypto';
import {SeededDice} from '../../source/domain/dice.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {withoutCodes} from '../../source/terminal/ansi.js';
import {FIGURE, RGB} from '../../source/terminal/picture.js';
import {stillLines} from '../../source/terminal/still.js';

export const AT_REST = 1e6;
export const AMBIENCE = {clock: 0, calm: false, palette: STANDARD_PALETTE};

/** The canvas of one moment; by default the picture that is left once the beat is over. */
export function frameOf(scene, beats, beat, {size = [80, 10], canvas = undefined, ...changes} = {}) {
	const drawn = canvasFor(scene.least(beat.after), size[0], size[1], canvas);
	scene.draw(drawn, {beat, beats, elapsed: AT_REST, ...AMBIENCE, ...changes});
	return drawn;
}

/** Draws frames of one scene on a stage of 80 by 12 cells, unless told otherwise. */
export function camera(scene) {
	return (beat, elapsed, {beats = [], ...changes} = {}) =>
		frameOf(scene, beats, beat, {size: [80, 12], elapsed, ...changes});
}

export function shareChanged({pixels: first}, {pixels: second}) {
	let changed = 0;
	for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) changed++;
	return changed / first.length;
}

export function fingerprint({pixels, labels}) {
	return createHash('sha1').update(pixels).update(JSON.stringify(labels)).digest('hex');
}

/** All that a terminal without colour has to go on. */
export function silhouette({pixels}) {
	return fingerprint({pixels: pixels.map(pixel => pixel & FIGURE), labels: []});
}

/** The rows that a terminal with neither colour nor block characters shows. */
export function inAscii(canvas) {
	return stillLines(canvas, {depth: 'none', ascii: true}).map(withoutCodes);
}

export function wordsOn({labels}) {
	return labels.map(label => label.text.trim()).filter(Boolean);
}

export function pixelsOf({pixels}, colour) {
	return pixels.filter(pixel => (pixel & (RGB | FIGURE)) === (colour | FIGURE)).length;
}

/** Events as beats, each starting from the view that the last one left. */
export function beatsAfter(opening, reduce, events) {
	let view = opening;
	return events.map((event, index) => ({event, index, before: view, after: (view = reduce(view, event))}));
}

/** The beats of a whole game in which every choice is made by `pick`. */
export function beatsOfGame(rules, options, seed, pick) {
	const game = rules.create(options, new SeededDice(seed));
	const opening = game.view();
	const events = game.start();
	for (let prompt = game.prompt(), turn = 0; prompt; prompt = game.prompt(), turn++) {
		const ids = prompt.choices.map(({id}) => id);
		events.push(...game.choose(pick(ids, turn)));
	}
	return beatsAfter(opening, rules.reduce, events);
}

/** The moments of some beats that leave a pixel unpainted, or that differ when drawn on a canvas that has been used. */
export function faultyMoments(scene, beats, size) {
	let canvas;
	// Larger stages cost more, so they get the first beat of each type and a sample of the rest.
	const isFirst = beat => beats.find(({event}) => event.type === beat.event.type) === beat;
	const chosen = beats.filter(beat => size[0] * size[1] <= 800 || beat.index % 7 === 0 || isFirst(beat));
	return chosen.flatMap(beat => {
		const elapsed = scene.timing(beat, beats).duration * [0.1, 0.4, 0.55, 0.8, 1.2][beat.index % 5];
		const moment = {size, elapsed, clock: 137 * beat.index};
		canvas = frameOf(scene, beats, beat, {...moment, canvas});
		const repeatable = beat.index % 8 > 0 || fingerprint(canvas) === fingerprint(frameOf(scene, beats, beat, moment));
		return repeatable && !canvas.pixels.includes(0) ? [] : [`${beat.event.type} ${beat.index}`];
	});
}
