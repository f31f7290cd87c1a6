// A follower is one body in the costume of a trade, with the skin and hair of the person inside.

import {itemAt} from '../../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import type {Colour} from '../../../terminal/picture.js';
import {noise} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {moved, pieced, rimmed, shaded} from '../../kit/puppet.js';
import {type Paints, type Part, type Sprite, sprite, turned} from '../../kit/sprite.js';

/** Drawings that face right. F is skin, H hair and X the clan's colour. */
export type Costume = {
	/** 8 wide, with the head in the middle six; its last row lies on the brow. */
	readonly hat: string;
	/** 8 by 3, for a beard or a mask. */
	readonly face?: string;
	/** 8 wide and 3 deep, or 4 for a skirt. */
	readonly coat: string;
	/** What is held. The first F in it is the hand. */
	readonly prop: string;
	/** `shoot`, `charge` or a drawing of what is thrown, if that is not the way of the trade's family. */
	readonly attack?: string;
};

type Build = {
	readonly legs: Sprite;
	/** How far the head, and the hand, are from where they rest. */
	readonly head: readonly [across: number, down: number];
	readonly hand: readonly [across: number, down: number];
};

const FACE = '.HHFFFF. .HFkFkF. ..fFFFf.';
const LEGS = {
	planted: sprite('..s..s.. ..NN.NN.'),
	apart: sprite('.ss..ss. .N....NN'),
	together: sprite('...ss... ...NNN..'),
};

const BUILDS = {
	idle: {legs: LEGS.planted, head: [0, 0], hand: [0, 0]},
	breathing: {legs: LEGS.planted, head: [0, 1], hand: [0, 0]},
	stride: {legs: LEGS.apart, head: [0, 0], hand: [0, -1]},
	step: {legs: LEGS.together, head: [0, 0], hand: [0, 0]},
	raise: {legs: LEGS.apart, head: [0, 0], hand: [0, -4]},
	thrust: {legs: LEGS.apart, head: [1, 1], hand: [2, -1]},
	slump: {legs: LEGS.together, head: [1, 1], hand: [1, 1]},
} as const satisfies Record<string, Build>;

export type FollowerPose = keyof typeof BUILDS;

/** A prop this long is a pole or a blade, and is levelled for a thrust. */
const LONG_PROP = 8;
const PROP_REACH = 3;

/** Each skin, with the hair that stands out from it. */
const COLOURINGS: readonly (readonly [skin: Colour, hairs: readonly Colour[]])[] = [
	[0xffd2b0, [0x7a4a2c, 0xd0602c, 0x544868]],
	[PAINTS.F, [0x7a4a2c, 0xf0d060, 0xd0602c]],
	[0xdda070, [0x544868, 0x6a3c28, 0xd8d8e4]],
	[0xbc7c54, [0x544868, 0xf0d060, 0xd8d8e4]],
	[0xa06844, [0x484060, 0xd8d8e4]],
];

function held(prop: string, levelled: boolean): Part {
	const upright = sprite(prop);
	const art = levelled && upright.height >= LONG_PROP ? turned(upright) : upright;
	const down = art.rows.findIndex(row => row.includes('F'));
	const across = itemAt(art.rows, down).indexOf('F');
	// What is broad is held close, so that followers can stand side by side.
	return [art, -Math.max(across, art === upright ? art.width - PROP_REACH : 0), -down];
}

function built({hat, face = FACE, coat, prop}: Costume, pose: FollowerPose, emptyHanded: boolean): Part {
	const {legs, head, hand} = BUILDS[pose];
	const skull = sprite(`${hat} ${face}`);
	return rimmed(
		pieced([
			[legs, -4, -2],
			[sprite(coat), -4, -5],
			moved([skull, -4, -5 - skull.height], head[0], head[1]),
			[sprite('F'), 3 + Math.min(1, hand[0]), -4 + Math.max(-1, hand[1])],
			...(emptyHanded ? [] : [moved(held(prop, pose === 'thrust'), 4 + hand[0], hand[1] - 4)]),
		]),
	);
}

const drawn = weakMemo<Partial<Record<FollowerPose, Part>>[]>();

/** With the middle of the feet as origin. */
export function costumed(costume: Costume, pose: FollowerPose, emptyHanded = false): Part {
	const poses = itemAt(
		drawn(costume, () => [{}, {}]),
		Number(emptyHanded),
	);
	return (poses[pose] ??= built(costume, pose, emptyHanded));
}

const complexions = memo<Memo<number, Paints>>();

/** The skin and hair of the follower with this number, and the colour of the clan. */
export function complexionOf(number: number, livery: Colour): Paints {
	return complexions(livery, memo)(number, () => {
		// Followers who join one after another differ in skin.
		const [skin, hairs] = itemAt(COLOURINGS, (2 * number + 1) % COLOURINGS.length);
		const hair = itemAt(hairs, Math.floor(noise(number, 1) * hairs.length));
		return {...shaded('F', skin), ...shaded('H', hair), ...shaded('X', livery)};
	});
}
