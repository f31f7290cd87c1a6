import {memo} from '../../domain/memo.js';
import {glyphsOf} from '../../terminal/glyphs.js';
import {fit, type Part, type Piece, quiet, type Row, row, rowWidth} from './row.js';

/** The spaces before a word, and the word, which may be in several colours. */
type Word = {readonly gap: string; readonly pieces: Piece[]};

const heights = memo<number>();

/** Breaks at spaces, and inside a word only if it is wider than a whole row. Later rows start with `indent`. */
export function wrap(part: Part, width: number, indent = ''): Row[] {
	return wrapAfter([], part, width, indent);
}

/** As `wrap`, on a row that is already begun. */
export function wrapAfter(start: Row, part: Part, width: number, indent = ''): Row[] {
	const rows: Row[] = [];
	let current: Piece[] = [];
	let used = rowWidth(start);
	for (const {gap, pieces} of wordsOf(row(part)).flatMap(word => brokenUp(word, width - indent.length))) {
		const length = rowWidth(pieces);
		const overflows = used + gap.length + length > width;
		const lead = overflows ? (used > 0 ? indent : '') : gap;
		if (overflows && used > 0) {
			rows.push(current);
			[current, used] = [[], 0];
		}
		for (const [place, piece] of pieces.entries()) append(current, piece, place === 0 ? lead + piece.text : piece.text);
		used += lead.length + length;
	}
	rows.push(current);
	return rows.with(0, row(start, rows[0]));
}

/** How many rows `wrapAfter` gives. Layouts ask this of the same texts at every blow, and most of those fit. */
export function heightAfter(start: Row, part: Part, width: number, indent = ''): number {
	const [used, pieces] = [rowWidth(start), row(part)];
	if (used + rowWidth(pieces) <= width) return 1;
	const words = pieces.map(({text, unbroken}) => (unbroken ? `\n${text}\n` : text)).join('');
	return heights(`${used} ${width} ${indent.length} ${words}`, () => wrapAfter(start, pieces, width, indent).length);
}

/** Each part on rows of its own, as far as so many rows go. One that is cut ends in an ellipsis. */
export function wrapWithin(parts: readonly Part[], width: number, height: number): Row[] {
	const rows: Row[] = [];
	for (const part of parts) {
		const room = height - rows.length;
		if (room <= 0 || rowWidth(row(part)) === 0) continue;
		const wrapped = wrap(part, width);
		rows.push(...wrapped.slice(0, room - 1));
		const [last, next] = wrapped.slice(room - 1);
		if (last) rows.push(next ? fit(row(last, ' ', next), width) : last);
	}
	return rows;
}

/** The words that `fit` does not leave whole at this width, after an ellipsis; nothing if it cuts none. */
export function restOf(part: Part, width: number): Row {
	const pieces = row(part);
	if (rowWidth(pieces) <= width) return [];
	let used = 0;
	const rest = wordsOf(pieces).filter(word => (used += word.gap.length + rowWidth(word.pieces)) >= width);
	return row(quiet('…'), ...rest.map(word => row(word.gap === '' ? '' : ' ', word.pieces)));
}

/** Paragraphs with a blank row between them. */
export function paragraphs(parts: readonly Part[], width: number): Row[] {
	return parts.filter(Boolean).flatMap((part, place) => (place === 0 ? wrap(part, width) : [[], ...wrap(part, width)]));
}

function wordsOf(pieces: Row): Word[] {
	const words: Word[] = [];
	let gap = '';
	for (const piece of pieces) {
		for (const text of piece.text.match(piece.unbroken ? /^ +|.+/g : / +|[^ ]+/g) ?? []) {
			const open = gap === '' ? words.at(-1) : undefined;
			if (text.startsWith(' ')) gap += text;
			else if (open) open.pieces.push({...piece, text});
			else words.push({gap, pieces: [{...piece, text}]});
			if (!text.startsWith(' ')) gap = '';
		}
	}
	return words;
}

/** A word that no row could hold becomes a word for each of its glyphs. */
function brokenUp(word: Word, width: number): Word[] {
	if (rowWidth(word.pieces) <= width) return [word];
	return word.pieces
		.flatMap(piece => glyphsOf(piece.text).map(({text}) => ({...piece, text})))
		.map((glyph, place) => ({gap: place === 0 ? word.gap : '', pieces: [glyph]}));
}

/** Ink pays for every piece, so neighbours that look alike are joined. */
function append(pieces: Piece[], piece: Piece, text: string): void {
	const last = pieces.at(-1);
	const alike = last?.tone === piece.tone && last.bold === piece.bold && last.target === piece.target;
	if (alike) pieces.splice(-1, 1, {...last, text: last.text + text});
	else pieces.push({...piece, text});
}
