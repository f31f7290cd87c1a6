// A fighter for a large stage. The poses and measures are those of the small one, but it is built from shapes.

import {memo} from '../../domain/memo.js';
import {lerp} from '../kit/motion.js';
import {moved, pieced, rimmed} from '../kit/puppet.js';
import {joined, moulded, oval, type Patch, placed, polygon, rod, smoothed, type Vertex} from '../kit/shapes.js';
import {type Part, type Sprite, sprite, turned} from '../kit/sprite.js';
import type {Fighter} from './fighter.js';
import {hatPatches} from './fine-hats.js';
import {fineWeapon} from './fine-weapons.js';
import {beltLetters, beltsOf, gearArt, wornOf} from './gear-art.js';
import {type Joint, type Pose, POSES} from './poses.js';
import type {Aim} from './weapon-art.js';

type Features = Readonly<Record<Pose['face'], {readonly eyes: readonly [Sprite, Sprite]; readonly mouth: Sprite}>>;

/** From this zoom there is room for larger features, and for outlines within the figure. */
const DETAILED = 2;
const HALF_AN_ARM = 2.2;
/** How far the back of the head and body are behind the feet. */
const BACK = 3.8;

function features(near: string, far: string, mouth: string): Features['calm'] {
	return {eyes: [sprite(near), sprite(far)], mouth: sprite(mouth)};
}

/** Eyes and mouths are placed by the pixel, since a shape so small would come out as a smudge. */
const FEATURES: Readonly<Record<'plain' | 'detailed', Features>> = {
	plain: {
		calm: features('.. Wk Wk', '.. Wk Wk', 'nn'),
		shouting: features('k. Wk Wk', '.k Wk Wk', 'rrr rRr'),
		wincing: features('k. .k k.', '.k k. .k', 'rWr'),
	},
	detailed: {
		calm: features('nnn ... WWk Wkk Wkk', 'nnn ... WWk Wkk Wkk', 'n... .nnn'),
		shouting: features('n.. .nn WWk Wkk Wkk', '..n nn. WWk Wkk Wkk', 'kWWWk krrrk .kRk.'),
		wincing: features('... kk. ..k kk. ...', '... .kk k.. .kk ...', '.kkk. kWWWk'),
	},
};

const SKULL: readonly Patch[] = [
	[joined(oval([3.5, 2.9], 3.6, 3), oval([4.1, 4], 3.1, 2.2)), 'FfE'],
	[oval([0.9, 3.8], 0.6, 0.8), 'f'],
];

/** With the origin at the neck. */
const TUNIC: readonly Patch[] = [
	[polygon('-2.4,3 3.4,3 4.2,5.5 -3.2,5.5'), 'Xx'],
	[polygon('-3,4.8 4,4.8 4.2,5.5 -3.2,5.5'), 'x'],
	[joined(oval([0.5, 1.4], 3.3, 1.8), polygon('-2.7,1.4 3.7,1.4 3.2,3.8 -2.2,3.8')), 'XxZ'],
	[polygon('-0.6,-0.5 2.6,-0.5 1.1,1.5'), 'f'],
];

/** Round the waist, over the shoulder and round the hips. */
const BELTS: readonly {readonly ends: readonly [Vertex, Vertex]; readonly buckle: Vertex}[] = [
	{
		ends: [
			[-2.1, 3.4],
			[3.1, 3.4],
		],
		buckle: [1.1, 3.4],
	},
	{
		ends: [
			[-1.8, 0.3],
			[2.6, 2.7],
		],
		buckle: [0.2, 1.4],
	},
	{
		ends: [
			[0.8, 4.9],
			[3.4, 4.3],
		],
		buckle: [2.6, 4.7],
	},
];

const SPRAWLED: Pose = {...POSES.hurt, lean: [0, 0], hand: [4, -6], offHand: [-1, -5]};

/** A head is the costliest part, and is the same in most poses. */
const keptHeads = memo<Part>();
/** Poses have limbs in common, and all fighters have the same. */
const keptLimbs = memo<Part>();

export function finePosed(fighter: Fighter, pose: Pose, zoom: number): Part {
	const {hand, offHand} = pose;
	const second = fighter.weapon === 'katanas' ? held(fighter, offHand, pose.offAim, zoom) : [];
	const fists = [hand, offHand].map(joint => fist(fighter, joint, zoom));
	const whole = rimmed(pieced([body(fighter, pose, zoom), ...fists]));
	return pieced([whole, ...second, ...held(fighter, hand, pose.aim, zoom), ...fists]);
}

/** Flat on their back. Their weapon and hat are left where they stood. */
export function fineFallen(fighter: Fighter, zoom: number): Part {
	const hat = wornOf(fighter, 'headgear');
	const bareheaded: Fighter = {...fighter, weapon: 'bare hands', gear: fighter.gear.filter(item => item !== hat)};
	const [upright, left] = finePosed(bareheaded, SPRAWLED, zoom);
	// Whatever is behind the back, such as a braid or a cape, is in the sand.
	const lying = turned(upright, 3).rows.slice(0, upright.width + left + Math.round(BACK * zoom));
	const onTheSand = (rows: readonly string[], x: number): Part => {
		const art = sprite(rows.filter(row => /[^.]/.test(row)).join(' '));
		return [art, Math.round(x * zoom), 1 - art.height];
	};
	return pieced([
		...held(fighter, [0, 0], 4, zoom).map(([art]) => onTheSand(art.rows, 7)),
		...(hat ? [onTheSand(rimmed(moulded(hatPatches(hat), zoom))[0].rows, 12)] : []),
		onTheSand(lying, -12),
	]);
}

function body(fighter: Fighter, pose: Pose, zoom: number): Part {
	const {behind, torso} = fighter.looks;
	const {lean, hand, offHand} = pose;
	const [across, down] = lean;
	const neck: Vertex = [across, down - 9];
	const atNeck = (part: Part): Part => smoothed(moved(part, ...neck), zoom);
	const apart = (part: Part): Part => (zoom >= DETAILED ? rimmed(part) : part);
	const headKey = [fighter.looks.id, wornOf(fighter, 'headgear')?.name, pose.face, zoom].join();
	const belts = beltsOf(fighter).flatMap((belt, index): Patch[] => {
		const [strap = '', clasp = ''] = beltLetters(belt);
		// A third belt would hide what is left of the side's colour.
		const fit = index < 2 || zoom >= DETAILED ? BELTS[index] : undefined;
		return fit
			? [
					[rod(...fit.ends, zoom >= DETAILED ? 0.5 : 0.36), strap],
					[oval(fit.buckle, index === 0 ? 0.75 : 0.45), clasp],
				]
			: [];
	});
	return pieced([
		...(behind ? [atNeck(behind)] : []),
		arm([across + 0.5 + Math.sign(hand[0]) * 2.2, down - 7.8], hand, zoom),
		...legs(fighter, pose, zoom),
		apart(
			torso ? atNeck([torso, -Math.floor(torso.width / 2), 0]) : limb('tunic', neck, zoom, () => placed(TUNIC, neck)),
		),
		...(belts.length > 0 ? [moulded(placed(belts, neck), zoom)] : []),
		moved(
			keptHeads(headKey, () => apart(head(fighter, pose, zoom))),
			Math.round((2 * across - 3) * zoom),
			Math.round((down - 15) * zoom),
		),
		arm([across - 2.2, down - 7.8], offHand, zoom),
	]);
}

/** `measures` are all that its patches depend on. */
function limb(name: string, measures: readonly number[], zoom: number, patches: () => readonly Patch[]): Part {
	return keptLimbs([name, zoom, ...measures].join(), () => moulded(patches(), zoom));
}

function gripOf([x, y]: Joint): Vertex {
	return [x + Number(x >= 0), y + 1];
}

/** The elbow drops as the hand comes closer. */
function arm(shoulder: Vertex, hand: Joint, zoom: number): Part {
	const wrist = gripOf(hand);
	const [across, down] = [wrist[0] - shoulder[0], wrist[1] - shoulder[1]];
	const length = Math.hypot(across, down) || 1;
	const bend = (Math.sign(across) * Math.sqrt(Math.max(0.1, HALF_AN_ARM ** 2 - (length / 2) ** 2))) / length;
	const elbow: Vertex = [shoulder[0] + across / 2 - down * bend, shoulder[1] + down / 2 + across * bend];
	return limb('arm', [...shoulder, ...hand], zoom, () => [
		[joined(rod(shoulder, elbow, 1.05, 0.85), rod(elbow, wrist, 0.85, 0.75)), 'Ff'],
		[oval(shoulder, 1.4, 1.25), 'XxZ'],
	]);
}

function fist({looks}: Fighter, hand: Joint, zoom: number): Part {
	const [x, y] = hand;
	if (looks.fist) return smoothed([looks.fist, x - Number(x < 0), y + 2 - looks.fist.height], zoom);
	return limb('fist', hand, zoom, () => [[oval(gripOf(hand), 1.1), 'FfE']]);
}

function held({weapon}: Fighter, hand: Joint, aim: Aim, zoom: number): Part[] {
	const [part, [x, y]] = [fineWeapon(weapon, aim, zoom), gripOf(hand)];
	return part ? [moved(part, Math.round(x * zoom), Math.round(y * zoom))] : [];
}

function legs(fighter: Fighter, {feet, lean}: Pose, zoom: number): Part[] {
	const footwear = wornOf(fighter, 'footwear');
	const shoe = footwear ? gearArt(footwear) : fighter.looks.shoe;
	return feet.flatMap(([x, y], index): Part[] => {
		const hip: Vertex = [lean[0] - 1 + 3 * index, lean[1] - 4.5];
		const ankle: Vertex = [x + 1, y - 1.2];
		const knee: Vertex = [lerp(hip[0], ankle[0], 0.5) + 0.5, lerp(hip[1], ankle[1], 0.5)];
		const foot = rod([x + 0.9, y - 0.8], [x + 2.6, y - 0.6], 0.8, 0.6);
		const leg = joined(rod(hip, knee, 1.25, 1.05), rod(knee, ankle, 1.05, 0.85));
		if (!shoe) return [limb('bare leg', [...hip, x, y], zoom, () => [[joined(leg, foot), 'Ff']])];
		const shod = keptLimbs([shoe.rows, x, y, zoom].join(), () => smoothed([shoe, x - 1, y - shoe.height], zoom));
		return [limb('leg', [...hip, x, y], zoom, () => [[leg, 'Ff']]), shod];
	});
}

/** With its origin at the top left of the skull. */
function head(fighter: Fighter, {face}: Pose, zoom: number): Part {
	const hat = wornOf(fighter, 'headgear');
	const [hair, left, top] = fighter.looks.hair;
	const {eyes, mouth} = FEATURES[zoom >= DETAILED ? 'detailed' : 'plain'][face];
	const centred = (art: Sprite, x: number, y: number): Part => [
		art,
		Math.round(x * zoom - art.width / 2),
		Math.round(y * zoom - art.height / 2),
	];
	const shownHair: Part = hat ? [sprite(hair.rows.slice(1 - top).join(' ')), left, 1] : [hair, left, top];
	return pieced([
		moulded(SKULL, zoom),
		centred(mouth, 4.7, 5.2),
		smoothed(shownHair, zoom),
		centred(eyes[0], 3.4, 3),
		centred(eyes[1], 5.7, 3),
		...(hat ? [moulded(hatPatches(hat), zoom)] : []),
	]);
}
