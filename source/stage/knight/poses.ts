import {weakMemo} from '../../domain/memo.js';
import {pieced, rimmed} from '../kit/puppet.js';
import {mirrored, type Part, type Sprite, sprite, turned, withRows} from '../kit/sprite.js';
import type {Outfit} from './outfit.js';

const TORSO = sprite(`
	SSXXXSs
	sXXYXxs
	.XXXXx.
	.NNYNn.
	.XXxXx.`);
const FIST = sprite('SW sS');
const ARM = sprite('SSSSW sssSS');

const LEGS = {
	planted: sprite('..Ss.Ss... ..Ss.Ss... ..sdd.Ssd.'),
	lunging: sprite('.SSs.SSs.. Ss.....Ss. sd.....Ssd'),
	striding: sprite('..Ss.SSs.. .Ss....Ss. .sd....Ssd'),
	passing: sprite('...SSs.... ..sdSs.... ....Ssd...'),
	kneeling: sprite('.......... ..Ss.SSSs. sSSs...Ssd'),
	seated: sprite('.......... ......SSs. ..sSSSs.Ss'),
};

const CLOAKS = {
	hanging: sprite('....ZZ ...ZZz ...Zzz ..ZZzz ..Zzzz .ZZzz. .Zz.z.'),
	stirring: sprite('....ZZ ...ZZz ..ZZzz ..Zzzz .ZZzzz ZZzzz. ..z...'),
	flying: sprite('Z..ZZZ ZZZZzz .Zzzzz zz.zz.'),
};

type Grip = 'upright' | 'slanted' | 'raised' | 'level' | 'planted';
type Offset = readonly [across: number, down: number];

/** Offsets are from the middle of the chest, which `body` moves. */
type Build = {
	readonly legs: keyof typeof LEGS;
	readonly cloak: keyof typeof CLOAKS;
	readonly grip: Grip;
	readonly hand: Offset;
	readonly shield: Offset;
	readonly body?: Offset;
	readonly head?: Offset;
};

const BUILDS = {
	idle: {legs: 'planted', cloak: 'hanging', grip: 'slanted', hand: [5, 2], shield: [-5, 0]},
	breathing: {legs: 'planted', cloak: 'stirring', grip: 'slanted', hand: [5, 1], shield: [-5, 0], body: [0, 1]},
	windUp: {legs: 'lunging', cloak: 'hanging', grip: 'raised', hand: [-5, -2], shield: [1, 0], body: [-1, 1]},
	strike: {legs: 'lunging', cloak: 'flying', grip: 'level', hand: [6, 1], shield: [-5, 0], body: [2, 1], head: [1, 0]},
	guard: {legs: 'lunging', cloak: 'stirring', grip: 'raised', hand: [-4, 1], shield: [4, -2], body: [0, 1]},
	hurt: {
		legs: 'striding',
		cloak: 'hanging',
		grip: 'upright',
		hand: [6, 0],
		shield: [-6, 1],
		body: [-1, 0],
		head: [-2, 0],
	},
	dodge: {
		legs: 'kneeling',
		cloak: 'flying',
		grip: 'slanted',
		hand: [4, 2],
		shield: [-4, 0],
		body: [-1, 2],
		head: [-1, 1],
	},
	ready: {legs: 'planted', cloak: 'hanging', grip: 'upright', hand: [6, 2], shield: [-5, 0]},
	stride: {legs: 'striding', cloak: 'flying', grip: 'upright', hand: [6, 1], shield: [-4, 0]},
	step: {legs: 'passing', cloak: 'stirring', grip: 'upright', hand: [6, 2], shield: [-5, 1], body: [0, -1]},
	cheer: {legs: 'striding', cloak: 'flying', grip: 'upright', hand: [7, -3], shield: [-5, 0]},
	sit: {legs: 'seated', cloak: 'hanging', grip: 'planted', hand: [-10, -2], shield: [-7, 0], body: [0, 3]},
	doze: {
		legs: 'seated',
		cloak: 'hanging',
		grip: 'planted',
		hand: [-10, -2],
		shield: [-7, 0],
		body: [0, 3],
		head: [1, 1],
	},
	kneel: {
		legs: 'kneeling',
		cloak: 'hanging',
		grip: 'planted',
		hand: [8, -2],
		shield: [-6, 1],
		body: [1, 2],
		head: [1, 1],
	},
} as const satisfies Record<string, Build>;

export type Pose = keyof typeof BUILDS | 'fallen';
export const POSES = [...Object.keys(BUILDS), 'fallen'] as readonly Pose[];

/** A dark line on the inner side parts a shield from its bearer, even without colour. */
function borneAt(shield: Sprite, ahead: boolean, x: number, y: number): Part {
	const rows = shield.rows.map(row => row.replace(/[^.]+/, ahead ? 'k$&' : '$&k'));
	return [sprite(rows.join(' ')), x - 1, y];
}

function heldAt({upright, slanted}: Outfit['weapon'], grip: Grip, x: number, y: number): Part {
	const middle = Math.floor(upright.width / 2);
	switch (grip) {
		case 'upright':
			return [upright, x - middle, y - upright.height + 2];
		case 'slanted':
			return [slanted, x - 1, y - slanted.height + 2];
		case 'raised':
			return [mirrored(slanted), x - slanted.width + 2, y - slanted.height + 2];
		case 'level':
			return [turned(upright), x - 1, y - middle];
		case 'planted':
			return [turned(upright, 2), x - middle, y - 1];
	}
}

function built({helm, shield, weapon}: Outfit, build: Build): Part[] {
	const {body = [0, 0], head = [0, 0], grip} = build;
	const [x, y] = [body[0] - 1, body[1] - 8];
	const [handX, handY] = [x + build.hand[0], y + build.hand[1]];
	const arm: Part[] = build.hand[0] > 0 ? [[ARM, handX - 4, handY]] : [];
	const fist: Part[] = grip === 'planted' ? [] : [[FIST, handX - 1, handY]];
	return [
		[CLOAKS[build.cloak], x - 8, y - 1],
		[LEGS[build.legs], -5, -3],
		...arm,
		[TORSO, x - 3, y],
		[helm, x - 5 + head[0], y - helm.height + head[1]],
		heldAt(weapon, grip, handX, handY),
		...fist,
		borneAt(shield, build.shield[0] > 0, x + build.shield[0], y + build.shield[1]),
	];
}

/** On his back, with his weapon stuck in the road at his feet. */
function fallen({helm, shield, weapon}: Outfit): Part[] {
	const flat = (part: Sprite): Sprite => turned(part, 3);
	return [
		[flat(LEGS.planted), 1, -8],
		[flat(TORSO), -4, -6],
		[flat(helm), -4 - helm.height, -8],
		[shield, -4, -5],
		heldAt(weapon, 'planted', 9, -8),
	];
}

/** Whatever reaches below the feet is in the ground. */
function aboveGround([art, left, top]: Part): Part {
	return [withRows(art, art.rows.slice(0, -top)), left, top];
}

const drawn = weakMemo<Partial<Record<Pose, Part>>>();

/** A knight who faces right, with the middle of the feet as origin. Each pose is put together when it is first needed. */
export function posed(outfit: Outfit, pose: Pose): Part {
	const poses = drawn(outfit, () => ({}));
	return (poses[pose] ??= rimmed(
		aboveGround(pieced(pose === 'fallen' ? fallen(outfit) : built(outfit, BUILDS[pose]))),
	));
}
