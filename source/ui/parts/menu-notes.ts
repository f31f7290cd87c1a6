// Where a menu's notes go: under each item, under the list, or on into the frame.

import {textOf} from '../../narration/line.js';
import {joined, type Part, type Row, row, rowWidth} from '../text/row.js';
import {restOf, wrap, wrapWithin} from '../text/wrap.js';
import type {MenuItem} from './menu.js';
import type {Extent} from './panel.js';

/** A menu of this size gives every item its note, if they all fit. */
const ROOMY: Extent = {width: 24, height: 6};
/** In a narrow menu a note starts right under its label. */
const NOTE_INDENT = {usual: 6, narrow: 4, narrowBelow: 32};
/** The spaces around a text that is set into a frame. */
const INSET = 2;

/** What the row of an item leaves out of its detail. `margin` is what stands before its label. */
export function cutFrom({label, detail, aside}: MenuItem, width: number, margin: number): Row {
	return restOf(detail, widthBefore(aside, width) - margin - rowWidth(row(label)));
}

/** What an aside, with a space before it, leaves of a row. */
function widthBefore(aside: Part, width: number): number {
	const end = rowWidth(row(aside));
	return end > 0 ? width - end - 1 : width;
}

/** The items, each with as much of its detail as its row holds, and the second rows for the rest, as far as they last. */
export function runningOn(
	items: readonly MenuItem[],
	{width, height}: Extent,
	margin: number,
): {items: MenuItem[]; seconds: Row[][]} {
	let spare = height - items.length;
	const split = items.map(item => {
		if (spare <= 0 || cutFrom(item, width, margin).length === 0) return {item, second: []};
		const start = margin + rowWidth(row(item.label));
		const clear = widthBefore(item.aside, width);
		const [detail, more] = inTwo(item.detail, Math.max(1, clear - start));
		const lead = /^ */.exec(textOf(detail))?.[0].length ?? 0;
		// It keeps from under the columns if it can, lest it be read as theirs.
		const edge = clear - rowWidth(more) >= margin ? clear : width;
		const indent = Math.min(start + lead, edge - rowWidth(more));
		if (indent < margin) return {item, second: []};
		spare--;
		return {item: {...item, detail}, second: [row(' '.repeat(indent), more)]};
	});
	return {items: split.map(({item}) => item), seconds: split.map(({second}) => second)};
}

/** A row's worth and the rest. It breaks after a sentence, if the rest then still fits such a row. */
function inTwo(detail: Part, width: number): [Row, Row] {
	const brokenAt = (cells: number): [Row, Row] => {
		const [first = [], ...rest] = wrap(detail, cells);
		return [first, joined(rest, ' ')];
	};
	const full = brokenAt(width);
	const sentences = /^.*\.(?= |$)/.exec(textOf(full[0]))?.[0];
	if (sentences === undefined) return full;
	const early = brokenAt(rowWidth(row(sentences)));
	const isWhole = textOf(row(detail)).endsWith(textOf(early[1]));
	return isWhole && rowWidth(early[1]) <= width ? early : full;
}

export function notesUnderEach(notes: readonly Part[], {width, height}: Extent): Row[][] | undefined {
	if (width < ROOMY.width || height < ROOMY.height) return undefined;
	if (notes.length + notes.filter(Boolean).length > height) return undefined;
	const indent = ' '.repeat(width < NOTE_INDENT.narrowBelow ? NOTE_INDENT.narrow : NOTE_INDENT.usual);
	const rows = notes.map(note => (note ? wrap(note, width - indent.length).map(line => row(indent, line)) : []));
	return notes.length + rows.flat().length <= height ? rows : undefined;
}

/** The rows of the list. It scrolls sooner than let the end of any item's detail go unread. */
export function listRows(cuts: readonly Row[], {width, height}: Extent): number {
	const needed = Math.max(0, ...cuts.map(cut => (cut.length > 0 ? wrap(cut, width - INSET).length : 0)));
	const fitsWithFrame = cuts.length + Math.max(0, needed - 1) <= height;
	return fitsWithFrame ? Math.min(cuts.length, height) : Math.max(1, height - needed);
}

/** A detail that was cut leads the note: all of it if there are rows for that, or else its end. */
export function noteOf({detail, note}: MenuItem, cut: Row, width: number, rows: number): Part {
	if (cut.length === 0) return note;
	const whole = row(detail).filter(({text}, place) => place > 0 || text.trim() !== '');
	return joined([wrap(whole, width - INSET).length <= rows ? whole : cut, note]);
}

/** As much as so many rows hold, and the rest for the frame, if that is free. */
export function splitNote(note: Part, {width, height}: Extent, hasFrame: boolean): {rows: Row[]; rest: Part} {
	if (!note) return {rows: [], rest: undefined};
	if (height <= 0) return {rows: [], rest: note};
	const [cells, rowsFree] = hasFrame ? [width - INSET, height + 1] : [width, height];
	const kept = keptWhole(row(note), some => wrap(some, cells).length <= rowsFree);
	if (kept.length < row(note).length) return splitNote(kept, {width, height}, hasFrame);
	const rows = hasFrame ? wrap(note, width) : [];
	if (rows.length <= height) return {rows: wrapWithin([note], width, height), rest: undefined};
	return (
		betweenRemarks(row(note), {width, height}) ?? {rows: rows.slice(0, height), rest: joined(rows.slice(height), ' ')}
	);
}

/** The end of a remark, alone in the frame, would read as a label. So the frame takes it whole, if it has the room. */
function betweenRemarks(note: Row, {width, height}: Extent): {rows: Row[]; rest: Row} | undefined {
	const at = note.findLastIndex((piece, place) => isBreak(piece) && wrap(note.slice(0, place), width).length <= height);
	const rest = note.slice(at + 1);
	if (at <= 0 || rowWidth(wholeRemarks(rest, 0)) > width - INSET) return undefined;
	return {rows: wrap(note.slice(0, at), width), rest};
}

function isBreak({text}: {readonly text: string}): boolean {
	return text.trim() === '·';
}

/** Without its last remarks, as far as it must be to fit: half of one tells nothing. The first always stays. */
export function wholeRemarks(note: Part, width: number): Row {
	return keptWhole(row(note), some => rowWidth(some) <= width);
}

function keptWhole(note: Row, fits: (note: Row) => boolean): Row {
	const lastBreak = note.findLastIndex(isBreak);
	return lastBreak <= 0 || fits(note) ? note : keptWhole(note.slice(0, lastBreak), fits);
}
