// Fits the rows of a turn's menu to its width, with their columns.

import {sumOf} from '../../../domain/lists.js';
import type {Family} from '../../../domain/uprising/vocabulary.js';
import {counted} from '../../../domain/words.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {joined, type Part, quiet, rightAligned, type Row, row, rowWidth, shortened, tint} from '../../text/row.js';
import type {Forecast} from './forecast.js';
import {turnNote} from './turn-note.js';

export const GAP = '  ';
/** Only a pack's long name is cut. */
const WHOLE_LABEL = 24;

export type TurnRow = Omit<MenuItem, 'detail' | 'aside'> & {
	/** In place of the label, if every row has room for its own. */
	readonly fullLabel?: string;
	/** A follower's. */
	readonly name?: string;
	readonly family?: Family;
	readonly text: Row;
	/** Stand in for a text that is too long, the fullest first. */
	readonly terser?: readonly Row[];
	readonly forecast?: Forecast | undefined;
};

type Setting = {
	/** The most that a note may take. */
	readonly noteCells: number;
	/** The title tells them, so a tight table marks only a gain on them. */
	readonly callsLeft: number;
	/** The names of the columns. */
	readonly acts: readonly string[];
};

type Fitted = {readonly detail: Row; readonly mark: string; readonly isWhole: boolean};

export function isPotion({id}: TurnRow): boolean {
	return id.startsWith('drink');
}

/** Whether every call and act has room for its full text on its own row, with no name or mark, and every potion for its briefest. */
export function holdsFullTexts(lines: readonly TurnRow[], cells: readonly number[], width: number): boolean {
	const labels = lines.map(({label}) => label);
	const room = width - widestOf(lines, labels);
	const isWhole = (line: TurnRow): boolean => isPotion(line) || rowWidth(line.text) <= room + blankBefore(line, cells);
	return lines.every(isWhole) && holdsBriefTexts(lines, cells, width);
}

export function holdsBriefTexts(lines: readonly TurnRow[], cells: readonly number[], width: number): boolean {
	return lines.every(
		line => widthOf(line.label) + rowWidth(line.terser?.at(-1) ?? line.text) <= width + blankBefore(line, cells),
	);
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

/** Where a row's text starts: in line with the others, unless only a start nearer to its label keeps it whole. */
function textColumn({text, terser = []}: TurnRow, label: number, widest: number, end: number): number {
	const latest = end - rowWidth(terser.at(-1) ?? text);
	return Math.max(label, latest >= label ? Math.min(widest, latest) : widest);
}

function withoutIndent(pieces: Row): Row {
	return pieces.slice(
		Math.max(
			0,
			pieces.findIndex(({text}) => text.trim() !== ''),
		),
	);
}

function inColumns(outcomes: readonly Part[], cells: readonly number[]): Row {
	return joined(
		cells.map((cell, column) => rightAligned(outcomes[column], cell)),
		GAP,
	);
}

/** The acts that have columns each fill their own on a shared line. A flight or a potion tells its outcome in its note. */
function sharingOf(
	line: TurnRow,
	note: Row,
	lines: readonly TurnRow[],
	cells: readonly number[],
	acts: readonly string[],
): MenuItem['sharing'] {
	const {label, text, forecast} = line;
	const ofColumns = lines.filter(({name}) => name === undefined).slice(0, acts.length);
	if (ofColumns.includes(line)) {
		const outcomes = ofColumns.map((act, column) => act.forecast?.cells[column]);
		return {label, aside: withoutIndent(inColumns(outcomes, cells)), note: joined([text, note])};
	}
	const outcomes = (forecast?.cells ?? []).map(
		(cell, column) => cell.length > 0 && row(isPotion(line) && quiet(`then ${acts[column] ?? ''}: `), cell),
	);
	// Several potions are known by the last words of their names.
	const brief = lines.filter(isPotion).length > 1 ? /\S+(?: ×\d+)?$/.exec(label)?.[0] : undefined;
	return {label: brief ?? label, note: joined([line.terser?.at(-1) ?? text, ...outcomes, note])};
}

export function tabulated(
	lines: readonly TurnRow[],
	cells: readonly number[],
	width: number,
	{noteCells, callsLeft, acts}: Setting,
): MenuItem[] {
	const widest = (labels: readonly string[]): number => widestOf(lines, labels);
	const named = lines.map(({fullLabel, label}) => fullLabel ?? label);
	const plain = lines.map(({label}) => shortened(label, Math.max(WHOLE_LABEL, Math.floor(width / 2))));
	const marksOf = (word: (calls: number) => string, unmarked = 0): string[] =>
		lines.map(({forecast: {callsLeft: left = 0} = {}}) => (left > unmarked ? `${word(left)} left${GAP}` : ''));
	const fits = (labels: readonly string[], marks: readonly string[], place: number): boolean =>
		widest(labels) + rowWidth(lines[place]?.text ?? []) + widthOf(marks[place] ?? '') <= width;
	const allFit = (labels: readonly string[], marks: readonly string[]): boolean =>
		lines.every((_, place) => fits(labels, marks, place));
	const worded = marksOf(calls => counted(calls, 'call'));
	const short = marksOf(String);
	const telling = marksOf(String, Math.max(0, callsLeft - 1)).map((mark, place) =>
		lines[place]?.name === undefined ? '' : mark,
	);
	const marks = allFit(plain, worded) ? worded : allFit(plain, short) ? short : telling;
	const labels = allFit(named, worded) ? named : plain;
	return lines.map((line, place) => {
		const {id, shade, hotkey, pick, name, text, terser = [], forecast} = line;
		const label = labels[place] ?? '';
		const blank = blankBefore(line, cells);
		const column = textColumn(line, widthOf(label), widest(labels), width + blank);
		const {detail, mark, isWhole} = fitted([text, ...terser], marks[place] ?? '', width - column, blank);
		const note = turnNote(line, {
			cells: noteCells,
			hasPotions: lines.some(isPotion),
			isShortened: detail !== text && isWhole,
			isMarked: marks === worded && mark !== '',
		});
		const columns = inColumns(forecast?.cells ?? [], cells);
		const isTight = column + rowWidth(detail) + widthOf(mark) > width;
		return {
			id,
			shade,
			hotkey,
			pick,
			label: label + ' '.repeat(column - widthOf(label)) + GAP,
			detail,
			aside: forecast && row(' ', mark !== '' && tint('key', mark), isTight ? withoutIndent(columns) : columns),
			note: note.length > 0 && note,
			sharing: name === undefined ? sharingOf(line, note, lines, cells, acts) : undefined,
		};
	});
}
