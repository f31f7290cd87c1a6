// Blocks into strips, one under another, and how many rows those need for what is vital.

import {itemAt, sumOf} from '../../../domain/lists.js';
import type {Extent} from '../../parts/panel.js';
import {healthBar} from '../../text/bar.js';
import {bold, joined, padded, type Part, quiet, type Row, row, rowWidth} from '../../text/row.js';
import {heightAfter, wrapAfter} from '../../text/wrap.js';
import {type Block, type Line, wordingsOf} from './block.js';
import {changeOf, fittingParts, isTold, statusLine, vitalOf} from './block-parts.js';

const STRIP = {widestName: 28, bar: 12, crowdedBar: 6, margins: 2, indent: 2};

/** The rows that strips need. */
export type StripNeeds = {
	/** For all that is vital, with each part on one row where it can be, and with no such care. */
	readonly loose: number;
	readonly strips: number;
	/** For what is firm: with the strips apart, and then in each way of running them together. */
	readonly firm: readonly number[];
};

/** Rows of the whole width, with the fullest of some wordings that they hold. */
export function bandRows(wordings: readonly Part[], {width, height}: Extent): Row[] {
	if (height <= 0) return [];
	for (const wording of wordings) {
		const rows = wrapAfter([], wording, width - STRIP.margins, ' '.repeat(STRIP.indent));
		if (rows.length <= height) return rows.map(line => row(' ', line));
	}
	return [];
}

export function stripNeeds(blocks: readonly Block[], width: number): StripNeeds {
	const apart = stripsOf(blocks, width);
	return {
		loose: sumOf(apart, strip => strip.loose()),
		strips: sumOf(apart, ({least}) => least),
		firm: [apart, ...packingsOf(blocks, width)].map(firmRows),
	};
}

function firmRows(strips: readonly Strip[]): number {
	return sumOf(strips, strip => strip.firm());
}

export function tallestStrip(blocks: readonly Block[], width: number): number {
	return Math.max(...stripsOf(blocks, width).map(({least}) => least));
}

/** One under another. Each gets the rows for what is vital, and those that are over go to whichever can use them. */
export function stripRows(blocks: readonly Block[], {width, height}: Extent): Row[] {
	const apart = stripsOf(blocks, width);
	const packings = firmRows(apart) > height ? packingsOf(blocks, width) : [];
	const strips = packings.find(packed => firmRows(packed) <= height) ?? packings[0] ?? apart;
	const isCrowded = (): boolean => sumOf(strips, ({least}) => least) > height;
	while (strips.length > 1 && sumOf(strips, strip => strip.worthwhile()) > height && strips.some(({stays}) => !stays)) {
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
	for (const [place, {firm}] of strips.entries()) grow(place, firm());
	for (const [place, {least}] of strips.entries()) grow(place, least);
	for (const [place, {fullest}] of strips.entries()) grow(place, fullest());
	for (let more = 1; more <= height && rowsOver() > 0; more++) {
		for (const [place, {fullest}] of [...strips.entries()].reverse()) grow(place, fullest() + more);
	}
	return told.flat().map(line => row(' ', line));
}

/** `least` and `fullest` are the rows for the shortest and the longest wordings of what is vital, `firm` for what is, and `bare` for what stays. */
type Strip = {
	readonly bare: () => number;
	readonly firm: () => number;
	readonly least: number;
	/** The fewest in which it is worth showing: those for what is firm, if anything is, or else its least. */
	readonly worthwhile: () => number;
	readonly loose: () => number;
	readonly fullest: () => number;
	readonly stays: boolean;
	readonly rowsIn: (height: number) => Row[];
};

/** With those that may run on doing so; and then, for a fight, with all of them in one paragraph. */
function packingsOf(blocks: readonly Block[], width: number): Strip[][] {
	if (!blocks.some(({runsOn}) => runsOn)) return [];
	const inOne = blocks.every(({health}) => health) ? [blocks.map(block => ({...block, runsOn: true}))] : [];
	return [blocks, ...inOne].map(some => packedStrips(some, width));
}

function packedStrips(blocks: readonly Block[], width: number): Strip[] {
	const packed: Block[] = [];
	for (const block of blocks) {
		const last = block.runsOn ? packed.pop() : undefined;
		packed.push(last ? {...last, lines: [...last.lines, ...runOn(block)]} : block);
	}
	return stripsOf(packed, width);
}

/** A block as lines of another. Its title goes with its health, or else with what it tells. */
function runOn({title, health, statuses, lines}: Block): Line[] {
	if (!health) {
		return lines.map(wordingsOf).map(line => ({...line, wordings: line.wordings.map(words => row(title, ' ', words))}));
	}
	const head = row(title, ' ', bold('strong', health.now), quiet(`/${health.most}`));
	return [{wordings: [head], vital: true, stays: true}, statusLine(statuses), ...lines];
}

function stripsOf(blocks: readonly Block[], fullWidth: number): Strip[] {
	const width = fullWidth - STRIP.margins;
	const names = Math.min(STRIP.widestName, Math.max(...blocks.map(({title}) => rowWidth(row(title)))));
	return blocks.map(block => {
		const start = row(padded(block.title, names), ' ', barOf(block, blocks));
		const indent = ' '.repeat(block.health ? STRIP.indent : rowWidth(start));
		const lines = [statusLine(block.statuses), ...block.lines];
		const tightHeight = (parts: readonly Part[]): number => heightAfter(start, joined(parts), width, indent);
		const looseHeight = (parts: readonly Part[]): number => flowed(start, parts, width, indent).length;
		const rowsIn = (height: number): Row[] => {
			// Parts break across rows only for the sake of what is vital.
			const heightOf = looseHeight(vitalOf(lines)) <= height ? looseHeight : tightHeight;
			const parts = fittingParts(lines, some => heightOf(some) <= height);
			if (looseHeight(parts) <= height) return flowed(start, parts, width, indent);
			return wrapAfter(start, joined(parts), width, indent).map(withoutLooseDots);
		};
		const least = tightHeight(vitalOf(lines));
		const firmHeight = (): number =>
			tightHeight(vitalOf(lines.filter(line => wordingsOf(line).stays ?? wordingsOf(line).firm)));
		return {
			bare: () => tightHeight(vitalOf(lines.filter(line => wordingsOf(line).stays))),
			firm: firmHeight,
			least,
			worthwhile: () => (block.lines.some(line => wordingsOf(line).firm) ? firmHeight() : least),
			loose: () => looseHeight(vitalOf(lines)),
			fullest: () => looseHeight(vitalOf(lines, 0)),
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

/** The end of a row parts two things well enough. */
function withoutLooseDots(pieces: Row): Row {
	const [first, second, ...rest] = pieces;
	const isLed = first && second && first.text.trim() === '·';
	const kept = isLed ? [{...second, text: first.text.replace('·', second.text.trimStart())}, ...rest] : pieces;
	return kept.map((piece, place) => {
		const text = place === 0 ? piece.text.replace(/(?<=^ +)· /, '') : piece.text;
		return {...piece, text: place === kept.length - 1 ? text.replace(/ ·$/, '') : text};
	});
}

/** All are as long as each other, whatever their numbers. Thick ones would run together from one row to the next. */
function barOf({health}: Block, blocks: readonly Block[]): Part {
	if (!health) return undefined;
	const mosts = blocks.flatMap(block => block.health?.most ?? []);
	const isCrowded = mosts.length > 2 || health.change !== undefined;
	const length = isCrowded ? STRIP.crowdedBar : STRIP.bar;
	const bar = healthBar(health.id, health.now, health.most, length + healthDigits(health.most), 'thin');
	const widest = length + healthDigits(Math.max(...mosts));
	return health.change === undefined ? padded(bar, widest + 2) : row(padded(bar, widest), changeOf(health), ' ');
}

/** The cells that a bar's numbers take. */
function healthDigits(most: number): number {
	return 2 * Math.max(2, String(most).length) + 2;
}
