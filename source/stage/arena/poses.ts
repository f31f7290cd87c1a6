import type {Aim} from './weapon-art.js';

/** From the middle of the feet of a fighter who faces right; up is negative. */
export type Joint = readonly [x: number, y: number];

export type Pose = {
	/** How far the body is from upright; the head goes twice as far across. */
	readonly lean: Joint;
	readonly feet: readonly [back: Joint, front: Joint];
	readonly hand: Joint;
	readonly aim: Aim;
	readonly offHand: Joint;
	/** For a second weapon. */
	readonly offAim: Aim;
	readonly face: 'calm' | 'shouting' | 'wincing';
};

// prettier-ignore
const FEET = {
	planted: [[-3, 0], [1, 0]],
	braced: [[-4, 0], [2, 0]],
	lunging: [[-5, 0], [3, 0]],
	passing: [[-2, -1], [0, 0]],
	leaping: [[-4, -1], [2, -1]],
	reeling: [[-3, 0], [2, -2]],
	sitting: [[1, 0], [5, 0]],
} as const;

const idle: Pose = {
	lean: [0, 0],
	feet: FEET.planted,
	hand: [5, -7],
	aim: 'slack',
	offHand: [-5, -6],
	offAim: 7,
	face: 'calm',
};
const back: Pose = {...idle, lean: [-1, 1], feet: FEET.braced, offHand: [-6, -5], offAim: 6};
const forward: Pose = {...idle, lean: [1, 1], feet: FEET.lunging, offHand: [-5, -7], offAim: 6, face: 'shouting'};

export const POSES = {
	idle,
	breathe: {...idle, lean: [0, 1], hand: [5, -6], offHand: [-5, -5]},
	stride: {...idle, feet: FEET.braced, lean: [0, 1], hand: [5, -6]},
	pass: {...idle, feet: FEET.passing, offHand: [-4, -6]},
	catch: {...idle, hand: [6, -11], aim: 0, offHand: [-6, -11]},
	raise: {...back, hand: [-6, -11], aim: 7},
	drag: {...back, hand: [-5, -6], aim: 6},
	draw: {...back, hand: [2, -6], aim: 2, offHand: [-6, -9], offAim: 0},
	overhead: {...forward, lean: [0, 0], feet: FEET.leaping, hand: [6, -11], aim: 0},
	descend: {...forward, hand: [7, -10], aim: 1},
	strike: {...forward, hand: [7, -7], aim: 2},
	follow: {...forward, hand: [6, -7], aim: 3},
	cross: {...forward, hand: [6, -10], aim: 0, offHand: [6, -6], offAim: 2},
	whirlBack: {...back, hand: [-6, -12], aim: 6},
	whirlLow: {...back, hand: [-6, -11], aim: 5},
	whirlHigh: {...back, hand: [-5, -12], aim: 0},
	block: {...back, lean: [0, 1], hand: [6, -6], aim: 0, offHand: [-5, -5]},
	dodge: {...idle, lean: [-1, 2], feet: FEET.leaping, hand: [3, -5], aim: 1, offHand: [-7, -6], offAim: 6},
	hurt: {...idle, lean: [-1, 0], feet: FEET.reeling, hand: [4, -9], aim: 0, offHand: [-7, -9], face: 'wincing'},
	dazzled: {...back, hand: [4, -6], aim: 2, offHand: [-7, -10], offAim: 7, face: 'wincing'},
	weary: {...idle, lean: [1, 2], feet: FEET.braced, hand: [6, -5], offHand: [-3, -4], offAim: 6},
	pant: {...idle, lean: [1, 1], feet: FEET.braced, hand: [6, -5], offHand: [-3, -5], offAim: 6, face: 'shouting'},
	sit: {
		...idle,
		lean: [0, 3],
		feet: FEET.sitting,
		hand: [7, -5],
		aim: 0,
		offHand: [-5, -2],
		offAim: 6,
		face: 'wincing',
	},
	lounge: {...idle, lean: [0, 4], feet: FEET.sitting, hand: [6, -7], offHand: [-5, -2], offAim: 7},
	cheer: {...idle, feet: FEET.braced, hand: [6, -11], aim: 0, offHand: [-6, -11], face: 'shouting'},
	flourish: {...idle, lean: [0, 1], feet: FEET.braced, hand: [6, -9], aim: 1, offHand: [-6, -8], face: 'shouting'},
} as const satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
