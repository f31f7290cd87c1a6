import {extended} from '../../domain/extended.js';
import type {Tone} from '../../narration/line.js';
import type {Region, Target} from '../../stage/kit/target.js';
import {glyphsOf, hasSureWidth, widthOf} from '../../terminal/glyphs.js';
import type {Colour} from '../../terminal/picture.js';

/** A meaning that the theme gives a colour, or a colour itself. */
export type Shade = Tone | 'faint' | 'warning' | 'key' | Colour;

/** Marks the empty end of a bar, over which a trail drains. Bars with the same id are the same bar. */
type Gauge = {readonly id: string; readonly filled: number; readonly glyph: string};

export type Piece = {
	readonly text: string;
	readonly tone: Shade;
	readonly bold?: boolean;
	readonly inverse?: boolean;
	/** No row ends at a space in it, so a name can keep its number. */
	readonly unbroken?: boolean;
	readonly gauge?: Gauge;
	readonly target?: Target;
};

/** One line of coloured text. A line of the narration is one too. */
export type Row = readonly Piece[];

export type Part = string | number | Piece | Row | false | undefined;

export function tint(tone: Shade, text: string | number): Piece {
	return {text: String(text), tone};
}

export function bold(tone: Shade, text: string | number): Piece {
	return {text: String(text), tone, bold: true};
}

export function quiet(text: string | number): Piece {
	return tint('quiet', text);
}

export function unbroken(piece: Piece): Piece {
	return extended(piece, {unbroken: true});
}

export function row(...parts: readonly Part[]): Row {
	// Every panel is built of these, and `flatMap` takes several times as long as a loop.
	const pieces: Piece[] = [];
	for (const part of parts) {
		if (part === false || part === undefined) continue;
		if (typeof part !== 'object') pieces.push(tint('plain', part));
		else if ('text' in part) pieces.push(part);
		else for (const piece of part) pieces.push(piece);
	}
	return pieces;
}

/** Text that the mouse can click, or point at to read more. It stays so when it is cut, padded or wrapped. */
export function marked(part: Part, target: Target): Row {
	return row(part).map(piece => extended(piece, {target: piece.target ? {...target, ...piece.target} : target}));
}

/** Where the marked text is among some rows, the first of which is so far from the top. */
export function regionsOf(rows: readonly Row[], firstRow = 0): Region[] {
	const regions: Region[] = [];
	for (const [place, pieces] of rows.entries()) {
		const top = firstRow + place;
		let left = 0;
		for (const {text, target} of pieces) {
			const columns = widthOf(text);
			const last = regions.at(-1);
			if (last && last.target === target && last.top === top) {
				regions.splice(-1, 1, {...last, columns: left + columns - last.left});
			} else if (target) regions.push({left, top, columns, rows: 1, target});
			left += columns;
		}
	}
	return regions;
}

export function hasMarks(rows: readonly Row[]): boolean {
	return rows.some(pieces => pieces.some(piece => piece.target));
}

export function joined(parts: readonly Part[], between: Part = quiet(' · ')): Row {
	const rows = parts.map(part => row(part)).filter(pieces => pieces.length > 0);
	return row(...rows.map((pieces, place) => (place === 0 ? pieces : row(between, pieces))));
}

export function shaded(pieces: Row, tone: Shade): Row {
	return pieces.map(({text, target}) => ({text, tone, ...(target && {target})}));
}

export function rowWidth(pieces: Row): number {
	return pieces.reduce((sum, piece) => sum + widthOf(piece.text), 0);
}

/** No wider than `width`, with an ellipsis if it was cut. It also drops whatever would take no room on screen. */
export function fit(part: Part, width: number): Row {
	const pieces = row(part);
	const cut = rowWidth(pieces) > width;
	if (!cut && pieces.every(piece => hasSureWidth(piece.text))) return pieces;
	let room = cut ? width - 1 : width;
	const kept: Piece[] = [];
	for (const piece of pieces) {
		const glyphs = glyphsOf(piece.text).filter(glyph => (room -= glyph.width) >= 0);
		const text = glyphs.map(glyph => glyph.text).join('');
		kept.push({...piece, text: room < 0 && width > 0 ? `${text}…` : text});
		if (room < 0) break;
	}
	return kept;
}

/** A name that is too long loses its middle, since names that start alike tend to differ at the end. */
export function shortened(name: string, width: number): string {
	if (widthOf(name) <= width) return name;
	let room = Math.floor(width / 3);
	const ending = glyphsOf(name)
		.reverse()
		.filter(glyph => (room -= glyph.width) >= 0);
	const end = ending
		.reverse()
		.map(glyph => glyph.text)
		.join('');
	return (
		fit(name, width - widthOf(end))
			.map(piece => piece.text)
			.join('') + end
	);
}

/** Exactly `width` wide, with one part at each end. The left one is cut if they do not both fit. */
export function spread(left: Part, right: Part, width: number, filler: Piece = tint('plain', ' ')): Row {
	const end = fit(right, width);
	const start = fit(left, Math.max(0, width - rowWidth(end) - (end.length > 0 ? 1 : 0)));
	return row(start, {...filler, text: filler.text.repeat(Math.max(0, width - rowWidth(start) - rowWidth(end)))}, end);
}

export function padded(part: Part, width: number): Row {
	return spread(part, undefined, width);
}

export function rightAligned(part: Part, width: number): Row {
	return spread(undefined, part, width);
}

export function centred(part: Part, width: number): Row {
	const pieces = fit(part, width);
	return row(' '.repeat(Math.floor((width - rowWidth(pieces)) / 2)), pieces);
}

/** The first of these that fits, or else the last. */
export function firstFitting(width: number, ...parts: readonly Part[]): Row {
	const rows = parts.map(part => row(part));
	return rows.find(pieces => rowWidth(pieces) <= width) ?? fit(rows.at(-1), width);
}

export function onOrOff(isOn: boolean): Piece {
	return isOn ? bold('good', 'on') : quiet('off');
}
