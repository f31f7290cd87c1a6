// What flies, sparks and floats round the fighters.

import {worksIn} from '../../domain/arena/gear.js';
import type {Bout, Gear, Swing} from '../../domain/arena/shapes.js';
import {type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {itemAt, opposite, pairOf, type Side, SIDES} from '../../domain/lists.js';
import {memo} from '../../domain/memo.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {confetti} from '../kit/confetti.js';
import {type Burst, burst, FLOAT_TIME, floatingWidth, floatText, type Point} from '../kit/effects.js';
import {drawGlint, drawTwinkle} from '../kit/glint.js';
import {drawImpact, drawSwipe, SWIPE} from '../kit/impact.js';
import {latestMemo} from '../kit/latest.js';
import {alternating, arc, easeIn, lerp, noise, progress, wave} from '../kit/motion.js';
import {PAINTS, speck} from '../kit/palette.js';
import {place, rimmed} from '../kit/puppet.js';
import {smoothed} from '../kit/shapes.js';
import {paintOf, type Part, type Sprite, sprite} from '../kit/sprite.js';
import type {RunningCue} from './cue.js';
import {fineWeapon} from './fine-weapons.js';
import {brewOf, gearArt} from './gear-art.js';
import {ringOn} from './ring.js';
import {weaponPart} from './weapon-art.js';

/** A point so far in front of a fighter's feet, and so high. */
export type Locate = (side: Side, ahead: number, up: number) => Point;

/** Gear is dealt faster than it flies, so several pieces are in the air at once. */
export const GEAR_FLIGHT = 240;
const BOUNCE_TIME = 480;
const CAUGHT_AT: Readonly<Record<Gear['kind'], number>> = {headgear: 16, potion: 11, belt: 6, footwear: 2};

const COINS = ['.YY. YMYy YYYy .yy.', 'YMYy', '.yy. yYYy yYYy .yy.', 'yYYy'].map(sprite);
const EMPTY_FLASK = sprite('.S. S.s Sss');

type Bubble = {readonly colour: Colour; readonly start: number; readonly behind: number};

const kept = memo<Part>();
const keptBubbles = pairOf(() => latestMemo<readonly Bubble[]>());

/** Something loose in the ring, outlined and at the size of the fighters. */
export function prop(canvas: Canvas, art: Sprite): Sprite {
	const {zoom} = ringOn(canvas);
	return kept(`${art.rows.join()} ${zoom}`, () => rimmed(smoothed([art, 0, 0], zoom)))[0];
}

export function spinningWeapon(canvas: Canvas, weapon: WeaponName, aim: number): Part | undefined {
	const {zoom} = ringOn(canvas);
	if (zoom > 1) return fineWeapon(weapon, aim, zoom);
	const small = weaponPart(weapon, aim);
	return small && rimmed(small);
}

export function drawFlourish(canvas: Canvas, playing: RunningCue, at: Locate): void {
	const {action, age, impact, index} = playing;
	if (action.type === 'gear') drawThrownGear(canvas, action, age, index, at);
	if (action.type === 'swing') drawBlow(canvas, action, playing, at);
	if (action.type === 'dazzle') drawDazzle(canvas, action, playing, at);
	if (action.type === 'weapon') {
		const hand = at(action.player, 6, 11);
		const spinning = spinningWeapon(canvas, action.weapon, Math.floor(8 * progress(age, 0, impact)));
		if (spinning && age < impact)
			place(canvas, spinning, hand.x, lerp(-8, hand.y, age / impact), {flip: action.player === 1});
		drawTwinkle(canvas, at(action.player, 11, 14), age - impact);
	}
	if (action.type !== 'round') return;
	for (const side of SIDES.filter(drinker => action.wornOff[drinker].length > 0)) {
		const flown = age / BOUNCE_TIME;
		const flask = at(side, -6 - 12 * flown, 8 - 8 * flown + 7 * arc(flown));
		if (flown < 1) canvas.stand(prop(canvas, EMPTY_FLASK), flask.x, flask.y);
		burst(canvas, at(side, -2, 15), age, {colours: [PAINTS.S, PAINTS.s], count: 7, seed: index, speed: 20, life: 280});
	}
}

/** A bubble for each potion that still works, rising behind its drinker. */
export function drawPotions(canvas: Canvas, bout: Bout, side: Side, at: Locate, clock: number): void {
	if (bout.outcome || bout.health[side] === 0) return;
	const {gear} = bout.players[side];
	for (const {colour, start, behind} of keptBubbles[side]([gear, bout.round], () =>
		bubblesOf(gear, bout.round, side),
	)) {
		const risen = (clock / 1700 + start) % 1;
		drawMote(canvas, at(side, wave(risen, 0.6) - behind, 2 + 11 * risen), colour);
	}
}

function bubblesOf(gear: readonly Gear[], round: number, side: Side): Bubble[] {
	return gear.flatMap((item, place) =>
		item.kind === 'potion' && worksIn(item, round)
			? [{colour: paintOf(brewOf(item)) ?? PAINTS.W, start: noise(place, side), behind: 7 + 4 * noise(place, 2)}]
			: [],
	);
}

/** Stars for the fallen, confetti for a winner and snores for a draw. */
export function drawEnding(canvas: Canvas, {outcome, health}: Bout, at: Locate, clock: number): void {
	if (!outcome) return;
	for (const side of SIDES.filter(fighter => health[fighter] === 0)) {
		for (let star = 0; star < 3; star++) {
			const turn = clock + 400 * star;
			drawMote(canvas, at(side, -7 + 4 * wave(turn, 1200), 12 + wave(turn + 300, 1200)), PAINTS.Y);
		}
	}
	if (outcome.winner === null) {
		const {x, y} = at(alternating<Side>(clock, 1500, 0, 1), 7, 13 + (4 * (clock % 1500)) / 1500);
		canvas.label('z Z', x, y, PAINTS.W);
	} else {
		confetti(canvas, clock);
	}
}

function drawMote(canvas: Canvas, {x, y}: Point, colour: Colour): void {
	if (ringOn(canvas).zoom >= 2) drawGlint(canvas, {x, y}, colour);
	else canvas.dot(Math.round(x), Math.round(y), speck(colour));
}

type Dealt = {readonly player: Side; readonly item: Gear; readonly worn: boolean};

function drawThrownGear(canvas: Canvas, {player, item, worn}: Dealt, age: number, seed: number, at: Locate): void {
	const height = CAUGHT_AT[item.kind];
	const caught = at(player, 0, height);
	const [flown, bounced] = [age / GEAR_FLIGHT, (age - GEAR_FLIGHT) / BOUNCE_TIME];
	if (flown >= 1 && worn) {
		drawTwinkle(canvas, caught, 2 * (age - GEAR_FLIGHT));
		return;
	}
	if (bounced >= 1) return;
	const thrower = at(player, 8 + 14 * noise(seed), 0);
	const {x, y} =
		flown < 1
			? {x: lerp(thrower.x, caught.x, flown), y: lerp(0, caught.y, (flown + easeIn(flown)) / 2)}
			: at(player, -22 * bounced, lerp(height, -6, bounced) + 9 * arc(bounced));
	const art = prop(canvas, gearArt(item));
	canvas.stand(art, x, y + 3, {flip: player === 1, tint: {colour: PAINTS.d, amount: flown < 1 ? 0 : 0.35}});
}

function drawDazzle(canvas: Canvas, dazzle: {first: Side; coinToss: boolean}, playing: RunningCue, at: Locate): void {
	const {age, impact, duration} = playing;
	if (dazzle.coinToss && age < impact) {
		const y = at(0, 0, 3 + 11 * arc(age / impact)).y;
		canvas.stand(prop(canvas, itemAt(COINS, Math.floor(age / 70) % COINS.length)), canvas.width / 2, y);
	}
	if (age >= duration) return;
	for (let spark = 0; spark < 7; spark++) {
		const from = at(dazzle.first, 22 * noise(spark, 1) - 8, 3 + 14 * noise(spark, 2));
		drawTwinkle(canvas, spark === 0 ? at(dazzle.first, 3, 10) : from, age - impact - 75 * spark);
	}
	if (age >= impact) canvas.label('* ? *', at(opposite(dazzle.first), 0, 0).x, at(0, 0, 19).y, PAINTS.Y);
}

/** Before zooming. */
type Spray = Required<Pick<Burst, 'colours' | 'count' | 'speed' | 'life'>>;

function drawBlow(canvas: Canvas, swing: Swing, {age, impact, index, before}: RunningCue, at: Locate): void {
	const {attacker, hit, damage} = swing;
	const target = opposite(attacker);
	const since = age - impact;
	if (since < SWIPE.from || since >= FLOAT_TIME) return;
	const contact = at(target, 4, 8);
	const {zoom} = ringOn(canvas);
	const told = !hit ? 'miss' : damage === 0 ? 'clang' : `-${damage}`;
	// Two swings are told side by side, each clear of the line between them however wide it is.
	const aside = (floatingWidth(canvas, told) / 2 + 1) / zoom;
	const isOnly = WEAPONS[before.players[attacker].weapon].swings === 1;
	const above = at(target, isOnly ? -9 : swing.nth === 1 ? -5 - aside : -5 + aside, 17);
	if (before.players[attacker].weapon !== 'bare hands')
		drawSwipe(canvas, at(attacker, 8, 9), since, zoom, attacker === 1);
	const lean = attacker === 0 ? 0.7 : -0.7;
	const ground = at(target, 0, 0).y;
	const spray = (from: Point, {colours, count, speed, life}: Spray): void =>
		burst(canvas, from, since, {colours, count: count * zoom, speed: speed * zoom, life, seed: index, lean, ground});
	if (!hit) {
		floatText(canvas, told, 'miss', above, since);
		spray(at(target, 4, 1), {colours: [PAINTS.T], count: 5, speed: 14, life: 300});
	} else if (damage === 0) {
		floatText(canvas, told, 'harmless', above, since);
		drawTwinkle(canvas, at(target, 7, 9), since);
	} else {
		floatText(canvas, told, 'wound', above, since);
		spray(contact, {colours: [PAINTS.R, PAINTS.Y, PAINTS.W], count: 4 + damage, speed: 30, life: 450});
		drawImpact(canvas, contact, since, 0.8 * zoom);
	}
}
