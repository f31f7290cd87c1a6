import type {CitizenState} from '../../domain/clans/shapes.js';
import {keeper, moved, pieced, recoloured, rimmed} from '../kit/puppet.js';
import {type Part, sprite, type Sprite} from '../kit/sprite.js';

/** A stranger is a citizen who has not been scouted. */
export type TroopKind = CitizenState['kind'] | 'stranger';

/** Large clans are seen from further off. */
export type Distance = 'near' | 'far';

/** Headwear for a whole clan, in place of each kind's own. From afar only its `letter` shows. */
export type Hat = {readonly art: Sprite; readonly letter: string};

type Grip = 'rest' | 'ready' | 'strike' | 'raised';

/** X is the clan's colour, and H the hat as seen from afar. */
type TroopArt = {
	readonly hat: Hat;
	readonly face: Sprite;
	readonly body: Sprite;
	/** With its origin at the middle of the feet. */
	readonly held: Readonly<Record<Grip, Part>>;
	readonly fallen: Sprite;
	readonly far: Readonly<Record<'rest' | 'active', Sprite>>;
};

const BOW = sprite('.T. ..T FFT ..T .T.');
const CLOAK: Part = [sprite('d'), 1, -3];
const FAR_CLOAK = sprite('.s.. sYd. ssd. sdd. sdd.');

const TROOP_ART: Readonly<Record<TroopKind, TroopArt>> = {
	archer: {
		hat: {art: sprite('XXX.. .XXXx'), letter: 'X'},
		face: sprite('xFkF .fFF'),
		body: sprite('.XXx XXXx xxxx'),
		held: {
			rest: [BOW, 2, -6],
			ready: [sprite('...T.. ....T. FMMMMW ....T. ...T..'), 0, -6],
			strike: [sprite('..T. ...T FFFT ...T ..T.'), 2, -6],
			raised: [BOW, 2, -9],
		},
		fallen: sprite('.FF..... XkFXXx.N XfFxxxxN'),
		far: {rest: sprite('HH.. xF.T XXXT Xx.T n.n.'), active: sprite('HH.T xF.T XXXT Xx.. n.n.')},
	},
	barbarian: {
		hat: {art: sprite('M...M MSSsM'), letter: 'S'},
		face: sprite('oFkF oOOO'),
		body: sprite('XXXXO FXXXx .xxxx'),
		held: {
			rest: [sprite('.NSW .NSW FN.. .N..'), 2, -6],
			ready: [sprite('.NSW .NSW .N.. .F.. F...'), 2, -9],
			strike: [sprite('FFNNN ...SS ...WW'), 2, -4],
			raised: [sprite('.NSW .NSW .N.. .F.. F...'), 2, -9],
		},
		fallen: sprite('MFO.X.... SkOXXXx.N sFoxxxxxN'),
		far: {rest: sprite('HH.. FO.W XXXN XXx. n.n.'), active: sprite('HH.W FO.N XXX. XXx. n.n.')},
	},
	civilian: {
		hat: {art: sprite('..YYy.. yYYYyyy'), letter: 'y'},
		face: sprite('.FkF .fFF'),
		body: sprite('.XXx .XMM .xMT'),
		held: {
			rest: [sprite('F'), -2, -3],
			ready: [sprite('F...F'), -2, -4],
			strike: [sprite('F'), -2, -3],
			raised: [sprite('F.....F .F...F.'), -3, -6],
		},
		fallen: sprite('YFF.... YkFXMMN yfFxTTN'),
		far: {rest: sprite('.... HHH. .F.. XXx. .n..'), active: sprite('HHH. TFT. .X.. .n.. ....')},
	},
	stranger: {
		hat: {art: sprite('..s.. .ssd.'), letter: 's'},
		face: sprite('skYk sdkk'),
		body: sprite('ssdd sddd sddd'),
		held: {rest: CLOAK, ready: CLOAK, strike: CLOAK, raised: CLOAK},
		fallen: sprite('.sss.. ssdddd'),
		far: {rest: FAR_CLOAK, active: FAR_CLOAK},
	},
};

const FAR_FALLEN = sprite('fxx');
const LEGS = {standing: sprite('.N.N.'), apart: sprite('N...N'), together: sprite('..NN.')};

type Build = {readonly grip: Grip; readonly legs: keyof typeof LEGS; readonly head: readonly [number, number]};

const BUILDS = {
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

const kept = keeper<Part>();

/** With its origin at the middle of the feet, facing right. */
export function troopPart(kind: TroopKind, pose: TroopPose, distance: Distance, clanHat?: Hat): Part {
	const art = TROOP_ART[kind];
	const hat = (kind === 'stranger' ? undefined : clanHat) ?? art.hat;
	const key = `${kind} ${pose} ${distance} ${hat.letter}`;
	return kept(key, () => (distance === 'near' ? seenNear(art, pose, hat) : seenFar(art, pose, hat)));
}

function seenNear(art: TroopArt, pose: TroopPose, hat: Hat): Part {
	if (pose === 'fallen') return rimmed([art.fallen, -4, -art.fallen.height]);
	const {grip, legs, head}: Build = BUILDS[pose];
	return rimmed(
		pieced([
			[LEGS[legs], -2, -1],
			[art.body, 2 - art.body.width, -4],
			moved([art.face, -2, -6], ...head),
			moved([hat.art, -Math.floor(hat.art.width / 2), -6 - hat.art.height], ...head),
			art.held[grip],
		]),
	);
}

function seenFar({far}: TroopArt, pose: TroopPose, {letter}: Hat): Part {
	if (pose === 'fallen') return [FAR_FALLEN, -1, -1];
	const active = BUILDS[pose].grip !== 'rest' && pose !== 'cower';
	const art = recoloured(active ? far.active : far.rest, {H: letter});
	return [art, -1, -art.height - Number(pose === 'pass' || pose === 'rush')];
}
