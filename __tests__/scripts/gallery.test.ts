import {stripVTControlCharacters} from 'node:util';
import {expect, test} from '@jest/globals';
import {allExhibits} from '../../scripts/gallery/collection.js';
import {contactSheet} from '../../scripts/gallery/contact-sheet.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {FIGURE} from '../../source/terminal/picture.js';

const exhibits = allExhibits();

test('every exhibit has its own name', () => {
	expect(new Set(exhibits.map(({name}) => name)).size).toBe(exhibits.length);
});

test('every exhibit shows a figure, and so can be seen without colour', () => {
	const empty = exhibits.filter(exhibit => {
		const canvas = canvasFor(exhibit.size, exhibit.size.width, Math.ceil(exhibit.size.height / 2));
		for (const share of [0.3, 0.6, 1]) exhibit.draw(canvas, share * exhibit.duration);
		return !canvas.pixels.some(pixel => pixel & FIGURE);
	});
	expect(empty.map(({name}) => name)).toEqual([]);
});

test('a contact sheet sets captioned frames side by side', () => {
	const title = exhibits.filter(({name}) => name === 'title');
	const sheet = {look: {depth: 'none', ascii: true}, size: {columns: 80, rows: 22}, frames: 3, across: 2} as const;
	const lines = contactSheet(title, sheet).map(stripVTControlCharacters);
	expect(lines.map(line => line.length)).toEqual([...Array(23).fill(161), ...Array(23).fill(80)]);
	expect(lines[0]).toMatch(/^title, 1000 ms +title, 3000 ms/);
});
