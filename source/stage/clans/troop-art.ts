import type {CitizenState} from '../../domain/clans/shapes.js';
import {memo} from '../../domain/memo.js';
import {moved, pieced, recoloured, rimmed} from '../kit/puppet.js';
import {type Part, type Sprite, sprite} from '../kit/sprite.js';

/** A stranger is a citizen who has not been scouted. */
export type TroopKind = CitizenState['kind'] | 'stranger';

/** Large clans are seen from further off. */
export type Distance = 'near' | 'middle' | 'far';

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
		hat: {art: sprite('XXX. .XXX'), letter: 'X'},
		face: sprite('xFkF .FFF'),
		body: sprite('.XXX XXXX .xxx'),
		held: {
			rest: [BOW, 2, -7],
			ready: [sprite('...T.. ..d.T. .d..T. FMMMMW .d..T. ..d.T. ...T..'), 0, -7],
			strike: [sprite('..T. ...T ...T FFFN ...T ...T ..T.'), 2, -7],
			raised: [BOW, 2, -9],
		},
		fallen: sprite('.FF..... XkFXXx.N XfFxxxxN'),
		middle: {
			rest: sprite('HH.T. xFF.T .XXFT XXx.T .xxT. .N.N.'),
			active: sprite('HH.T. xFF.T .MMMW XXx.T .xxT. N..N.'),
		},
		far: {rest: sprite('HH.. xF.T XXXT Xx.T N.N.'), active: sprite('HH.T xF.T XXXT Xx.. N.N.')},
	},
	barbarian: {
		hat: {art: sprite('W..W SSSs'), letter: 'S'},
		face: sprite('OFkF OOOO'),
		body: sprite('XXOOX FXXXX .xxxx'),
		held: {
			rest: [sprite('.NSW .NSW .N.W FN.. .N..'), 2, -7],
			ready: RAISED_AXE,
			strike: [sprite('FFNNN ...SS ..WWW'), 2, -4],
			raised: RAISED_AXE,
		},
		fallen: sprite('MFO.X.... SkOXXXx.N sFoxxxxxN'),
		middle: {
			rest: sprite('W.W.. HHH.W FOOSW XXXN. xxxN. N.N..'),
			active: sprite('W.WSW HHHNW FOON. XXX.. xxx.. N..N.'),
		},
		far: {rest: sprite('HH.. FO.W XXXN XXx. N.N.'), active: sprite('HH.W FO.N XXX. XXx. N.N.')},
	},
	civilian: {
		hat: {art: sprite('..YYY.. yYYYYyy'), letter: 'Y'},
		face: sprite('.FkF .FFF'),
		body: sprite('XXX XMX xMx'),
		held: {
			rest: [sprite('F...F'), -2, -3],
			ready: [sprite('F...F'), -2, -4],
			strike: [sprite('F...F'), -2, -3],
			raised: [sprite('F.....F .F...F.'), -3, -5],
		},
		fallen: sprite('YFF.... YkFXMMN yfFxTTN'),
		middle: {
			rest: sprite('..H.. yHHHy ..FF. .XXX. .xMx. .N.N.'),
			active: sprite('..H.. yHHHy ..FF. FXXXF .xMx. .N.N.'),
		},
		far: {rest: sprite('.... HHH. .F.. XXx. .N..'), active: sprite('HHH. TFT. .X.. .N.. ....')},
	},
	stranger: {
		hat: {art: sprite('..s.. .ssd.'), letter: 's'},
		face: sprite('skYk sdkk'),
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

type Build = {readonly grip: Grip; readonly legs: Legs; readonly head: readonly [number, number]};

export const BUILDS = {
	idle: {grip: 'rest', legs: 'standing', head: [0, 0]},
	breathe: {grip: 'rest', legs: 'standing', head: [0, 1]},
	stride: {grip: 'rest', legs: 'apart', head: [0, 0]},
	pass: {grip: 'rest', legs: 'together', head: [0, 0]},
	ready: {grip: 'ready', legs: 'apart', head: [0, 0]},
	rush: {grip: 'ready', legs: 'together', head: [0, 1]},
	strike: {grip: 'strike', legs: 'apart', head: [1, 1]},
	hurt: {grip: 'rest', legs: 'apart', head: [-1, 0]},
	cower: {grip: 'ready', legs: 'standing', head: [0, 2]},
	cheer: {grip: 'raised', legs: 'apart', head: [0, 0]},
} as const satisfies Record<string, Build>;

export type TroopPose = keyof typeof BUILDS | 'fallen';
export const TROOP_POSES = [...Object.keys(BUILDS), 'fallen'] as readonly TroopPose[];

const kept = memo<Part>();

/** A figure for the ranks, where outlines would run together. Its origin is at the middle of the feet, facing right. */
export function rankerPart(kind: TroopKind, pose: TroopPose, distance: Distance, clanHat?: Hat): Part {
	const art = TROOP_ART[kind];
	const hat = (kind === 'stranger' ? undefined : clanHat) ?? art.hat;
	const key = `${kind} ${pose} ${distance} ${clanHat?.letter}`;
	return kept(key, () => (distance === 'near' ? seenNear(art, pose, hat) : seenSmall(art[distance], pose, hat)));
}

/** The same figure with an outline, for standing alone before bright scenery. */
export function troopPart(kind: TroopKind, pose: TroopPose, distance: Distance): Part {
	return kept(`${kind} ${pose} ${distance} outlined`, () => rimmed(rankerPart(kind, pose, distance)));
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
