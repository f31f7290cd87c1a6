// The troops as shapes, for stages with room for faces. One is fourteen units tall, and faces right.

import {itemAt} from '../../domain/lists.js';
import {weaponPatches} from '../arena/fine-weapons.js';
import {moved, pieced, rimmed} from '../kit/puppet.js';
import {
	joined,
	moulded,
	oval,
	type Patch,
	placed,
	polygon,
	rod,
	smoothed,
	type Vertex,
	without,
} from '../kit/shapes.js';
import {type Part, type Sprite, sprite, turned} from '../kit/sprite.js';
import type {Build, Face, Grip, Hat, Legs, TroopKind} from './troop-art.js';

/** The head's origin is its middle, and that of all else the middle of the feet. X is the clan's colour. */
type Costume = {
	readonly body: readonly Patch[];
	readonly head: readonly Patch[];
	readonly hat: readonly Patch[];
	/** The arms and what is in them, as far as they are behind the body, which keeps the face clear. */
	held(grip: Grip, zoom: number): Part[];
	inFront?(grip: Grip, zoom: number): Part;
};

const NECK: Vertex = [0.5, -9];
const SHOULDER: Vertex = [1.5, -5.2];
/** Of a clan's own hat, and of the arena's axe, beside these figures. */
const ZOOMS = {hat: 1.35, axe: 0.8};

const FEET: Readonly<Record<Legs, readonly [back: Vertex, front: Vertex]>> = {
	standing: [
		[-1.9, -0.6],
		[1.1, -0.6],
	],
	apart: [
		[-3.2, -0.8],
		[2.6, -0.6],
	],
	together: [
		[-1.6, -1.6],
		[0.4, -0.6],
	],
};

/** An eye and a mouth for each face, from the smallest figure to the largest. */
const FEATURES: Readonly<Record<Face, readonly (readonly [eye: string, mouth: string])[]>> = {
	calm: [
		['k', '.'],
		['k k', 'ff'],
		['Wk Wk', 'nn'],
	],
	shouting: [
		['k', 'r'],
		['k k', 'nn rr'],
		['nn Wk Wk', 'rrr rRr'],
	],
	wincing: [
		['k', 'n'],
		['k', 'nn'],
		['k. .k k.', 'kWk'],
	],
};

const FACE: Patch = [joined(oval([0, 0], 3.1, 2.7), oval([0.4, 0.7], 2.7, 2.1)), 'Ff'];
const TUNIC: readonly Patch[] = [
	[polygon('-2,-7 2,-7 3,-2 -3,-2'), 'XxZ'],
	[polygon('-2.7,-4 2.7,-4 2.8,-3.2 -2.8,-3.2'), 'n'],
	[oval([0.5, -3.6], 0.6), 'Y'],
];
const BELOW_THE_BROW = polygon('-9,-1 9,-1 9,9 -9,9');

function arm(from: Vertex, hand: Vertex, sleeve = 'Xx'): Patch[] {
	return [
		[rod(from, hand, 0.85, 0.7), sleeve],
		[oval(hand, 0.95), 'F'],
	];
}

/** Where the hand is, and how far the thing in it is turned. */
type Holds = Readonly<Record<Grip, readonly [hand: Vertex, turn: number]>>;

const BOW_HOLDS: Holds = {
	rest: [[6.2, -4.8], 0],
	ready: [[7.2, -6.2], -0.03],
	strike: [[7.2, -6.2], -0.03],
	raised: [[6.8, -9], 0],
};
const AXE_HOLDS: Holds = {
	rest: [[5.2, -4.5], 0.01],
	ready: [[-4.4, -8], -0.07],
	strike: [[5, -5.5], 0.27],
	raised: [[5.6, -8.6], 0],
};

function bow(grip: Grip, zoom: number): Part[] {
	const [hand, turn] = BOW_HOLDS[grip];
	const thread = 0.5 / zoom;
	const nock: Vertex = [grip === 'ready' ? -5.5 : -2, 0];
	const stave = without(
		oval([-2.4, 0], 3, 4.8),
		joined(oval([-3.1, 0], 2.6, 4.3), polygon('-9,-9 -2.4,-9 -2.4,9 -9,9')),
	);
	const arrow: Patch[] = [
		[rod(nock, [2, 0], thread), 'M'],
		[polygon('1.6,-1 3.6,0 1.6,1'), 'W'],
	];
	const cord: Patch = [joined(rod([-2, -4], nock, thread), rod([-2, 4], nock, thread)), 's'];
	const wood: Patch = [stave, 'T'];
	return [
		rimmed(moulded([...placed([wood], hand, turn), ...arm(SHOULDER, hand)], zoom)),
		...(zoom > 1 || grip === 'ready'
			? [moulded(placed([cord, ...(grip === 'ready' ? arrow : [])], hand, turn), zoom)]
			: []),
	];
}

function axe(grip: Grip, zoom: number): Part[] {
	const [hand, turn] = AXE_HOLDS[grip];
	const blade = placed(weaponPatches('axe', 0), [hand[0] / ZOOMS.axe, hand[1] / ZOOMS.axe], turn);
	const swinging = arm([2 * Math.sign(hand[0]), -5.4], hand, 'Ff');
	return [rimmed(pieced([moulded(blade, zoom * ZOOMS.axe), moulded(swinging, zoom)]))];
}

function shield(grip: Grip, zoom: number): Part {
	const boss: Vertex = grip === 'ready' ? [3.5, -3.5] : [-2.5, -3.5];
	const rim: Patch[] = zoom > 1 ? [[oval(boss, 2.5), 'Yy']] : [];
	return rimmed(moulded([...rim, [oval(boss, zoom > 1 ? 1.8 : 2.3), 'XxZ'], [oval(boss, 0.65), 'W']], zoom));
}

/** The civilians have brought sandwiches. */
function sandwich(grip: Grip, zoom: number): Part[] {
	const up = {rest: -4, strike: -4, ready: -7.5, raised: -9}[grip];
	const lunch: Patch[] = [
		[rod([-1, -1], [1.2, -1], 0.7), 'T'],
		[rod([-1.2, -1.7], [1.5, -1.7], 0.55), 'G'],
		[rod([-1, -2.6], [1.2, -2.6], 0.65), 'M'],
	];
	const arms = [...arm([-1.8, -6], [-4.2, up]), ...arm([1.8, -6], [4.6, up])];
	return [rimmed(moulded(arms, zoom)), ...(grip === 'ready' ? [] : [rimmed(moulded(placed(lunch, [5.8, up]), zoom))])];
}

const COSTUMES: Readonly<Record<TroopKind, Costume>> = {
	archer: {
		body: [...TUNIC, ...arm([-1.6, -5.8], [-2.6, -3.8], 'x')],
		head: [FACE, [oval([-2.5, -0.2], 0.9, 1.8), 'Hh']],
		hat: [
			[rod([-1.2, -2.6], [-3.4, -4.4], 0.5, 0.65), 'M'],
			[polygon('-4,-1 -3,-3.2 -0.6,-4.2 2,-3.2 4.8,-1'), 'XxZ'],
		],
		held: bow,
	},
	barbarian: {
		body: [[oval([0, -5.4], 3.4, 2), 'XxZ'], ...TUNIC],
		head: [FACE, [without(joined(oval([0.3, 1.4], 3.1, 2.2), oval([1, 2.6], 1.6)), oval([1, -0.4], 2.9, 1.5)), 'Hh']],
		hat: [
			...[-1, 1].map((side): Patch => [
				joined(rod([2.4 * side, -2], [3.6 * side, -2.8], 0.75), rod([3.6 * side, -2.8], [3.5 * side, -4.7], 0.7, 0.4)),
				'M',
			]),
			[without(oval([0, -1], 3.3, 3), BELOW_THE_BROW), 'XxZ'],
			[rod([-2.8, -1.5], [2.8, -1.5], 0.5), 'S'],
		],
		held: axe,
		inFront: shield,
	},
	civilian: {
		body: [...TUNIC, [polygon('-0.8,-5 2,-5 2.2,-2 -1,-2'), 'M']],
		head: [FACE, [oval([-2.4, -0.2], 0.9, 1.6), 'Hh']],
		hat: [
			[without(oval([0, -2], 2.6, 2.8), BELOW_THE_BROW), 'YyM'],
			[rod([-2, -2.5], [2, -2.5], 0.5), 'X'],
			[rod([-4.2, -1.5], [4.2, -1.5], 0.55), 'Y'],
		],
		held: sandwich,
	},
	stranger: {
		body: [[polygon('-2,-8 2.4,-8 3.8,-0.6 -3.8,-0.6'), 'sdS']],
		head: [[joined(oval([0, 0], 3.3, 3), polygon('-3,-1 -2,-4.6 2,-2')), 'sdS']],
		hat: [
			[oval([0.8, 0.4], 2.2, 1.9), 'k'],
			[joined(oval([0, 0.5], 0.5), oval([2, 0.5], 0.5)), 'Y'],
		],
		held: () => [],
	},
};

function onHead(art: Sprite, [x, y]: Vertex, zoom: number): Part {
	return [art, Math.round((NECK[0] + x) * zoom - art.width / 2), Math.round((NECK[1] + y) * zoom - art.height / 2)];
}

function bareHead(kind: TroopKind, face: Face, zoom: number): Part {
	const skull = moulded(placed(COSTUMES[kind].head, NECK), zoom);
	const [eye, mouth] = itemAt(FEATURES[face], zoom > 1.5 ? 2 : Number(zoom > 1));
	const eyes = [0, 2].map(x => onHead(sprite(eye), [x, 0.3], zoom));
	return kind === 'stranger' ? skull : pieced([skull, ...eyes, onHead(sprite(mouth), [1, 1.8], zoom)]);
}

function hatOf(kind: TroopKind, zoom: number, clanHat?: Hat): Part {
	if (!clanHat) return moulded(placed(COSTUMES[kind].hat, NECK), zoom);
	const [art] = smoothed([clanHat.art, 0, 0], ZOOMS.hat * zoom);
	return onHead(art, [0, -1 - art.height / zoom / 2], zoom);
}

function unarmed(kind: TroopKind, {legs, head: [across, down], face}: Build, zoom: number, clanHat?: Hat): Part {
	const boots = FEET[legs].map(([x, y], index): Patch => [
		joined(rod([2.4 * index - 1.4, -2.6], [x, y], 0.8), rod([x, y], [x + 1, y], 0.7)),
		index === 0 ? 'n' : 'N',
	]);
	const nod = moved(
		pieced([bareHead(kind, face, zoom), hatOf(kind, zoom, clanHat)]),
		Math.round(across * zoom),
		Math.round(down * Math.sqrt(zoom)),
	);
	return rimmed(pieced([moulded([...boots, ...COSTUMES[kind].body], zoom), zoom > 1.5 ? rimmed(nod) : nod]));
}

export function fineTroop(kind: TroopKind, build: Build, zoom: number, clanHat?: Hat): Part {
	const costume = COSTUMES[kind];
	const inFront = costume.inFront?.(build.grip, zoom);
	return pieced([
		...costume.held(build.grip, zoom),
		unarmed(kind, build, zoom, clanHat),
		...(inFront ? [inFront] : []),
	]);
}

/** Flat on their back, with their boots in the air. */
export function fineFallenTroop(kind: TroopKind, zoom: number, clanHat?: Hat): Part {
	const face = turned(pieced([bareHead(kind, 'wincing', zoom), hatOf(kind, zoom, clanHat)])[0], 3);
	const body: Patch[] = [
		[joined(rod([2, -1], [4.6, -0.8], 0.8), rod([4.6, -0.8], [4.8, -2.4], 0.7)), 'N'],
		[rod([-1, -1.5], [1.6, -1.3], 1.8, 1.5), 'XxZ'],
		...arm([-0.6, -1], [1, -0.4], 'x'),
	];
	return rimmed(pieced([moulded(body, zoom), [face, Math.round(-1.6 * zoom) - face.width, 1 - face.height]]));
}
