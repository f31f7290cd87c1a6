import stringWidth from 'string-width';

/** What every terminal draws in one cell: Latin letters, and the lines, blocks and signs of the game's own text. */
const ONE_CELL = /^[ -~¡-¬®-˿–—‘’“”†•…‹›←-↓−≈─-▟■▲▴▸▼▾◂◆◇○●★✦✗❯]*$/;
const LINE_BREAK = /[\p{Zl}\p{Zp}]/u;

let segmenter: Intl.Segmenter | undefined;

export type Glyph = {readonly text: string; readonly width: number};

/** Whether terminals all agree on how wide this text is. */
export function hasSureWidth(text: string): boolean {
	return ONE_CELL.test(text);
}

/** The characters as a reader counts them. */
export function charactersOf(text: string): string[] {
	if (hasSureWidth(text)) return Array.from(text);
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}

/** The characters with their widths. What takes no room, control codes included, is left out. */
export function glyphsOf(text: string): Glyph[] {
	if (hasSureWidth(text)) return Array.from(text, glyph => ({text: glyph, width: 1}));
	const glyphs = charactersOf(text).map(character => ({text: character, width: stringWidth(character)}));
	return glyphs.filter(glyph => glyph.width > 0 && !LINE_BREAK.test(glyph.text));
}

export function widthOf(text: string): number {
	return hasSureWidth(text) ? text.length : glyphsOf(text).reduce((sum, glyph) => sum + glyph.width, 0);
}
