// The bundle gives Ink this in place of the widest-line package, which takes every border apart glyph by glyph.

import {memo} from '../../domain/memo.js';
import {withoutCodes} from '../../terminal/ansi.js';
import {widthOf} from '../../terminal/glyphs.js';

/** Ink asks of every text on every render, and most are as they were. */
const kept = memo<number>(200);

export default function widestLine(text: string): number {
	return kept(text, () => Math.max(...withoutCodes(text).split('\n').map(widthOf)));
}
