import {describe, expect, test} from '@jest/globals';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {floatText} from '../../source/stage/kit/effects.js';
import {lettered} from '../../source/stage/kit/lettering.js';
import {PAINTS} from '../../source/stage/kit/palette.js';
import {refined} from '../../source/stage/kit/refined.js';
import {scaleFor} from '../../source/stage/kit/scene.js';
import {moulded, oval, placed, polygon, rod, smoothed, without} from '../../source/stage/kit/shapes.js';
import {outlined, sprite} from '../../source/stage/kit/sprite.js';
import {pixelsOf, wordsOn} from '../support/frames.js';

const rowsOf = ([art]) => art.rows.join(' ');
const count = ({rows}, letter) => rows.join('').split(letter).length - 1;

describe('a shape', () => {
	test('is lit from the upper left', () => {
		expect(rowsOf(moulded([[polygon('0,0 4,0 4,4 0,4'), 'SsW']], 1))).toBe('WWWs WSSs WSSs ssss');
	});

	test.each([2, 5])('covers its area at a zoom of %i', zoom => {
		const [ring] = moulded([[without(oval([0, 0], 5), oval([0, 0], 3)), 'R']], zoom);
		expect(count(ring, 'R') / zoom ** 2 / (16 * Math.PI)).toBeCloseTo(1, 1);
	});

	test('turns clockwise about its origin, and then moves', () => {
		const [art, left, top] = moulded(placed([[rod([0, 0], [0, -4], 0.9), 'N']], [10, 20], 0.25), 1);
		expect([art.rows, left, top]).toEqual([['NNNNNN', 'NNNNNN'], 9, 19]);
	});

	test('lies over those before it', () => {
		const patches = [
			[polygon('0,0 3,0 3,1 0,1'), 'R'],
			[polygon('1,0 2,0 2,1 1,1'), 'G'],
		];
		expect(rowsOf(moulded(patches, 1))).toBe('RGR');
	});
});

describe('a larger sprite', () => {
	test('has a slope for its steps', () => {
		expect(refined(sprite('R.. RR. RRR'), 2).rows.slice(1, 4)).toEqual(['RRR...', 'RRR...', 'RRRRR.']);
	});

	test.each([2, 3])('keeps an outline of one pixel at %i times the size', factor => {
		const {rows} = refined(outlined(sprite('RRR RRR RRR')), factor);
		expect(rows[rows.length >> 1].replaceAll('.', '')).toBe(`k${'R'.repeat(3 * factor)}k`);
	});

	test('keeps its place and its paints at a zoom that is no whole number', () => {
		const [art, left, top] = smoothed([sprite('RRGG RRGG'), -2, -2], 1.5);
		expect([art.rows[1], left, top]).toEqual(['RRRGGG', -3, -3]);
	});
});

describe('a canvas', () => {
	test('is enlarged only when the ample room is left', () => {
		const least = {width: 60, height: 20};
		expect(scaleFor(least, 240, 44)).toBe(4);
		expect(scaleFor({...least, ample: {width: 120, height: 40}}, 240, 44)).toBe(2);
	});

	test('shares its picture with its finer and larger views', () => {
		const canvas = new Canvas(20, 10, 2);
		canvas.fine.sprite(sprite('R'), 0, 0);
		canvas.zoomed(2).sprite(sprite('GGG GGG GGG'), 1, 1);
		canvas.zoomed(2).label('here', 2, 2, PAINTS.W);
		expect(pixelsOf(canvas, PAINTS.R)).toBe(1);
		expect(pixelsOf(canvas, PAINTS.G)).toBeGreaterThan(120);
		expect(canvas.labels).toMatchObject([{text: 'here', column: 6, row: 4}]);
	});
});

describe('floating text', () => {
	test.each(['small', 'large'])('has a different %s picture for every digit', size => {
		expect(new Set(Array.from('0123456789', digit => lettered(digit, size).rows.join())).size).toBe(10);
	});

	test.each([
		['-12', [100, 17], ['-12']],
		['-12', [120, 20], []],
		['miss', [120, 20], []],
		['3 blocked', [240, 44], ['3 blocked']],
	])('%s, on a stage of %j, leaves the text %j', (text, cells, words) => {
		const canvas = new Canvas(...cells);
		floatText(canvas, text, 'wound', {x: 50, y: 20}, 0);
		expect(wordsOn(canvas)).toEqual(words);
		expect(canvas.pixels.some(Boolean)).toBe(words.length === 0);
	});

	test('stays whole in any corner of the stage', () => {
		const areas = [
			[100, 30],
			[0, 0],
			[200, 0],
		].map(([x, y]) => {
			const canvas = new Canvas(200, 30);
			floatText(canvas, '-5794', 'wound', {x, y}, 600);
			return canvas.pixels.filter(Boolean).length;
		});
		expect(areas).toEqual(Array(3).fill(areas[0]));
	});
});
