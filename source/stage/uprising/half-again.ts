// A zoom between one and two, for a stage that would be empty at the first and crowded at the second.

import {extended} from '../../domain/extended.js';
import {itemAt} from '../../domain/lists.js';
import {weakMemo} from '../../domain/memo.js';
import {Canvas, type SpriteOptions} from '../kit/canvas.js';
import {refined} from '../kit/refined.js';
import {CLEAR, letterAt, type Sprite, traced} from '../kit/sprite.js';

export const HALF_AGAIN = 1.5;

const OUTLINE = 'k';
/** Two dark pixels with one between them, as in a follower's face. */
const EYES = /(?<=[^.kXx])k[^.k]k[^.k]/;
const SIDES = [
	[-1, 0],
	[1, 0],
	[0, -1],
	[0, 1],
] as const;

const sprites = weakMemo<Sprite>();
const canvases = weakMemo<Canvas>();

/** Every other place along a length that has been tripled, such that the pixel at `doubled` is taken twice. */
function samples(length: number, doubled: number): number[] {
	const first = doubled % 2;
	return Array.from({length: Math.ceil((3 * length - first) / 2)}, (_, place) => first + 2 * place);
}

/** Eyes come out narrow and tall in every pose, and a sprite without them keeps its symmetry. */
function samplesOf({width, height, rows}: Sprite): {columns: number[]; rows: number[]} {
	const eyeRow = rows.findIndex(row => EYES.test(row));
	const isEven = width % 2 === 0;
	const isMirrored = isEven && rows.every(row => row.search(/[^.]/) === width - 1 - row.search(/[^.]\.*$/));
	const half = isMirrored ? samples(width / 2, 0) : [];
	const columns = isMirrored
		? [...half, ...half.map(column => 3 * width - 1 - column).reverse()]
		: samples(width, (rows[eyeRow]?.search(EYES) ?? -1) + 1);
	return {columns, rows: samples(height, Math.max(0, eyeRow))};
}

/** Half of the sprite at three times its size, with the gaps that this leaves in its outline closed. */
function enlarged(art: Sprite): Sprite {
	const triple = refined(art, 3);
	const {columns, rows} = samplesOf(art);
	return traced(columns.length, rows.length, (x, y) => {
		const at = (across: number, down: number): string =>
			letterAt(triple, itemAt(columns, x) + across, itemAt(rows, y) + down);
		if (at(0, 0) !== CLEAR) return at(0, 0);
		const isSkipped = SIDES.some(
			([across, down]) => at(across, down) === OUTLINE && ![CLEAR, OUTLINE].includes(at(2 * across, 2 * down)),
		);
		return isSkipped ? OUTLINE : CLEAR;
	});
}

class HalfAgainCanvas extends Canvas {
	override sprite(art: Sprite, x: number, y: number, options: SpriteOptions = {}): void {
		const larger = sprites(art, () => enlarged(art));
		const [across, down] = [Math.round(options.width ?? art.width), Math.round(options.height ?? art.height)];
		const [width, height] = [(larger.width * across) / art.width, (larger.height * down) / art.height];
		// It is placed by its foot, which so stays on the ground.
		const top = Math.round((y + down) * HALF_AGAIN) - Math.round(height);
		this.fine.sprite(larger, x * HALF_AGAIN, top, extended(options, {width, height}));
	}
}

export function zoomedBy(fine: Canvas, zoom: number): Canvas {
	if (zoom !== HALF_AGAIN) return fine.zoomed(zoom);
	return canvases(fine, () => new HalfAgainCanvas(fine.columns, fine.rows, zoom, fine));
}
