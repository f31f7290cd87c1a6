import type {CitizenState} from '../../domain/clans/shapes.js';
import {keeper, moved, pieced, rimmed} from '../kit/puppet.js';
import {type Part, sprite, type Sprite} from '../kit/sprite.js';

/** A stranger is a citizen who has not been scouted. */
export type TroopKind = CitizenState['kind'] | 'stranger';

/** Headwear for a whole clan, seven wide and three high, in place of each kind's own. */
export type Hat = {readonly id: string; readonly art: Sprite};

type Grip = 'rest' | 'ready' | 'strike' | 'raised';

/** X is the clan's colour and e an eye. What is held has its origin at the middle of the feet. */
type TroopArt = {
	readonly hat: Sprite;
	readonly face: Sprite;
	readonly body: Sprite;
	readonly held: Readonly<Record<Grip, Part>>;
	readonly fallen: Sprite;
};

const BOW = sprite('T.. .T. ..T ..T FFN ..T .T. T..');
const CLOAK: Part = [sprite('d'), 2, -4];

export const TROOP_ART: Readonly<Record<TroopKind, TroopArt>> = {
	archer: {
		hat: sprite('W...... .WXXX.. .XXXXXx'),
		face: sprite('xFeFeF xxFFf.'),
		body: sprite('XXXXx xXXx. NNYn.'),
		held: {
			rest: [BOW, 3, -8],
			ready: [sprite('....TT... ...S..T.. ..S....T. .FMMMMMNW ..S....T. ...S..T.. ....TT...'), -1, -8],
			strike: [sprite('..ST.. ..S.T. ..S..T FFFFFN ..S..T ..S.T. ..ST..'), 2, -8],
			raised: [BOW, 3, -12],
		},
		fallen: sprite('..FF...... XXeFXXN..n xxFfxxnddn'),
	},
	barbarian: {
		hat: sprite('M.....M MSWSSsM .sSSss.'),
		face: sprite('oFeFeF oOOOOo'),
		body: sprite('XXXOOx FXXXx. xXXxx.'),
		held: {
			rest: [sprite('.NSW .NSW .N.W FN.. .N..'), 3, -8],
			ready: [sprite('.WW... WSSN.. WSN... ...N.. ....F.'), -8, -11],
			strike: [sprite('FFNNNN ...SSs ..WWWW'), 3, -5],
			raised: [sprite('.NSW .NSW .N.W .N.. .F.. F...'), 3, -11],
		},
		fallen: sprite('M.FO.X..... SSeOXXX...n sSFoxxxxddn'),
	},
	civilian: {
		hat: sprite('....... ..YYy.. YYYyyyy'),
		face: sprite('NFeFeF .fFFf.'),
		body: sprite('.XXXx MMMMT MMMTT'),
		held: {
			rest: [sprite('F.....F'), -3, -4],
			ready: [sprite('F.....F'), -3, -7],
			strike: [sprite('F.....F'), -3, -5],
			raised: [sprite('F.......F .F.....F.'), -4, -7],
		},
		fallen: sprite('Y.FF..... YYeFXMM.n y.FfxTTdn'),
	},
	stranger: {
		hat: sprite('...s... ..ssd.. .sssdd.'),
		face: sprite('seYeYd sdeedd'),
		body: sprite('ssddd sdddd sdddd'),
		held: {rest: CLOAK, ready: CLOAK, strike: CLOAK, raised: CLOAK},
		fallen: sprite('.sss.. ssdddd'),
	},
};

const LEGS = {
	standing: sprite('.d..d. .N..NN'),
	apart: sprite('.d..d. N....N'),
	together: sprite('..dd.. ..NN..'),
	bent: sprite('...... NN..NN'),
};

type Build = {readonly grip: Grip; readonly legs: keyof typeof LEGS; readonly head: readonly [number, number]};

const BUILDS = {
	idle: {grip: 'rest', legs: 'standing', head: [0, 0]},
	breathe: {grip: 'rest', legs: 'standing', head: [0, 1]},
	stride: {grip: 'rest', legs: 'apart', head: [0, 0]},
	pass: {grip: 'rest', legs: 'together', head: [0, 0]},
	ready: {grip: 'ready', legs: 'apart', head: [-1, 0]},
	rush: {grip: 'ready', legs: 'together', head: [1, 0]},
	strike: {grip: 'strike', legs: 'apart', head: [1, 1]},
	hurt: {grip: 'rest', legs: 'apart', head: [-2, 0]},
	cower: {grip: 'ready', legs: 'bent', head: [0, 3]},
	cheer: {grip: 'raised', legs: 'apart', head: [0, 0]},
} as const satisfies Record<string, Build>;

export type TroopPose = keyof typeof BUILDS | 'fallen';
export const TROOP_POSES = [...Object.keys(BUILDS), 'fallen'] as readonly TroopPose[];

const kept = keeper<Part>();

/** With its origin at the middle of the feet, facing right. */
export function troopPart(kind: TroopKind, pose: TroopPose, hat?: Hat): Part {
	return kept(`${kind} ${pose} ${hat?.id ?? ''}`, () => {
		const art = TROOP_ART[kind];
		if (pose === 'fallen') return rimmed([art.fallen, -5, -art.fallen.height]);
		const {grip, legs, head} = BUILDS[pose];
		const crouch = legs === 'bent' ? 1 : 0;
		const headwear = hat && kind !== 'stranger' ? hat.art : art.hat;
		const parts: Part[] = [
			[LEGS[legs], -3, -2],
			[art.body, 2 - art.body.width + Number(kind === 'barbarian'), crouch - 5],
			moved([art.face, -3, -7], ...head),
			moved([headwear, -4 + Number(kind !== 'archer'), -10], ...head),
			moved(art.held[grip], 0, crouch),
		];
		return rimmed(pieced(parts));
	});
}
