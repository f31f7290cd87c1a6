import {glyphsOf, hasSureWidth} from './glyphs.js';
import {BOLD, INVERSE} from './grid.js';
import {channelsOf, type Colour} from './picture.js';
import type {TextCell, TextRow} from './text.js';

type Attributes = Pick<TextCell, 'colour' | 'background' | 'style'>;

const PLAIN: Attributes = {colour: undefined, background: undefined, style: 0};
// eslint-disable-next-line no-control-regex
const CODE = /(\u001B\[[0-?]*[ -/]*[@-~])/g;
const TRUE_COLOUR = 2;
const FARTHEST_COLUMN = 1000;

/** Reads the frames that Ink draws. Most lines are as they were in the last frame, and are not read again. */
export class FrameReader {
	#known = new Map<string, TextRow>();

	read(frame: string): TextRow[] {
		const known = this.#known;
		this.#known = new Map();
		return frame.split('\n').map(line => {
			const row = known.get(line) ?? readRow(line);
			this.#known.set(line, row);
			return row;
		});
	}
}

/** Text with the codes that `readRow` takes for this colour and style. It leaves the background as it is. */
export function styled(text: string, colour: Colour, style: number): string {
	const on = `${style & BOLD ? '1;' : ''}${style & INVERSE ? '7;' : ''}38;${TRUE_COLOUR};${channelsOf(colour).join(';')}`;
	return `\u001B[${on}m${text}\u001B[${style ? '22;27;' : ''}39m`;
}

export function withoutCodes(text: string): string {
	return text.replaceAll(CODE, '');
}

/** Keeps true colours, bold, inverse and moves along the row. No other code, and no control character, gets through. */
export function readRow(line: string): TextRow {
	const byColumn: (TextCell | undefined)[] = [];
	let attributes = PLAIN;
	let column = 0;
	let doubtful = false;
	for (let pieces = line.split(CODE), place = 0; place < pieces.length; place++) {
		const piece = pieces[place] ?? '';
		if (piece === '') continue;
		if (place % 2 === 1) {
			if (piece.endsWith('m')) attributes = withCodes(attributes, piece.slice(2, -1).split(';').map(Number));
			if (piece.endsWith('G')) column = Math.min(FARTHEST_COLUMN, Math.max(1, Number(piece.slice(2, -1)) || 1)) - 1;
			continue;
		}
		const {colour, background, style} = attributes;
		const seeThrough = background === undefined && !(style & INVERSE);
		// Nearly all text is sure of its width, and need not be taken apart.
		const glyphs = hasSureWidth(piece) ? undefined : glyphsOf(piece);
		doubtful ||= glyphs !== undefined;
		for (let at = 0; at < (glyphs ?? piece).length; at++) {
			const glyph = glyphs?.[at]?.text ?? piece.charAt(at);
			const width = glyphs?.[at]?.width ?? 1;
			// A wide glyph that is half overwritten goes altogether.
			if (doubtful && (byColumn[column - 1]?.width ?? 0) > 1) byColumn[column - 1] = undefined;
			byColumn[column] = glyph === ' ' && seeThrough ? undefined : {column, glyph, width, colour, background, style};
			if (width > 1) byColumn.fill(undefined, column + 1, column + width);
			column += width;
		}
	}
	return {cells: byColumn.filter(cell => cell !== undefined), doubtful};
}

function withCodes(attributes: Attributes, codes: number[]): Attributes {
	let {colour, background, style} = attributes;
	for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
		if (code === 0) ({colour, background, style} = PLAIN);
		else if (code === 1) style |= BOLD;
		else if (code === 22) style &= ~BOLD;
		else if (code === 7) style |= INVERSE;
		else if (code === 27) style &= ~INVERSE;
		else if (code === 38) colour = takeColour(codes);
		else if (code === 39) colour = undefined;
		else if (code === 48) background = takeColour(codes);
		else if (code === 49) background = undefined;
	}
	return {colour, background, style};
}

function takeColour(codes: number[]): Colour | undefined {
	if (codes.shift() !== TRUE_COLOUR) return void codes.shift();
	const [red = 0, green = 0, blue = 0] = codes.splice(0, 3);
	return ((red & 0xff) << 16) | ((green & 0xff) << 8) | (blue & 0xff);
}
