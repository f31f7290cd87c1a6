import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import {PAINTS} from '../kit/palette.js';
import {outlined, paintOf, type Paints, type Sprite, sprite} from '../kit/sprite.js';

export type Shape = 'idle' | 'breathing' | 'gaping' | 'remains';

/** A minion that faces left, in all the shapes that follow from one drawing. */
export type Pastry = {
	readonly width: number;
	readonly height: number;
	readonly crumbs: readonly Colour[];
	shaped(shape: Shape, bitten?: boolean): Sprite;
};

/** In a drawing, E is the white of an eye, e a pupil, I an eye that glows, and m the inside of the mouth. */
export const FACES = {
	calm: {E: PAINTS.W, e: PAINTS.k, I: PAINTS.Y, m: PAINTS.k},
	furious: {E: PAINTS.W, e: PAINTS.R, I: PAINTS.R, m: PAINTS.k},
	dazed: {E: PAINTS.W, e: PAINTS.W, I: PAINTS.W, m: PAINTS.k},
} as const satisfies Record<string, Paints>;

const REMAINS_HEIGHT = 3;

const RESHAPINGS: Record<Shape, (rows: readonly string[]) => readonly string[]> = {
	idle: rows => rows,
	breathing: rows => rows.toSpliced(-2, 1),
	gaping: rows => {
		const jaw = rows.findLastIndex(row => row.includes('m'));
		const mouth = rows[jaw] ?? '';
		const open = mouth.replace(/m.*m/, inside => 'm'.repeat(inside.length));
		return rows.toSpliced(jaw + 1, 0, open, open.replace(/(?<=m)m(?=m)/g, 'R'));
	},
	remains: rows =>
		rows
			.slice(-REMAINS_HEIGHT)
			.map((row, y) => row.replace(/[^.]/g, (letter, x: number) => (y === 0 && x % 3 !== 1 ? '.' : letter))),
};

/** Takes a mouthful out of the upper right, well away from the face, and shows the sponge. */
function bite(rows: readonly string[]): readonly string[] {
	const centreY = rows.findIndex(row => /[^.]{8}/.test(row)) + 1;
	const centreX = (rows[centreY] ?? '').replace(/\.+$/, '').length - 1;
	return rows.map((row, y) =>
		row.replace(/[^.EeIm]/g, (letter, x: number) => {
			const distance = Math.hypot(x - centreX, y - centreY);
			return distance < 2.1 ? '.' : distance < 2.9 ? 'T' : letter;
		}),
	);
}

export function pastry(drawing: string): Pastry {
	const art = sprite(drawing);
	const [whole, eaten] = [memo<Sprite>(), memo<Sprite>()];
	const letters = new Set(art.rows.join('').replace(/[.kEeIm]/g, ''));
	return {
		width: art.width,
		height: art.height,
		crumbs: [...letters].flatMap(letter => paintOf(letter) ?? []),
		shaped: (shape, bitten = false) =>
			(bitten ? eaten : whole)(shape, () => {
				const rows = RESHAPINGS[shape](bitten ? bite(art.rows) : art.rows);
				return outlined({width: art.width, height: rows.length, rows});
			}),
	};
}
