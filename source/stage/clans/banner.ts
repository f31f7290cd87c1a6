import {itemAt} from '../../domain/lists.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {figure, PAINTS} from '../kit/palette.js';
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

export type Banner = {
	readonly place: number;
	readonly foot: Point;
	readonly height: number;
	/** From 0 for upright to 1 for flat on the ground, towards the side on which the cloth flies. */
	readonly toppled: number;
};

export function drawBanner(canvas: Canvas, banner: Banner, clock: number, options: SpriteOptions): void {
	const {place, foot, height, toppled} = banner;
	const angle = (toppled * Math.PI) / 2;
	const reach = (options.flip ? -1 : 1) * FALLEN_LENGTH * Math.sin(angle);
	const tip = {x: foot.x + Math.round(reach), y: foot.y - Math.round(height * Math.cos(angle))};
	const flutter = toppled > 0 ? 0 : Math.floor(clock / FLUTTER_TIME) % CLOTHS.length;
	const flag = itemAt(itemAt(FLAGS, place % FLAGS.length), flutter);
	const tint = {colour: PAINTS.k, amount: 0.25 * toppled};
	canvas.sprite(flag, options.flip ? tip.x - flag.width + 1 : tip.x, tip.y - Math.round(toppled), {...options, tint});
	canvas.line(foot.x, foot.y, tip.x, tip.y, figure(PAINTS.N));
	canvas.dot(tip.x, tip.y, figure(PAINTS.Y));
}
