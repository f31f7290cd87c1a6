import type {Gear, PlayerState} from '../../domain/arena/shapes.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import {type LatestMemo, latestMemo} from '../kit/latest.js';
import {lerp} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import {moved, pieced, place, rimmed, shaded} from '../kit/puppet.js';
import {type Paints, type Part, type Sprite, sprite, turned} from '../kit/sprite.js';
import {fineFallen, finePosed} from './fine-fighter.js';
import {beltArt, beltsOf, gearArt, wornOf} from './gear-art.js';
import type {Looks} from './looks.js';
import {type Joint, type Pose, type PoseName, POSES} from './poses.js';
import {type Aim, weaponPart} from './weapon-art.js';

export type Fighter = Pick<PlayerState, 'gear' | 'weapon'> & {readonly looks: Looks; readonly colour: Colour};
export type Posture = PoseName | 'fallen';

const FACES: Readonly<Record<Pose['face'], Sprite>> = {
	calm: sprite('.FFFFf. FFFFFFf FFFFFFF fFFkFkF fFFFFFF .ffFFf.'),
	shouting: sprite('.FFFFf. FFFFFFf FFFFFFF fFFkFkF fFFFFFF .ffrrf.'),
	wincing: sprite('.FFFFf. FFFFFFf FFFFFFF fFkkFkk fFFFFFF .ffrFf.'),
};
const TUNIC = sprite('XXXffXx XXXXXXx xXXXXxx .XXXXx. xXXXXxx');
const LYING = sprite(`
	....F...........
	.HFFFFf.........
	HHFkkFrf.XXX....
	HHFFFFFfXXXXXx..
	HHhFFffXXxxXxxFF
	.hhhff.xFFFxxxff`);
const BARE_FOOT = sprite('.FFf.');
const LEG = sprite('Ff');
const ARM = sprite('F f');
const FIST = sprite('FF Ff');

/** Where the first belts go, the largest first: round the waist, over the shoulder and round the hips. */
const BELT_SHAPES = [
	sprite('....... ....... ....... 1112211'),
	sprite('.1..... ..11... ....1..'),
	sprite('....... ....... ....... ....... .....1.'),
];

/** Each with a figure for every posture. */
const MOST_OUTFITS = 30;

type Figures = Memo<Posture, Part>;

const keptOutfits = memo<Figures>(MOST_OUTFITS);
const keptForGear = weakMemo<LatestMemo<Figures>>();
const keptPaints = weakMemo<Memo<number, Paints>>();

/** Beyond a `zoom` of 1 the fighter is drawn anew at that size, and not enlarged. */
export function drawFighter(
	canvas: Canvas,
	fighter: Fighter,
	posture: Posture,
	feet: Joint,
	{zoom = 1, flip, tint, opacity}: Pick<SpriteOptions, 'flip' | 'tint' | 'opacity'> & {readonly zoom?: number} = {},
): void {
	const {looks, colour} = fighter;
	const figure = figuresOf(fighter, zoom)(posture, () => {
		if (posture === 'fallen') return zoom > 1 ? fineFallen(fighter, zoom) : fallen(fighter);
		return zoom > 1 ? finePosed(fighter, POSES[posture], zoom) : posed(fighter, POSES[posture]);
	});
	const paints = keptPaints(looks, () => memo())(colour, () => paintsOf(fighter));
	place(canvas, figure, feet[0], feet[1], {flip, tint, opacity, paints});
}

function figuresOf({looks, weapon, gear}: Fighter, zoom: number): Figures {
	return keptForGear(gear, latestMemo)([looks, weapon, zoom], () => {
		const worn = gear.flatMap(({kind, name}) => (kind === 'potion' ? [] : [name]));
		return keptOutfits([looks.id, weapon, zoom, ...worn].join(), memo);
	});
}

function paintsOf({looks, colour}: Fighter): Paints {
	const lit = {Z: mix(colour, PAINTS.W, 0.35), E: mix(looks.paints['F'] ?? PAINTS.F, PAINTS.M, 0.4)};
	return {...shaded('X', colour), ...lit, ...looks.paints};
}

/** Flat on their back, with their feet in the air. Their weapon and hat are left where they stood. */
function fallen(fighter: Fighter): Part {
	const hat = wornArt(fighter, 'headgear');
	const shoe = turned(shoeOf(fighter), 3);
	const body = rimmed(
		pieced([
			[LYING, -11, -LYING.height],
			[shoe, 6 - shoe.width, -shoe.height],
		]),
	);
	const dropped = hat ? [rimmed([hat, 13, -hat.height])] : [];
	const stuck = held(fighter, [9, 0], 4).map(([art, x]): Part => [art, x, 1 - art.height]);
	return pieced([...stuck, ...dropped, body]);
}

function posed(fighter: Fighter, pose: Pose): Part {
	const {lean, hand, offHand} = pose;
	const [across, down] = lean;
	const behind = fighter.looks.behind ? [moved(fighter.looks.behind, across, down - 9)] : [];
	const body = pieced([
		...behind,
		...legs(fighter, pose),
		...limb(ARM, [across + Math.sign(hand[0]) * 2, down - 8], hand),
		...torso(fighter).map(part => moved(part, across, down - 9)),
		...head(fighter, pose).map(part => moved(part, 2 * across - 3, down - 15)),
		...limb(ARM, [across - 3, down - 8], offHand),
	]);
	const second = fighter.weapon === 'katanas' ? held(fighter, offHand, pose.offAim) : [];
	const {fist = FIST} = fighter.looks;
	const fists = [hand, offHand].map(([x, y]): Part => [fist, x - Number(x < 0), y + 2 - fist.height]);
	return pieced([rimmed(pieced([body, ...fists])), ...second, ...held(fighter, hand, pose.aim), ...fists]);
}

function held({weapon}: Fighter, hand: Joint, aim: Aim): Part[] {
	const part = weaponPart(weapon, aim);
	return part ? [moved(rimmed(part), ...hand)] : [];
}

function limb(brush: Sprite, [fromX, fromY]: Joint, [toX, toY]: Joint): Part[] {
	const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
	return Array.from({length: steps + 1}, (_, step) => [
		brush,
		Math.round(lerp(fromX, toX, step / steps)),
		Math.round(lerp(fromY, toY, step / steps)),
	]);
}

function wornArt(fighter: Fighter, kind: Gear['kind']): Sprite | undefined {
	const item = wornOf(fighter, kind);
	return item && gearArt(item);
}

function shoeOf(fighter: Fighter): Sprite {
	return wornArt(fighter, 'footwear') ?? fighter.looks.shoe ?? BARE_FOOT;
}

function legs(fighter: Fighter, {feet, lean}: Pose): Part[] {
	const shoe = shoeOf(fighter);
	return feet.flatMap(([x, y], index): Part[] => [
		...limb(LEG, [lean[0] - 2 + 3 * index, lean[1] - 5], [x, y - 2]),
		[shoe, x - 1, y - shoe.height],
	]);
}

function torso(fighter: Fighter): Part[] {
	const tunic = fighter.looks.torso ?? TUNIC;
	const belts = beltsOf(fighter);
	const straps = BELT_SHAPES.flatMap((shape, index): Part[] => {
		const belt = belts[index];
		return belt ? [[beltArt(belt, shape), -3, 0]] : [];
	});
	return [[tunic, -Math.floor(tunic.width / 2), 0], ...straps];
}

function head(fighter: Fighter, {face}: Pose): Part[] {
	const hat = wornArt(fighter, 'headgear');
	const [hair, left, top] = fighter.looks.hair;
	const skull: Part = [FACES[face], 0, 0];
	if (!hat) return [skull, [hair, left, top]];
	const belowBrim = sprite(hair.rows.slice(1 - top).join(' '));
	return [skull, [belowBrim, left, 1], [hat, -1, -3]];
}
