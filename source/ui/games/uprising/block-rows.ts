// Blocks into rows, in frames or in strips, and how many rows they need for what is vital.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {type Extent, FRAME, shares} from '../../parts/panel.js';
import {healthBar} from '../../text/bar.js';
import {joined, padded, type Part, type Row, row, rowWidth} from '../../text/row.js';
import {heightAfter, wrapAfter, wrapWithin} from '../../text/wrap.js';
import type {Block, Line, Wordings} from './block.js';

const STRIP = {widestName: 28, bar: 12, crowdedBar: 6, margins: 2, indent: 2};

/** The widths of their frames, side by side. */
export function frameWidths(blocks: readonly Block[], width: number): number[] {
	const slices = shares(
		width,
		sumOf(blocks, ({share = 1}) => share),
	);
	return blocks.map(({share = 1}) => sumOf(slices.splice(0, share), Number));
}

export function leastFrameRows(blocks: readonly Block[], width: number): number {
	return frameRowsFor(blocks, width, vitalOf);
}

/** With more rows than this, every frame would have an empty one. */
export function fullestFrameRows(blocks: readonly Block[], width: number): number {
	return frameRowsFor(blocks, width, lines => lines.map(line => wordingsOf(line).wordings[0]));
}

function frameRowsFor(blocks: readonly Block[], width: number, partsOf: (lines: readonly Line[]) => Part[]): number {
	const widths = frameWidths(blocks, width);
	const heights = blocks.map(
		({health, lines}, place) =>
			Number(health !== undefined) + stackedHeight(partsOf(lines), itemAt(widths, place) - FRAME.columns),
	);
	return FRAME.rows + Math.max(...heights);
}

/** What is inside a block's frame. */
export function frameRows({health, lines}: Block, {width, height}: Extent): Row[] {
	const bar = health ? [healthBar(health.id, health.now, health.most, width)] : [];
	const room = height - bar.length;
	const parts = fittingParts(lines, some => stackedHeight(some, width) <= room);
	return [...bar, ...wrapWithin(parts, width, room)];
}

/** Rows of the whole width, with the fullest of some wordings that they hold. */
export function bandRows(wordings: readonly Part[], {width, height}: Extent): Row[] {
	if (height <= 0) return [];
	for (const wording of wordings) {
		const rows = wrapAfter([], wording, width - STRIP.margins, ' '.repeat(STRIP.indent));
		if (rows.length <= height) return rows.map(line => row(' ', line));
	}
	return [];
}

export function leastStripRows(blocks: readonly Block[], width: number): number {
	return sumOf(stripsOf(blocks, width), ({least}) => least);
}

export function tallestStrip(blocks: readonly Block[], width: number): number {
	return Math.max(...stripsOf(blocks, width).map(({least}) => least));
}

/** One under another. Each gets the rows for what is vital, and those that are over go to whichever can use them. */
export function stripRows(blocks: readonly Block[], {width, height}: Extent): Row[] {
	const strips = stripsOf(blocks, width);
	const isCrowded = (): boolean => sumOf(strips, ({least}) => least) > height;
	while (strips.length > 1 && isCrowded() && strips.some(({stays}) => !stays)) {
		strips.splice(
			strips.findLastIndex(({stays}) => !stays),
			1,
		);
	}
	const told = strips.map(({bare, least, rowsIn}) => rowsIn(isCrowded() ? bare() : least));
	const rowsOver = (): number => height - sumOf(told, rows => rows.length);
	const grow = (place: number, rows: number): void => {
		const {length} = itemAt(told, place);
		const granted = Math.min(rows, length + rowsOver());
		if (granted > length) told[place] = itemAt(strips, place).rowsIn(granted);
	};
	for (const [place, {least}] of strips.entries()) grow(place, least);
	for (const [place, {fullest}] of strips.entries()) grow(place, fullest());
	for (let more = 1; more <= height && rowsOver() > 0; more++) {
		for (const [place, {fullest}] of [...strips.entries()].reverse()) grow(place, fullest() + more);
	}
	return told.flat().map(line => row(' ', line));
}

/** `least` and `fullest` are the rows for the shortest and the longest wordings of what is vital, and `bare` for what stays. */
type Strip = {
	readonly bare: () => number;
	readonly least: number;
	readonly fullest: () => number;
	readonly stays: boolean;
	readonly rowsIn: (height: number) => Row[];
};

function stripsOf(blocks: readonly Block[], fullWidth: number): Strip[] {
	const width = fullWidth - STRIP.margins;
	const names = Math.min(STRIP.widestName, Math.max(...blocks.map(({title}) => rowWidth(row(title)))));
	return blocks.map(block => {
		const start = row(padded(block.title, names), ' ', barOf(block, blocks));
		const indent = ' '.repeat(block.health ? STRIP.indent : rowWidth(start));
		const lines = [{wordings: [block.statuses], vital: true}, ...block.lines];
		const tightHeight = (parts: readonly Part[]): number => heightAfter(start, joined(parts), width, indent);
		const rowsIn = (height: number): Row[] => {
			const parts = fittingParts(lines, some => tightHeight(some) <= height);
			const loose = flowed(start, parts, width, indent);
			return loose.length <= height ? loose : wrapAfter(start, joined(parts), width, indent);
		};
		return {
			bare: () => tightHeight(vitalOf(lines.filter(line => wordingsOf(line).stays))),
			least: tightHeight(vitalOf(lines)),
			fullest: () => tightHeight(vitalOf(lines, 0)),
			stays: block.stays ?? false,
			rowsIn,
		};
	});
}

/** A part that does not fit beside the one before it starts a row. */
function flowed(start: Row, parts: readonly Part[], width: number, indent: string): Row[] {
	const rows = [start];
	for (const [place, part] of parts.filter(isTold).entries()) {
		const last = itemAt(rows, rows.length - 1);
		const beside = place === 0 ? row(last, part) : joined([last, part]);
		if (rowWidth(beside) <= width) rows.splice(-1, 1, beside);
		else if (rowWidth(last) === indent.length) rows.splice(-1, 1, ...wrapAfter(last, part, width, indent));
		else rows.push(...wrapAfter(row(indent), part, width, indent));
	}
	return rows;
}

/** All are as long as each other, whatever their numbers. Thick ones would run together from one row to the next. */
function barOf({health}: Block, blocks: readonly Block[]): Part {
	if (!health) return undefined;
	const mosts = blocks.flatMap(block => block.health?.most ?? []);
	const length = mosts.length > 2 ? STRIP.crowdedBar : STRIP.bar;
	const bar = healthBar(health.id, health.now, health.most, length + healthDigits(health.most), 'thin');
	return padded(bar, length + healthDigits(Math.max(...mosts)) + 2);
}

/** The cells that a bar's numbers take. */
function healthDigits(most: number): number {
	return 2 * Math.max(2, String(most).length) + 2;
}

/** What is vital, and then the fullest wording of each line in turn with which the whole still fits. */
function fittingParts(lines: readonly Line[], fits: (parts: readonly Part[]) => boolean): Part[] {
	const parts = vitalOf(lines);
	for (const [place, line] of [...lines.entries()].reverse()) {
		if (fits(parts)) break;
		if (!wordingsOf(line).stays) parts[place] = undefined;
	}
	for (const [place, line] of lines.entries()) {
		const fitting = wordingsOf(line).wordings.find(wording => isTold(wording) && fits(parts.with(place, wording)));
		parts[place] = fitting ?? parts[place];
	}
	return parts;
}

/** The shortest wording of each vital line, or the one at another `place`. */
function vitalOf(lines: readonly Line[], place = -1): Part[] {
	return lines.map(wordingsOf).map(({wordings, vital}) => vital && wordings.at(place));
}

function wordingsOf(line: Line): Wordings {
	return typeof line === 'object' && 'wordings' in line ? line : {wordings: [line]};
}

function stackedHeight(parts: readonly Part[], width: number): number {
	return sumOf(parts, part => (isTold(part) ? heightAfter([], part, width) : 0));
}

function isTold(part: Part): boolean {
	return row(part).some(({text}) => text !== '');
}
