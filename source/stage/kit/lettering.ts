// The outcome of a blow in pixels, for stages on which a line of text would be a speck.

import {itemAt} from '../../domain/lists.js';
import {memo} from '../../domain/memo.js';
import {pieced, recoloured} from './puppet.js';
import {assembled, type Part, type Sprite, sprite, withRows} from './sprite.js';

type NumeralSize = 'small' | 'large';

const GLYPHS = '0123456789-+';

/** In the order of `GLYPHS`. */
const FONTS: Readonly<Record<NumeralSize, readonly Sprite[]>> = {
	small: [
		'XXX X.X X.X X.X XXX',
		'.X. XX. .X. .X. XXX',
		'XXX ..X XXX X.. XXX',
		'XXX ..X .XX ..X XXX',
		'X.X X.X XXX ..X ..X',
		'XXX X.. XXX ..X XXX',
		'XXX X.. XXX X.X XXX',
		'XXX ..X ..X .X. .X.',
		'XXX X.X XXX X.X XXX',
		'XXX X.X XXX ..X XXX',
		'.. .. XX',
		'... .X. XXX .X.',
	].map(sprite),
	large: [
		'.XXXX. XX..XX XX..XX XX..XX XX..XX XX..XX XX..XX .XXXX.',
		'.XX. XXX. .XX. .XX. .XX. .XX. .XX. XXXX',
		'.XXXX. XX..XX ....XX ...XX. ..XX.. .XX... XX.... XXXXXX',
		'.XXXX. XX..XX ....XX ..XXX. ....XX ....XX XX..XX .XXXX.',
		'...XX. ..XXX. .XXXX. XX.XX. XX.XX. XXXXXX ...XX. ...XX.',
		'XXXXXX XX.... XX.... XXXXX. ....XX ....XX XX..XX .XXXX.',
		'.XXXX. XX.... XX.... XXXXX. XX..XX XX..XX XX..XX .XXXX.',
		'XXXXXX ....XX ....XX ...XX. ...XX. ..XX.. ..XX.. ..XX..',
		'.XXXX. XX..XX XX..XX .XXXX. XX..XX XX..XX XX..XX .XXXX.',
		'.XXXX. XX..XX XX..XX XX..XX .XXXXX ....XX ....XX .XXXX.',
		'.... .... .... XXXX XXXX',
		'...... ..XX.. ..XX.. XXXXXX XXXXXX ..XX.. ..XX..',
	].map(sprite),
};

/** What is said of a blow that does no damage. */
const WORDS = new Map([
	['miss', sprite('X...X.X.XXX.XXX XX.XX.X.X...X.. X.X.X.X.XXX.XXX X...X.X...X...X X...X.X.XXX.XXX')],
	[
		'clang',
		sprite(
			'XXX.X...XXX.X..X.XXXX X...X...X.X.XX.X.X... X...X...XXX.X.XX.X.XX X...X...X.X.X..X.X..X XXX.XXX.X.X.X..X.XXXX',
		),
	],
	[
		'unhurt',
		sprite(`
			X.X.X..X.X.X.X.X.XX..XXX
			X.X.XX.X.X.X.X.X.X.X..X.
			X.X.X.XX.XXX.X.X.XX...X.
			X.X.X..X.X.X.X.X.X.X..X.
			XXX.X..X.X.X.XXX.X.X..X.`),
	],
]);

const kept = {small: memo<Sprite | null>(), large: memo<Sprite | null>()};

function numeral(text: string, size: NumeralSize): Sprite {
	let left = 0;
	const glyphs = Array.from(text, (glyph): Part => {
		const art = itemAt(FONTS[size], GLYPHS.indexOf(glyph));
		left += art.width + 1;
		return [art, left - art.width, 0];
	});
	return pieced(glyphs)[0];
}

/**
 * A whole number or one of a few words, with its upper half in the paint X and its lower in x; nothing for other text.
 * The outline has corners, to hold against any background.
 */
export function lettered(text: string, size: NumeralSize): Sprite | undefined {
	return kept[size](text, () => (WORDS.has(text) || /^[+-]?\d+$/.test(text) ? drawn(text, size) : null)) ?? undefined;
}

function drawn(text: string, size: NumeralSize): Sprite {
	const line = WORDS.get(text) ?? numeral(text, size);
	const rows = line.rows.map((row, down) => (down < line.height / 2 ? row : row.replaceAll('X', 'x')));
	const dark = recoloured(line, {X: 'k'});
	const outline = [0, 1, 2].flatMap(across => [0, 1, 2].map((down): Part => [dark, across, down]));
	return assembled(line.width + 2, line.height + 2, [...outline, [withRows(line, rows), 1, 1]]);
}
