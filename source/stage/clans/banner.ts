import {extended} from '../../domain/extended.js';
import {itemAt} from '../../domain/lists.js';
import {memo} from '../../domain/memo.js';
import {hasSureWidth} from '../../terminal/glyphs.js';
import type {Label} from '../../terminal/picture.js';
import {type Canvas, roleOf, type SpriteOptions} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {wave} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {cellAt, stroke} from '../kit/sketch.js';
import {assembled, CLEAR, type Sprite, sprite, traced} from '../kit/sprite.js';

/** One for each place, so that colour is never the only sign of a clan: as it is on a small flag and on a larger. */
const EMBLEMS: readonly (readonly [small: string, large: string])[] = [
	['.k. kkk .k.', '..k.. ..k.. kkkkk ..k.. ..k..'],
	['k.k .k. k.k', 'k...k .k.k. ..k.. .k.k. k...k'],
	['kkk k.k kkk', 'kkkkk k...k k.k.k k...k kkkkk'],
	['.k. kkk k.k', '..k.. .kkk. kkkkk kk.kk kk.kk'],
	['kkk ... kkk', 'kkkkk ..... kkkkk ..... kkkkk'],
	['kkk .k. .k.', 'kkkkk kkkkk ..k.. ..k.. ..k..'],
	['k.k k.k .k.', 'k...k k...k kk.kk .kkk. ..k..'],
	['..k .kk kkk', '....k ...kk ..kkk .kkkk kkkkk'],
	['.k. k.k .k.', '..k.. .k.k. k...k .k.k. ..k..'],
	['k.k kkk k.k', 'k...k k...k kkkkk k...k k...k'],
];

export const FLAG_HEIGHTS = {small: 5, large: 7, grand: 11} as const;
type FlagSize = keyof typeof FLAG_HEIGHTS;

const SMALL_CLOTHS = ['XXXXXx XXXXXx XXXXX. XXXXXx XXXXXx', 'XXXXX. XXXXXx XXXXXx XXXXXx XXXXX.'].map(sprite);
const FLUTTERS = 4;
const FLUTTER_TIME = 320;
/** In heights of its flag. */
const FALLEN_LENGTH = 2.6;
/** The cells of a sketched banner's pole and hems. */
const AROUND_A_NAME = 3;

export type Banner = {
	readonly place: number;
	readonly foot: Point;
	readonly height: number;
	/** From 0 for upright to 1 for flat on the ground, towards the side on which the cloth flies. */
	readonly toppled: number;
	readonly size?: FlagSize;
};

const kept = {small: memo<Sprite>(), large: memo<Sprite>(), grand: memo<Sprite>()};

/** A swallowtail with a fold of shade running out along it. */
function rippling(height: number, flutter: number): Sprite {
	const width = Math.round(1.5 * height) + (flutter % 2);
	return traced(width, height, (x, y) => {
		if (x > width - 4 + Math.abs(y - (height - 1) / 2)) return CLEAR;
		const fold = x >= height - 1 && wave((x + y / 2) / height - flutter / FLUTTERS, 1) > 0.5;
		return fold ? 'x' : 'X';
	});
}

/** The first column is left for the pole. */
function flagOf(place: number, size: FlagSize, flutter: number): Sprite {
	return kept[size](place * FLUTTERS + flutter, () => {
		const small = size === 'small';
		const cloth = small ? itemAt(SMALL_CLOTHS, flutter % SMALL_CLOTHS.length) : rippling(FLAG_HEIGHTS[size], flutter);
		const emblem = sprite(itemAt(EMBLEMS, place % EMBLEMS.length)[small ? 0 : 1]);
		const margin = Math.floor((cloth.height - emblem.height) / 2);
		return assembled(cloth.width + 1, cloth.height, [
			[cloth, 1, 0],
			[emblem, 1 + margin, margin],
		]);
	});
}

function tipOf({foot, height, toppled, size = 'small'}: Banner, facing: number): Point {
	const angle = (toppled * Math.PI) / 2;
	const reach = facing * FALLEN_LENGTH * FLAG_HEIGHTS[size] * Math.sin(angle);
	return {x: foot.x + Math.round(reach), y: foot.y - Math.round(height * Math.cos(angle))};
}

export function flutterAt(clock: number): number {
	return Math.floor(clock / FLUTTER_TIME) % FLUTTERS;
}

export function drawBanner(canvas: Canvas, banner: Banner, clock: number, options: SpriteOptions): void {
	const {place, foot, toppled, size = 'small'} = banner;
	const tip = tipOf(banner, options.flip ? -1 : 1);
	const flutter = toppled > 0 ? 0 : flutterAt(clock);
	const flag = flagOf(place, size, flutter);
	const cloth = toppled > 0 ? extended(options, {tint: {colour: PAINTS.k, amount: 0.25 * toppled}}) : options;
	canvas.sprite(flag, options.flip ? tip.x - flag.width + 1 : tip.x, tip.y - Math.round(toppled), cloth);
	canvas.line(foot.x, foot.y, tip.x, tip.y, PAINTS.N | roleOf(options));
	canvas.dot(tip.x, tip.y, PAINTS.Y | roleOf(options));
}

/** The cloth is solid or hollow like the clan's tunics, and has as much of its name as fits in `room` cells. */
export function sketchBanner(canvas: Canvas, banner: Banner, name: string, facing: 1 | -1, room: number): Label[] {
	const [foot, tip] = [cellAt(canvas, banner.foot), cellAt(canvas, tipOf(banner, facing))];
	const [across, up] = [tip.column - foot.column, foot.row - tip.row];
	const glyph = across === 0 ? '|' : up === 0 ? '_' : across > 0 ? '/' : '\\';
	const steps = Math.max(1, up || Math.abs(across));
	const pole = Array.from({length: steps + 1}, (_, step) =>
		stroke(glyph, {
			column: foot.column + Math.round((across * step) / steps),
			row: foot.row - Math.round((up * step) / steps),
		}),
	);
	const legend = (hasSureWidth(name) ? name : String(banner.place + 1)).slice(0, Math.max(1, room - AROUND_A_NAME));
	const cloth = facing > 0 ? ` ${legend} ` : `[${legend}]`;
	return [...pole, stroke(cloth, {...tip, column: tip.column + (facing > 0 ? 1 : -cloth.length)}, facing > 0)];
}
