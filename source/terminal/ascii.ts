const STAND_INS: Readonly<Record<string, string>> = {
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
};

const STAND_IN_FOR = new Map(
	Object.entries(STAND_INS).flatMap(([plain, glyphs]) => Array.from(glyphs, glyph => [glyph, plain] as const)),
);

/** One ASCII character for any glyph: itself, a look-alike, its letter without the accent, or `?`. */
export function asciiFor(glyph: string): string {
	if (glyph.length === 1 && glyph >= ' ' && glyph <= '~') return glyph;
	const base = STAND_IN_FOR.get(glyph) ?? glyph.normalize('NFKD').charAt(0);
	return base >= ' ' && base <= '~' ? base : '?';
}
