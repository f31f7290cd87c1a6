// The bundle gives Ink this in place of the widest-line package, which takes every border apart glyph by glyph.

import {withoutCodes} from '../../terminal/ansi.js';
import {widthOf} from '../../terminal/glyphs.js';

export default function widestLine(text: string): number {
	return Math.max(...withoutCodes(text).split('\n').map(widthOf));
}
