import type {Course} from '../../analysis/course.js';
import {itemAt} from '../../domain/lists.js';
import {chanceInWords} from '../../narration/chance.js';
import type {Colour} from '../../terminal/picture.js';
import {bold, firstFitting, padded, type Piece, quiet, type Row, row, spread, tint} from '../text/row.js';

const HALVES = [' ', '▀', '▄', '█'];
/** Odds that stay within so narrow a band would be drawn as a level line. */
const FLAT = 0.1;
const AXIS = '100% '.length;

/** The series with the turning point, or else the one that came out on top. */
export function mainSeries({series, turningPoint}: Course): number {
	const ends = series.map(({chances}) => chances.at(-1) ?? 0);
	return turningPoint?.series ?? ends.indexOf(Math.max(...ends));
}

/** What there is to say of odds that give a chart nothing to show; nothing if they moved. */
export function flatInWords(course: Course): string | undefined {
	const {name = '', chances = []} = course.series[mainSeries(course)] ?? {};
	const [first] = chances;
	if (first === undefined || chances.some(chance => Math.abs(chance - first) >= FLAT)) return undefined;
	return `${name}: the odds hardly moved from ${chanceInWords(first)}.`;
}

/** One series as a line, over a caption that names it and marks the turning point. */
export function chartRows(course: Course, width: number, height: number, colour: Colour): Row[] {
	const {name = '', chances = []} = course.series[mainSeries(course)] ?? {};
	const columns = width - AXIS;
	const bands = height - 1;
	// A cell holds two dots, which are counted from the top.
	const dots = Array.from({length: columns}, (_, column) =>
		Math.round((1 - chanceAt(chances, column / (columns - 1))) * (2 * bands - 1)),
	);
	const turn = course.beats.indexOf(course.turningPoint?.beat ?? -1);
	const turnColumn = turn === -1 ? -1 : Math.round((turn * (columns - 1)) / Math.max(1, chances.length - 1));
	const rows = Array.from({length: bands}, (_, band) => {
		const label = band === 0 ? '100%' : band === bands - 1 ? '0%' : 2 * band + 1 === bands ? '50%' : '';
		const cells = dots.map((dot, column) => {
			const glyph = glyphOf(dots[column - 1] ?? dot, dot, band);
			if (glyph !== ' ') return tint(column === turnColumn ? 'strong' : colour, glyph);
			return tint('faint', label !== '' && column % 2 === 0 ? '·' : ' ');
		});
		return row(quiet(`${label.padStart(AXIS - 1)} `), inRuns(cells));
	});
	return [...rows, row(' '.repeat(AXIS), caption(name, columns, turnColumn))];
}

/** Between the two points on either side of a place from 0 to 1. */
function chanceAt(chances: readonly number[], place: number): number {
	const point = place * (chances.length - 1);
	const [before = 0, after = before] = chances.slice(Math.floor(point));
	return before + (after - before) * (point % 1);
}

/** A column holds its own dot, and those that join it to the column before. */
function glyphOf(previous: number, dot: number, band: number): string {
	const isLit = (at: number): boolean => at === dot || (at - previous) * (at - dot) < 0;
	return itemAt(HALVES, Number(isLit(2 * band)) + 2 * Number(isLit(2 * band + 1)));
}

/** Ink pays for every piece, so neighbours of one shade become one. */
function inRuns(cells: readonly Piece[]): Row {
	const runs: Piece[] = [];
	for (const cell of cells) {
		const last = runs.at(-1);
		if (last?.tone === cell.tone) runs[runs.length - 1] = {...last, text: last.text + cell.text};
		else runs.push(cell);
	}
	return runs;
}

/** The name goes on whichever side of the mark has more room. */
function caption(name: string, columns: number, mark: number): Row {
	const words = (room: number): Row =>
		firstFitting(room, quiet(`${name}: odds from start to end`), quiet(`${name}: odds`));
	if (mark === -1) return words(columns);
	const pointer = bold('strong', '▲');
	return mark < columns / 2
		? row(' '.repeat(mark), pointer, spread('', words(columns - mark - 2), columns - mark - 1))
		: row(padded(words(mark - 1), mark), pointer);
}
