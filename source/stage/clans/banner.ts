import {itemAt} from '../../domain/lists.js';
import {hasSureWidth} from '../../terminal/glyphs.js';
import type {Label} from '../../terminal/picture.js';
import {type Canvas, roleOf, type SpriteOptions} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {PAINTS} from '../kit/palette.js';
import {cellAt, stroke} from '../kit/sketch.js';
import {assembled, sprite} from '../kit/sprite.js';

/** One for each place, so that colour is never the only sign of a clan. */
const EMBLEMS = [
	'.k. kkk .k.',
	'k.k .k. k.k',
	'kkk k.k kkk',
	'.k. kkk k.k',
	'kkk ... kkk',
	'kkk .k. .k.',
	'k.k k.k .k.',
	'..k .kk kkk',
	'.k. k.k .k.',
	'k.k kkk k.k',
].map(sprite);

const CLOTHS = ['XXXXXx XXXXXx XXXXX. XXXXXx XXXXXx', 'XXXXX. XXXXXx XXXXXx XXXXXx XXXXX.'].map(sprite);
/** The first column is left for the pole. */
const FLAGS = EMBLEMS.map(emblem =>
	CLOTHS.map(cloth =>
		assembled(cloth.width + 1, cloth.height, [
			[cloth, 1, 0],
			[emblem, 2, 1],
		]),
	),
);
const FLUTTER_TIME = 420;
const FALLEN_LENGTH = 13;
/** The cells of a sketched banner's pole and hems. */
const AROUND_A_NAME = 3;

export type Banner = {
	readonly place: number;
	readonly foot: Point;
	readonly height: number;
	/** From 0 for upright to 1 for flat on the ground, towards the side on which the cloth flies. */
	readonly toppled: number;
};

function tipOf({foot, height, toppled}: Banner, facing: number): Point {
	const angle = (toppled * Math.PI) / 2;
	const reach = facing * FALLEN_LENGTH * Math.sin(angle);
	return {x: foot.x + Math.round(reach), y: foot.y - Math.round(height * Math.cos(angle))};
}

export function drawBanner(canvas: Canvas, banner: Banner, clock: number, options: SpriteOptions): void {
	const {place, foot, toppled} = banner;
	const tip = tipOf(banner, options.flip ? -1 : 1);
	const flutter = toppled > 0 ? 0 : Math.floor(clock / FLUTTER_TIME) % CLOTHS.length;
	const flag = itemAt(itemAt(FLAGS, place % FLAGS.length), flutter);
	const tint = {colour: PAINTS.k, amount: 0.25 * toppled};
	canvas.sprite(flag, options.flip ? tip.x - flag.width + 1 : tip.x, tip.y - Math.round(toppled), {...options, tint});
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
