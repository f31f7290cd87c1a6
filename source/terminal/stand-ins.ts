// What is drawn in place of a glyph that a terminal lacks, or would draw too wide.

import stringWidth from 'string-width';
import type {Look} from './look.js';

/** Each stand-in, with the glyphs that it stands for. */
type StandIns = Readonly<Record<string, string>>;

const IN_ASCII = byGlyph({
	'+': '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛†',
	'-': '─–—╌−·',
	'=': '━═▀▄▃▅',
	'|': '│┃║▌▐',
	'#': '█▓▆▇■',
	':': '▒',
	'.': '░…',
	_: '▁▂',
	'>': '❯›→▶▸»',
	'<': '‹←◀◂«',
	'^': '↑▲▴',
	v: '↓▼▾',
	'*': '★✦◆•♥',
	o: '○◇',
	$: '●',
	x: '×✗',
	'~': '≈±',
	"'": '‘’',
	'"': '“”',
});

/** Only what the kernel's own font has, and Debian's too. */
const ON_THE_CONSOLE = byGlyph({
	'┌': '╭┏',
	'┐': '╮┓',
	'└': '╰┗',
	'┘': '╯┛',
	'═': '━',
	'│': '┃',
	'█': '▆▇',
	'▒': '▓▀▄▅▌▐',
	'░': '▃',
	'•': '●',
	'♦': '◆',
	'>': '❯›▶▸',
	'<': '‹◀◂',
	'*': '★✦♥',
	_: '▁▂',
	o: '○◇',
	x: '✗×',
	'.': '…',
	'-': '–—−╌',
	'+': '†',
	'^': '▴',
	v: '▾',
	"'": '‘’',
	'"': '“”',
});

/** Only what is narrow by Unicode's East Asian Width. */
const AMONG_WIDE_LINES = byGlyph({
	'╌': '─',
	'╍': '━',
	'╎': '│',
	'▮': '█▇▆▓■',
	'▖': '▄▃▅',
	'▘': '▀',
	'∙': '·',
	'▴': '↑▲',
	'▾': '↓▼',
	'◂': '←◀',
	'▸': '→▶❯',
	'♦': '◆',
});

/** The glyph itself, if the terminal can draw it in the cells that it is given. */
export function standInFor(glyph: string, {ascii, shortcoming}: Look): string {
	if (ascii) return asciiFor(glyph);
	if (shortcoming === 'xterm-font') return glyph === '❯' ? '▶' : glyph;
	if (shortcoming === 'console-font') return ON_THE_CONSOLE.get(glyph) ?? glyph;
	if (shortcoming === 'wide-lines')
		return AMONG_WIDE_LINES.get(glyph) ?? (isAmbiguous(glyph) ? asciiFor(glyph) : glyph);
	return glyph;
}

/** One ASCII character for any glyph: itself, a look-alike, its letter without the accent, or `?`. */
export function asciiFor(glyph: string): string {
	if (glyph.length === 1 && glyph >= ' ' && glyph <= '~') return glyph;
	const base = IN_ASCII.get(glyph) ?? glyph.normalize('NFKD').charAt(0);
	return base >= ' ' && base <= '~' ? base : '?';
}

function isAmbiguous(glyph: string): boolean {
	return stringWidth(glyph, {ambiguousIsNarrow: false}) !== stringWidth(glyph);
}

function byGlyph(standIns: StandIns): ReadonlyMap<string, string> {
	return new Map(
		Object.entries(standIns).flatMap(([standIn, glyphs]) => Array.from(glyphs, glyph => [glyph, standIn] as const)),
	);
}
