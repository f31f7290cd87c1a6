import {glyphsOf, hasSureWidth} from './glyphs.js';
import {BOLD, INVERSE} from './grid.js';
import type {Colour} from './picture.js';
import type {TextCell, TextRow} from './text.js';

type Attributes = Pick<TextCell, 'colour' | 'background' | 'style'>;

const PLAIN: Attributes = {colour: undefined, background: undefined, style: 0};
// eslint-disable-next-line no-control-regex
const CODE = /(\u001B\[[0-?]*[ -/]*[@-~])/;
const TRUE_COLOUR = 2;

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

/** Keeps true colours, bold and inverse. No other code, and no control character, gets through. */
export function readRow(line: string): TextRow {
	const cells: TextCell[] = [];
	let attributes = PLAIN;
	let column = 0;
	let doubtful = false;
	for (const [place, piece] of line.split(CODE).entries()) {
		if (place % 2 === 1) {
			if (piece.endsWith('m')) attributes = withCodes(attributes, piece.slice(2, -1).split(';').map(Number));
			continue;
		}
		const sure = hasSureWidth(piece);
		const seeThrough = attributes.background === undefined && !(attributes.style & INVERSE);
		doubtful ||= !sure;
		for (const {text, width} of glyphsOf(piece)) {
			if (text !== ' ' || !seeThrough) cells.push({column, glyph: text, width, ...attributes});
			column += width;
		}
	}
	return {cells, doubtful};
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
