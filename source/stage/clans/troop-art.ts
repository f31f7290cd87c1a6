import type {CitizenState} from '../../domain/clans/shapes.js';
import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import {mix, PAINTS} from '../kit/palette.js';
import {moved, pieced, recoloured, rimmed, shaded} from '../kit/puppet.js';
import {type Paints, type Part, type Sprite, sprite} from '../kit/sprite.js';
import {fineFallenTroop, fineTroop} from './fine-troops.js';

/** A stranger is a citizen who has not been scouted. */
export type TroopKind = CitizenState['kind'] | 'stranger';

/** From the nearest. A large stage shows troops from closer by, and a large clan is seen from further off. */
export const DISTANCES = ['grand', 'large', 'close', 'near', 'middle', 'far'] as const;
export type Distance = (typeof DISTANCES)[number];

/** Headwear for a whole clan, in place of each kind's own. From afar only its `letter` shows. */
export type Hat = {readonly art: Sprite; readonly letter: string};

export type Grip = 'rest' | 'ready' | 'strike' | 'raised';

type Miniature = Readonly<Record<'rest' | 'active', Sprite>>;

/** X is the clan's colour, and H the hat as seen from afar. */
type TroopArt = {
	readonly hat: Hat;
	readonly face: Sprite;
	readonly body: Sprite;
	/** With its origin at the middle of the feet. */
	readonly held: Readonly<Record<Grip, Part>>;
	readonly fallen: Sprite;
	readonly middle: Miniature;
	readonly far: Miniature;
};

const BOW = sprite('.T. ..T ..T FFN ..T ..T .T.');
const RAISED_AXE: Part = [sprite('.NSW .NSW .N.W .F.. F...'), 2, -9];
const CLOAK: Part = [sprite('d'), 1, -3];
const MIDDLE_CLOAK = sprite('.ss. skYk sskk ssdd sddd sddd');
const FAR_CLOAK = sprite('.s.. sYd. ssd. sdd. sdd.');

const TROOP_ART: Readonly<Record<TroopKind, TroopArt>> = {
	archer: {
		hat: {art: sprite('MXXX.. .XXXXx'), letter: 'X'},
		face: sprite('FkFkF fFFFF'),
		body: sprite('.XXX XXXX .xxx'),
		held: {
			rest: [BOW, 2, -7],
			ready: [sprite('...T.. ....T. ....T. .FMMMW ....T. ....T. ...T..'), 0, -7],
			strike: [sprite('..T. ...T ...T FFFN ...T ...T ..T.'), 2, -7],
			raised: [BOW, 2, -9],
		},
		fallen: sprite('.FF..... XkFXXx.N XfFxxxxN'),
		middle: {
			rest: sprite('HHH.T. xFkF.T .XXXFT XXxx.T .N.NT.'),
			active: sprite('HHH.T. xFkF.T .XMMMW XXxx.T N..NT.'),
		},
		far: {rest: sprite('HH.. xF.T XXXT Xx.T N.N.'), active: sprite('HH.T xF.T XXXT Xx.. N.N.')},
	},
	barbarian: {
		hat: {art: sprite('W...W XXXXx'), letter: 'X'},
		face: sprite('FkFkF nNNNN'),
		body: sprite('XXXNN FXXXX .xxxx'),
		held: {
			rest: [sprite('.NSW .NSW .N.W FN.. .N..'), 2, -7],
			ready: RAISED_AXE,
			strike: [sprite('FFNNN ...SS ..WWW'), 2, -4],
			raised: RAISED_AXE,
		},
		fallen: sprite('MFO.X.... SkOXXXx.N sFoxxxxxN'),
		middle: {
			rest: sprite('W..W.. HHHH.W FFkFSW XXNNN. xxxxN. .N.N..'),
			active: sprite('W..WSW HHHHNW FFkFN. XXNN.. xxxx.. N..N..'),
		},
		far: {rest: sprite('HH.. FO.W XXXN XXx. N.N.'), active: sprite('HH.W FO.N XXX. XXx. N.N.')},
	},
	civilian: {
		hat: {art: sprite('..YYY.. yYYYYyy'), letter: 'Y'},
		face: sprite('FkFkF .FFF.'),
		body: sprite('XXX XMX xMx'),
		held: {
			rest: [sprite('F...F'), -2, -3],
			ready: [sprite('F...F'), -2, -4],
			strike: [sprite('F...F'), -2, -3],
			raised: [sprite('F.....F .F...F.'), -3, -5],
		},
		fallen: sprite('YFF.... YkFXMMN yfFxTTN'),
		middle: {
			rest: sprite('..H.. yHHHy .FkF. .XXX. .xMx. .N.N.'),
			active: sprite('..H.. yHHHy .FkF. FXXXF .xMx. .N.N.'),
		},
		far: {rest: sprite('.... HHH. .F.. XXx. .N..'), active: sprite('HHH. TFT. .X.. .N.. ....')},
	},
	stranger: {
		hat: {art: sprite('..s.. .sssd'), letter: 's'},
		face: sprite('sYkYd sdkkd'),
		body: sprite('ssdd sddd sddd'),
		held: {rest: CLOAK, ready: CLOAK, strike: CLOAK, raised: CLOAK},
		fallen: sprite('.sss.. ssdddd'),
		middle: {rest: MIDDLE_CLOAK, active: MIDDLE_CLOAK},
		far: {rest: FAR_CLOAK, active: FAR_CLOAK},
	},
};

const FAR_FALLEN = sprite('fxx');
const LEGS = {standing: sprite('.N.N.'), apart: sprite('N...N'), together: sprite('..NN.')};

export type Legs = keyof typeof LEGS;

export type Face = 'calm' | 'shouting' | 'wincing';

export type Build = {
	readonly grip: Grip;
	readonly legs: Legs;
	readonly head: readonly [number, number];
	readonly face: Face;
};

export const BUILDS = {
	idle: {grip: 'rest', legs: 'standing', head: [0, 0], face: 'calm'},
	breathe: {grip: 'rest', legs: 'standing', head: [0, 1], face: 'calm'},
	stride: {grip: 'rest', legs: 'apart', head: [0, 0], face: 'calm'},
	pass: {grip: 'rest', legs: 'together', head: [0, 0], face: 'calm'},
	ready: {grip: 'ready', legs: 'apart', head: [0, 0], face: 'calm'},
	rush: {grip: 'ready', legs: 'together', head: [0, 1], face: 'shouting'},
	strike: {grip: 'strike', legs: 'apart', head: [1, 1], face: 'shouting'},
	hurt: {grip: 'rest', legs: 'apart', head: [-1, 0], face: 'wincing'},
	cower: {grip: 'ready', legs: 'standing', head: [0, 2], face: 'wincing'},
	cheer: {grip: 'raised', legs: 'apart', head: [0, 0], face: 'shouting'},
} as const satisfies Record<string, Build>;

export type TroopPose = keyof typeof BUILDS | 'fallen';
export const TROOP_POSES = [...Object.keys(BUILDS), 'fallen'] as readonly TroopPose[];

/** How many pixels stand for a unit of the figures that are built from shapes. */
const ZOOMS = {grand: 1.9, large: 1.35, close: 1} as const;

const KINDS = Object.keys(TROOP_ART);

const kept = memo<Part>();

/** A figure with its origin at the middle of the feet, facing right. Draw it with `troopPaints`. */
export function troopPart(kind: TroopKind, pose: TroopPose, distance: Distance, clanHat?: Hat): Part {
	const hat = kind === 'stranger' ? undefined : clanHat;
	// A number, because joining a text for each figure of each frame costs as much as drawing it.
	const who = (hat?.letter.charCodeAt(0) ?? 0) * KINDS.length + KINDS.indexOf(kind);
	const look = TROOP_POSES.indexOf(pose) * DISTANCES.length + DISTANCES.indexOf(distance);
	return kept(who * TROOP_POSES.length * DISTANCES.length + look, () => {
		const art = TROOP_ART[kind];
		if (distance === 'near') return rimmed(seenNear(art, pose, hat ?? art.hat));
		if (distance === 'middle') return rimmed(seenSmall(art.middle, pose, hat ?? art.hat));
		// An outline would be most of so small a figure.
		if (distance === 'far') return seenSmall(art.far, pose, hat ?? art.hat);
		const zoom = ZOOMS[distance];
		return pose === 'fallen' ? fineFallenTroop(kind, zoom, hat) : fineTroop(kind, BUILDS[pose], zoom, hat);
	});
}

const COMPLEXIONS: readonly Paints[] = [
	shaded('H', PAINTS.O),
	{F: 0xd89868, f: 0xa86c48, ...shaded('H', PAINTS.N)},
	shaded('H', PAINTS.Y),
	{F: 0xb87850, f: 0x8a5238, ...shaded('H', PAINTS.S)},
	shaded('H', PAINTS.o),
];

const keptPaints = memo<Paints>();

/** The clan's colour, and a skin and hair that go by the citizen's place in it. */
export function troopPaints(colour: Colour, citizen = 0): Paints {
	const complexion = citizen % COMPLEXIONS.length;
	return keptPaints(colour * COMPLEXIONS.length + complexion, () => ({
		...shaded('X', colour),
		Z: mix(colour, PAINTS.W, 0.3),
		...COMPLEXIONS[complexion],
	}));
}

function seenNear(art: TroopArt, pose: TroopPose, hat: Hat): Part {
	if (pose === 'fallen') return [art.fallen, -4, -art.fallen.height];
	const {grip, legs, head}: Build = BUILDS[pose];
	return pieced([
		[LEGS[legs], -2, -1],
		[art.body, 2 - art.body.width, -4],
		moved([art.face, -2, -6], ...head),
		moved([hat.art, -Math.floor(hat.art.width / 2), -6 - hat.art.height], ...head),
		art.held[grip],
	]);
}

function seenSmall(miniature: Miniature, pose: TroopPose, {letter}: Hat): Part {
	if (pose === 'fallen') return [FAR_FALLEN, -1, -1];
	const active = BUILDS[pose].grip !== 'rest' && pose !== 'cower';
	const art = recoloured(active ? miniature.active : miniature.rest, {H: letter});
	return [art, -Math.floor((art.width - 1) / 2), -art.height - Number(pose === 'pass' || pose === 'rush')];
}
