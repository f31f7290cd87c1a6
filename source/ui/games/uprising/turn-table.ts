// Fits the rows of a turn's menu to its width, with their columns and notes.

import {sumOf} from '../../../domain/lists.js';
import type {Family} from '../../../domain/uprising/vocabulary.js';
import {counted, listed} from '../../../domain/words.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {joined, type Part, quiet, rightAligned, type Row, row, rowWidth, shortened, tint} from '../../text/row.js';
import type {Forecast} from './forecast.js';
import {isFatalSoFar} from './outcomes.js';

export const GAP = '  ';
/** Only a pack's long name is cut. */
const WHOLE_LABEL = 24;

export type TurnRow = Omit<MenuItem, 'detail' | 'aside'> & {
	/** A follower's, which is left out where the row has no room for it. */
	readonly name?: string;
	readonly family?: Family;
	readonly text: Row;
	/** Stand in for a text that is too long, the fullest first. */
	readonly terser?: readonly Row[];
	readonly forecast?: Forecast | undefined;
};

type Fitted = {readonly detail: Row; readonly mark: string; readonly isWhole: boolean};

export function isPotion({id}: TurnRow): boolean {
	return id.startsWith('drink');
}

/** How many calls and acts have no room for their text on their own row, even with no name or mark. */
export function numberTooLong(lines: readonly TurnRow[], cells: readonly number[], width: number): number {
	const labels = lines.map(({label}) => label);
	const room = width - widestOf(lines, labels);
	return lines.filter(line => !isPotion(line) && rowWidth(line.text) > room + blankBefore(line, cells)).length;
}

/** A potion's long name takes no room from the calls. */
function widestOf(lines: readonly TurnRow[], labels: readonly string[]): number {
	return Math.max(...lines.map((line, place) => (isPotion(line) ? 0 : widthOf(labels[place] ?? ''))));
}

/** The cells of the columns that are empty before the row's first outcome, which its text may run on into. */
function blankBefore({forecast}: TurnRow, cells: readonly number[]): number {
	const first = Math.max(0, forecast?.cells.findIndex(cell => cell.length > 0) ?? cells.length - 1);
	return (
		sumOf(cells.slice(0, first + 1), cell => cell + GAP.length) - GAP.length - rowWidth(forecast?.cells[first] ?? [])
	);
}

/**
 * The fullest wording that a row holds, which may run on into so many `blank` cells unless a mark stands in the way.
 * The note tells of the calls that are left, so their mark gives way to a wording that is still a sentence.
 */
function fitted(wordings: readonly Row[], mark: string, room: number, blank: number): Fitted {
	const marked = mark !== '' && wordings.slice(0, 2).find(wording => rowWidth(wording) + widthOf(mark) <= room);
	if (marked) return {detail: marked, mark, isWhole: true};
	const detail = wordings.find(wording => rowWidth(wording) <= room + blank);
	return {detail: detail ?? wordings.at(-1) ?? [], mark: '', isWhole: detail !== undefined};
}

/** It explains a column's mark, if there is one. */
function storedRemark({stored, cells}: Forecast): Part {
	const isMarked = cells.flat().some(({text}) => text === `+${stored}`);
	return quiet(`${isMarked ? `+${stored} =` : stored} more stored for your next attack`);
}

/** The first remark, and each further one that there is still room for. */
function wholeWithin(remarks: readonly Part[], cells: number): Row {
	return remarks.reduce<Row>((note, remark) => {
		const longer = joined([note, remark]);
		return note.length === 0 || rowWidth(longer) <= cells ? longer : note;
	}, []);
}

function withoutIndent(pieces: Row): Row {
	return pieces.slice(
		Math.max(
			0,
			pieces.findIndex(({text}) => text.trim() !== ''),
		),
	);
}

/** `noteCells` is the most that a note may take. The title tells the `callsLeft`, so a tight table marks only a gain on them. */
export function tabulated(
	lines: readonly TurnRow[],
	cells: readonly number[],
	width: number,
	{noteCells, callsLeft}: {readonly noteCells: number; readonly callsLeft: number},
): MenuItem[] {
	const widest = (labels: readonly string[]): number => widestOf(lines, labels);
	const named = lines.map(({name, label}) => (name === undefined ? label : `${name} the ${label}`));
	const plain = lines.map(({label}) => shortened(label, Math.max(WHOLE_LABEL, Math.floor(width / 2))));
	const marksOf = (word: (calls: number) => string, unmarked = 0): string[] =>
		lines.map(({forecast: {callsLeft: left = 0} = {}}) => (left > unmarked ? `${word(left)} left${GAP}` : ''));
	const fits = (labels: readonly string[], marks: readonly string[], place: number): boolean =>
		widest(labels) + rowWidth(lines[place]?.text ?? []) + widthOf(marks[place] ?? '') <= width;
	const allFit = (labels: readonly string[], marks: readonly string[]): boolean =>
		lines.every((_, place) => fits(labels, marks, place));
	const further = lines.some(isPotion) ? 'call or potion' : 'call';
	const worded = marksOf(calls => counted(calls, 'call'));
	const short = marksOf(String);
	const telling = marksOf(String, Math.max(0, callsLeft - 1)).map((mark, place) =>
		lines[place]?.name === undefined ? '' : mark,
	);
	const marks = allFit(plain, worded) ? worded : allFit(plain, short) ? short : telling;
	const labels = allFit(named, worded) ? named : plain;
	return lines.map((line, place) => {
		const {name, family, text, terser = [], forecast, ...item} = line;
		const label = labels[place] ?? '';
		const room = width - Math.max(widest(labels), widthOf(label));
		const {detail, mark, isWhole} = fitted([text, ...terser], marks[place] ?? '', room, blankBefore(line, cells));
		const who = quiet(name === undefined ? 'After: ' : `${name}, ${family ?? ''}: `);
		const changes = forecast && forecast.changes.length > 0 && row(who, forecast.changes);
		const calls = forecast?.callsLeft ?? 0;
		const remarks = [
			forecast?.cells.some(isFatalSoFar) &&
				tint(
					'warning',
					`The columns count this ${name === undefined ? 'potion' : 'call'} alone: a further ${further} may save you`,
				),
			forecast?.falls,
			forecast?.waste !== undefined && tint('warning', forecast.waste),
			forecast && forecast.honoured.length > 0 && tint('gold', `★ The win promotes ${listed(forecast.honoured)}`),
			detail !== text && isWhole && text,
			calls > 0 && (marks !== worded || mark === '') && tint('key', `${counted(calls, 'call')} left after it`),
			item.note ?? changes,
			forecast && forecast.stored > 0 && storedRemark(forecast),
			forecast && forecast.causes !== '' && quiet(forecast.causes),
		];
		const note = wholeWithin(remarks, noteCells);
		const columns = joined(
			cells.map((cell, column) => rightAligned(forecast?.cells[column], cell)),
			GAP,
		);
		const isTight = widest(labels) + rowWidth(detail) + widthOf(mark) > width || isPotion(line);
		return {
			...item,
			label: label + ' '.repeat(Math.max(0, widest(labels) - widthOf(label))) + GAP,
			detail,
			aside: forecast && row(' ', mark !== '' && tint('key', mark), isTight ? withoutIndent(columns) : columns),
			note: note.length > 0 && note,
		};
	});
}
