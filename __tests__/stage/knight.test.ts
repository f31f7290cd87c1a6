import {describe, expect, test} from '@jest/globals';
import {knightRules} from '../../source/domain/knight/rules.js';
import type {KnightEvent, KnightView} from '../../source/domain/knight/shapes.js';
import {PAINTS} from '../../source/stage/kit/palette.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {ROAD_SIZE} from '../../source/stage/knight/animation.js';
import {cupcakeOf, CUPCAKES} from '../../source/stage/knight/cupcakes.js';
import {SIR_DUNCAN} from '../../source/stage/knight/outfit.js';
import {posed, POSES} from '../../source/stage/knight/poses.js';
import {knightScene} from '../../source/stage/knight/scene.js';
import {HOMELAND, REGIONS} from '../../source/stage/scenery/regions.js';
import {drawRoad} from '../../source/stage/scenery/road.js';
import {bottomOf, logoFor} from '../../source/stage/title/logo.js';
import {drawTitle, TITLE_SIZE} from '../../source/stage/title/scene.js';
import {inkFor} from '../../source/terminal/inks.js';
import {FIGURE} from '../../source/terminal/picture.js';
import {
	AMBIENCE,
	AT_REST,
	beatsOfGame,
	camera,
	fingerprint,
	inAscii,
	pixelsOf,
	shareChanged,
	wordsOn,
} from '../support/frames.js';

const PUPIL = 0x641028;

const frame = camera(knightScene);
const timing = (beat: ReturnType<typeof beatOf>) => knightScene.timing(beat, []);

const FIGHT: KnightView = {
	phase: 'fight',
	encounter: 1,
	victories: 0,
	gold: 0,
	knight: {name: 'Sir Test', health: 20, maxHealth: 20, damage: 7},
	minion: {level: 3, health: 12, maxHealth: 12, damage: 6, reward: 90},
};

function beatOf(event: KnightEvent, before = FIGHT) {
	return {event, before, after: knightRules.reduce(before, event), index: 0};
}

const outcomesOf = (type: 'knightAttack' | 'minionAttack') =>
	[
		{hit: false, damage: 0, health: 12},
		{hit: true, damage: 5, health: 7},
		{hit: true, damage: 12, health: 0},
	].map(blow => beatOf({type, ...blow}));

const GAMES = [
	beatsOfGame(knightRules, knightRules.defaults, 'bold', () => 'y'),
	...['wary', 'shy', 'meek'].map(seed =>
		beatsOfGame(knightRules, knightRules.defaults, seed, (_, turn) => (turn < 3 ? 'y' : 'n')),
	),
];

describe('the road', () => {
	test('every beat of a game takes up the picture that the last one left', () => {
		expect(new Set(GAMES.flat().map(({event}) => event.type)).size).toBe(9);
		for (const beats of GAMES) {
			for (const beat of beats.slice(1)) {
				const left = frame(beats[beat.index - 1], AT_REST, {beats, calm: true});
				expect(shareChanged(left, frame(beat, 0, {calm: true}))).toBeLessThan(0.2);
			}
		}
	});

	test.each([
		[60, 12],
		[120, 24],
		[149, 23],
	])('a frame of %i by %i cells is filled, and is the same whatever was drawn before', (columns, rows) => {
		const canvas = canvasFor(knightScene.least(FIGHT), columns, rows);
		for (const beat of new Map(GAMES.flat().map(beat => [beat.event.type, beat])).values()) {
			const fresh = frame(beat, timing(beat).duration / 2, {size: [columns, rows]});
			frame(beat, AT_REST, {size: [columns, rows], canvas});
			expect(shareChanged(fresh, frame(beat, timing(beat).duration / 2, {size: [columns, rows], canvas}))).toBe(0);
			expect(fresh.pixels.includes(0)).toBe(false);
		}
	});

	describe.each(['knightAttack', 'minionAttack'] as const)('in a %s', type => {
		const outcomes = outcomesOf(type);
		const {impact} = timing(outcomes[0]);

		test('nothing gives the outcome away before the blow lands', () => {
			for (const elapsed of [0, impact / 2, impact - 1]) {
				const frames = outcomes.map(beat => frame(beat, elapsed));
				expect(new Set(frames.map(fingerprint)).size).toBe(1);
				expect(frames.flatMap(wordsOn)).toEqual([]);
			}
		});

		test('a miss, a wound and a killing blow look different', () => {
			const frames = outcomes.map(beat => frame(beat, impact + 120));
			expect(new Set(frames.map(fingerprint)).size).toBe(3);
			expect(frames.flatMap(wordsOn)).toEqual(['miss', '-5', '-12']);
		});

		test('whoever is wounded keeps their outline in the flash', () => {
			const beat = outcomesOf(type)[1];
			const [flashing, calm] = [false, true].map(calm => frame(beat, timing(beat).impact + 10, {calm}));
			expect(fingerprint(flashing)).not.toBe(fingerprint(calm));
			expect(pixelsOf(flashing, PAINTS.k)).toBe(pixelsOf(calm, PAINTS.k));
		});

		test('a heavy blow shakes the sky, unless the player wants calm', () => {
			const sky = (elapsed: number, calm: boolean) => frame(outcomes[2], elapsed, {calm}).pixels.slice(0, 80).join();
			expect(sky(impact, false)).not.toBe(sky(0, false));
			expect(sky(impact, true)).toBe(sky(0, true));
		});
	});

	test('a blow and its answer take under a second', () => {
		expect(
			timing(outcomesOf('knightAttack')[1]).duration + timing(outcomesOf('minionAttack')[1]).duration,
		).toBeLessThan(1000);
	});

	test("the knight's number is still in the air when the minion answers", () => {
		const blow = outcomesOf('knightAttack')[1];
		const answer = {...beatOf({type: 'minionAttack', hit: false, damage: 0, health: 20}, blow.after), index: 1};
		expect(wordsOn(frame(answer, 0, {beats: [blow, answer]}))).toEqual(['-5']);
		expect(wordsOn(frame(answer, AT_REST, {beats: [blow, answer]}))).toEqual([]);
	});

	test('a cupcake that was escaped is gone from the stage', () => {
		const {pixels} = frame(beatOf({type: 'flee', escaped: true}), AT_REST);
		expect(pixels.some((pixel, at) => at % 80 > 40 && pixel & FIGURE)).toBe(false);
	});

	test('the scenery changes every second encounter, and the last region has no end', () => {
		const skies = [1, 3, 5, 7, 9, 11, 99].map(
			encounter => frame(beatOf({type: 'fallen'}, {...FIGHT, encounter}), AT_REST).pixels[0],
		);
		expect(skies).toEqual([...REGIONS, REGIONS[5]].map(({sky}) => sky[0]));
	});

	test.each([...REGIONS, HOMELAND])('the $name has ground to stand on among 16 colours, and without any', region => {
		const canvas = canvasFor(ROAD_SIZE, 80, 12);
		drawRoad(canvas, {region, distance: 0});
		expect(inkFor('16')(region.verge)).not.toBe(0);
		expect(inAscii(canvas)[9]).toMatch(/^[.:]{80}$/);
	});

	test('each pose and each of the first eight levels has its own sprite', () => {
		expect(new Set(POSES.map(pose => posed(SIR_DUNCAN, pose)[0].rows.join())).size).toBe(POSES.length);
		expect(
			new Set(
				CUPCAKES.map((_, index) =>
					cupcakeOf(index + 1)
						.shaped('idle')
						.rows.join(),
				),
			).size,
		).toBe(8);
		expect(cupcakeOf(99)).toBe(cupcakeOf(8));
	});
});

describe.each([
	[80, 22],
	[120, 38],
	[120, 44],
	[300, 78],
])('the title at %i by %i cells', (columns, rows) => {
	const title = (clock: number) => {
		const canvas = canvasFor(TITLE_SIZE, columns, rows);
		drawTitle(canvas, {...AMBIENCE, clock});
		return canvas;
	};

	test('fills the screen, and moves while most of it keeps still', () => {
		expect(title(0).pixels.includes(0)).toBe(false);
		expect(shareChanged(title(0), title(3100))).toBeGreaterThan(0.01);
		expect(shareChanged(title(0), title(3100))).toBeLessThan(0.25);
	});

	test("shows both of the looming cake's eyes between the logo and the menu", () => {
		const canvas = title(0);
		const [top, bottom] = [bottomOf(logoFor(canvas, 28)) * canvas.scale, 2 * (rows - 11)];
		const between = {pixels: canvas.pixels.slice(top * columns, bottom * columns)};
		expect(pixelsOf(between, PUPIL)).toBe(4 * canvas.scale ** 2);
	});

	test('has the whole logo above the menu', () => {
		const canvas = canvasFor(TITLE_SIZE, columns, rows);
		const logo = logoFor(canvas, 28);
		expect(logo.left).toBeGreaterThanOrEqual(0);
		expect(bottomOf(logo) * canvas.scale).toBeLessThanOrEqual(2 * (rows - 11));
	});
});
