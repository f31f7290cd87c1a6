import type {Colour} from '../../terminal/picture.js';
import type {Sprite} from '../kit/sprite.js';
import * as landmarks from './landmarks.js';

export type Orb = {readonly kind: 'sun' | 'moon' | 'hole'; readonly colour: Colour};

export type Region = {
	readonly name: string;
	/** From the top down to the horizon. */
	readonly sky: readonly Colour[];
	readonly orb: Orb | undefined;
	readonly stars: number;
	/** The far range. `caps` lights its summits. */
	readonly range: {readonly colour: Colour; readonly caps: Colour; readonly jagged: boolean};
	readonly hills: Colour;
	readonly verge: Colour;
	readonly road: Colour;
	readonly lamps: Colour;
	readonly landmarks: readonly Sprite[];
	/** What drifts in the air, and how many art pixels it falls in a second. */
	readonly motes: {readonly colour: Colour; readonly fall: number};
};

export const MEADOW: Region = {
	name: 'meadow',
	sky: [0x2e2560, 0x4d2f73, 0x7a3a78, 0xa84c72, 0xcf6a62, 0xe08e58],
	orb: {kind: 'sun', colour: 0xffd98a},
	stars: 0.3,
	range: {colour: 0x5a3670, caps: 0x75427a, jagged: false},
	hills: 0x262e58,
	verge: 0x38603f,
	road: 0x70504a,
	lamps: 0xffd257,
	landmarks: [landmarks.OAK, landmarks.WINDMILL, landmarks.FENCE, landmarks.OAK],
	motes: {colour: 0xd8c070, fall: -0.6},
};

const LOLLIPOP_WOOD: Region = {
	name: 'wood',
	sky: [0x1b1747, 0x271f5e, 0x40286c, 0x583478, 0x74448c, 0x934f90],
	orb: {kind: 'moon', colour: 0xffeec2},
	stars: 0.8,
	range: {colour: 0x2c2462, caps: 0x45317c, jagged: false},
	hills: 0x1f1a3c,
	verge: 0x27606c,
	road: 0x4e4068,
	lamps: 0x8ff0dc,
	landmarks: [landmarks.LOLLIPOP, landmarks.CANDY_CANE, landmarks.GUMDROP],
	motes: {colour: 0xd880b8, fall: 1.2},
};

export const TREACLE_MARSH: Region = {
	name: 'marsh',
	sky: [0x0e1a26, 0x12272f, 0x183a3a, 0x235044, 0x36684c, 0x548252],
	orb: {kind: 'sun', colour: 0xcfe6a0},
	stars: 0.4,
	range: {colour: 0x1d423c, caps: 0x275043, jagged: false},
	hills: 0x15292c,
	verge: 0x3e562e,
	road: 0x432d28,
	lamps: 0xb8f060,
	landmarks: [landmarks.LIQUORICE_TREE, landmarks.WAFER_RUIN, landmarks.LIQUORICE_TREE],
	motes: {colour: 0x9fd860, fall: -1.4},
};

const ICING_PEAKS: Region = {
	name: 'peaks',
	sky: [0x0c1233, 0x101b47, 0x15285c, 0x1a3a6e, 0x1f517c, 0x2a6c88],
	orb: {kind: 'moon', colour: 0xe4f0ff},
	stars: 1,
	range: {colour: 0x2a3a70, caps: 0x7f92c4, jagged: true},
	hills: 0x1a2450,
	verge: 0x8496c4,
	road: 0x414f80,
	lamps: 0xd8fbff,
	landmarks: [landmarks.ICED_PINE, landmarks.SUGAR_CRYSTAL, landmarks.ICED_PINE],
	motes: {colour: 0xc8d4f0, fall: 4},
};

export const OVENS: Region = {
	name: 'ovens',
	sky: [0x1c0c1c, 0x330f22, 0x521428, 0x781d2a, 0xa0302a, 0xc4502c],
	orb: {kind: 'hole', colour: 0xf58a3c},
	stars: 0,
	range: {colour: 0x3d1426, caps: 0x8c2c2a, jagged: true},
	hills: 0x261020,
	verge: 0x70302a,
	road: 0x38242e,
	lamps: 0xff9a3c,
	landmarks: [landmarks.OVEN, landmarks.CHIMNEY, landmarks.CHIMNEY],
	motes: {colour: 0xf58a3c, fall: -5},
};

export const EVENT_HORIZON: Region = {
	name: 'horizon',
	sky: [0x090614, 0x100822, 0x190b33, 0x250f47, 0x38145c, 0x561c70],
	orb: {kind: 'hole', colour: 0xff9ecb},
	stars: 1.6,
	range: {colour: 0x1e1038, caps: 0x5c2c88, jagged: true},
	hills: 0x150c28,
	verge: 0x6a2f86,
	road: 0x2b1c48,
	lamps: 0xff70c0,
	landmarks: [landmarks.DRIFTING_SLICE, landmarks.GIANT_FORK, landmarks.DRIFTING_SLICE],
	motes: {colour: 0xa878f0, fall: -3},
};

export const HOMELAND: Region = {
	...MEADOW,
	name: 'home',
	sky: [0x27367a, 0x3a4890, 0x5c569c, 0x8c629c, 0xc07890, 0xe09c80],
	range: {colour: 0x4f4c8c, caps: 0x6c5c9c, jagged: true},
	hills: 0x2c4a50,
	verge: 0x40784a,
	landmarks: [landmarks.OAK, landmarks.FENCE],
};

/** In the order that the road passes through them. */
export const REGIONS: readonly Region[] = [MEADOW, LOLLIPOP_WOOD, TREACLE_MARSH, ICING_PEAKS, OVENS, EVENT_HORIZON];
