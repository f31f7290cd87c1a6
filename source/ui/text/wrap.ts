import {glyphsOf, widthOf} from '../../terminal/glyphs.js';
import {type Part, type Piece, type Row, row} from './row.js';

/** Breaks at spaces, and inside a word only if it is wider than a whole row. Later rows start with `indent`. */
export function wrap(part: Part, width: number, indent = ''): Row[] {
	const rows: Piece[][] = [];
	let current: Piece[] = [];
	let used = 0;
	const add = (piece: Piece, text: string): void => {
		const last = current.at(-1);
		if (last?.tone === piece.tone && last.bold === piece.bold) current.splice(-1, 1, {...last, text: last.text + text});
		else current.push({...piece, text});
		used += widthOf(text);
	};
	let gap = '';
	for (const piece of row(part)) {
		for (const word of piece.text.match(/ +|[^ ]+/g)?.flatMap(text => brokenUp(text, width - indent.length)) ?? []) {
			if (word.startsWith(' ')) {
				gap += word;
				continue;
			}
			if (used > 0 && used + gap.length + widthOf(word) > width) {
				rows.push(current);
				[current, used, gap] = [[], 0, indent];
			}
			add(piece, gap + word);
			gap = '';
		}
	}
	return [...rows, current];
}

/** Paragraphs with a blank row between them. */
export function paragraphs(parts: readonly Part[], width: number): Row[] {
	return parts.filter(Boolean).flatMap((part, place) => (place === 0 ? wrap(part, width) : [[], ...wrap(part, width)]));
}

function brokenUp(word: string, width: number): string[] {
	if (widthOf(word) <= width) return [word];
	const stretches: string[] = [];
	let stretch = '';
	for (const {text} of glyphsOf(word)) {
		if (widthOf(stretch + text) > width) {
			stretches.push(stretch);
			stretch = '';
		}
		stretch += text;
	}
	return [...stretches, stretch];
}
