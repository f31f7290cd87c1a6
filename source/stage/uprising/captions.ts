// Text on the stage.

import {questionOf} from '../../domain/uprising/choices.js';
import type {UprisingView} from '../../domain/uprising/shapes.js';
import {hasSureWidth} from '../../terminal/glyphs.js';
import type {Colour, Label} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {floatText, type Point} from '../kit/effects.js';
import {latestMemo} from '../kit/latest.js';
import {easeOut} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import type {Region, Target} from '../kit/target.js';
import type {Frame} from './frame.js';

/** The colours of some text and of what it is written on. */
export type Plate = readonly [text: Colour, background: Colour];

export const PLATES = {
	plain: [PAINTS.W, PAINTS.k],
	quiet: [PAINTS.S, PAINTS.k],
	chosen: [PAINTS.k, PAINTS.Y],
	gold: [PAINTS.Y, PAINTS.k],
	danger: [PAINTS.W, 0xa82430],
	harmless: [PAINTS.W, PAINTS.d],
	speech: [PAINTS.W, PAINTS.v],
} as const satisfies Record<string, Plate>;

const KEYED_ITEMS = 9;
const RISING_TIME = 620;

/** Centred on a point, and cut to `room` cells. A pack's names may hold glyphs of any width, which a picture cannot. */
export function caption(
	{canvas}: Pick<Frame, 'canvas'>,
	text: string,
	{x, y}: Point,
	plate: Plate,
	room = canvas.columns,
	target?: Target,
): void {
	const sure = hasSureWidth(text) ? text : Array.from(text, glyph => (hasSureWidth(glyph) ? glyph : '?')).join('');
	const most = Math.max(1, Math.floor(Math.min(room, canvas.columns)));
	const fitted = sure.length > most ? `${sure.slice(0, most - 1)}…` : sure.length + 2 <= most ? ` ${sure} ` : sure;
	canvas.label(fitted, x, y, plate[0], plate[1]);
	if (target) canvas.markLabel(target);
}

/** For a drawing of nothing but captions, which are worded and placed again only when one of their `causes` changes. */
export function keptCaptions(): (canvas: Canvas, causes: readonly unknown[], draw: () => void) => void {
	const kept = latestMemo<{readonly labels: readonly Label[]; readonly marks: readonly Region[]}>();
	return ({labels, labelMarks}, causes, draw) => {
		const made = kept(causes, () => {
			const [firstLabel, firstMark] = [labels.length, labelMarks.length];
			draw();
			return {labels: labels.splice(firstLabel), marks: labelMarks.splice(firstMark)};
		});
		labels.push(...made.labels);
		labelMarks.push(...made.marks);
	};
}

/** Words that rise from a point for a moment. */
export function floatCaption(frame: Frame, text: string, {x, y}: Point, plate: Plate, age: number): void {
	if (age >= 0 && age < RISING_TIME) caption(frame, text, {x, y: y - 3 * easeOut(age / RISING_TIME)}, plate);
}

/** As `floatText`, in the size that suits the whole stage. */
export function float(frame: Frame, text: string, kind: Parameters<typeof floatText>[2], at: Point, age: number): void {
	floatText(frame.fine, text, kind, {x: at.x * frame.zoom, y: at.y * frame.zoom}, age);
}

export function canChoose(view: UprisingView, id: string): boolean {
	return questionOf(view)?.choices.some(choice => choice.id === id) ?? false;
}

/** Some words after the key that the menu gives to the item in this place, if it has one. */
export function keyed(place: number, words = ''): string {
	return `${place < KEYED_ITEMS ? place + 1 : ''} ${words}`.trim();
}

/** How many lines of text there is room for under the figures' feet. */
export function linesBelow({canvas, ground, line}: Frame): number {
	return Math.max(1, canvas.rows - Math.floor(lineBelow({ground, line}, 0) / line));
}

export function lineBelow({ground, line}: Pick<Frame, 'ground' | 'line'>, number: number): number {
	return (Math.ceil((ground + 0.5) / line) + number + 0.5) * line;
}
