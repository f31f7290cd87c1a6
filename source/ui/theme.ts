import {mix, PAINTS, type Palette} from '../stage/kit/palette.js';
import type {Colour} from '../terminal/picture.js';
import {PAGE, PAGE_TEXT} from '../terminal/text.js';
import type {Shade} from './text/row.js';

const FIXED = {plain: PAGE_TEXT, quiet: 0x9a92b8, faint: 0x5e5684, strong: PAINTS.W, gold: PAINTS.Y, key: PAINTS.Y};

/** The background of a tip, and of a key hint under the mouse. */
export const STRIP: Colour = 0x3a2d63;

const DIMMING = 0.55;

/** What lies under a dialog is dimmed. */
export function colourOf(shade: Shade, palette: Palette, dimmed: boolean): Colour {
	const isThemed = shade === 'good' || shade === 'bad' || shade === 'warning';
	return mix(typeof shade === 'number' ? shade : isThemed ? palette[shade] : FIXED[shade], PAGE, dimmed ? DIMMING : 0);
}

/** A colour as Ink takes it. */
export function hex(colour: Colour): string {
	return `#${colour.toString(16).padStart(6, '0')}`;
}
