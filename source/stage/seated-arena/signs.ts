// What a seated battle adds to the ring: the things to choose from, whose turn it is, and each player's stance.

import {SHORT_LABELS} from '../../domain/arena/abilities.js';
import {describeEffects} from '../../domain/arena/description.js';
import {diminishes} from '../../domain/arena/gear.js';
import {type Side, SIDES} from '../../domain/lists.js';
import {rollsLeft, TABLE, weaponsLeft} from '../../domain/seated-arena/building.js';
import type {SeatedArenaTypes, SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import {type Locate, prop, spinningWeapon} from '../arena/flourishes.js';
import {gearArt} from '../arena/gear-art.js';
import {ringOn} from '../arena/ring.js';
import type {Canvas} from '../kit/canvas.js';
import {floatText} from '../kit/effects.js';
import {markFigure} from '../kit/figure-marks.js';
import {drawRising} from '../kit/glint.js';
import {PAINTS, sideColour} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import type {Moment} from '../kit/scene.js';
import {type Sprite, sprite} from '../kit/sprite.js';

type ArenaMoment = Moment<SeatedArenaTypes>;

/** Something on the stall, and the id of the choice that takes it. */
type Ware = {readonly choice: string; readonly art: Sprite; readonly harmful?: boolean};
type Stall = {readonly across: number; readonly shelves: number; readonly pitch: number};

const SHIELD = sprite('SSSs SXXs SXxs SXxs .Ss.');
const GEAR_STALL: Stall = {across: (TABLE.helpful + TABLE.harmful) / 2, shelves: 2, pitch: 7};
const WEAPON_STALL: Stall = {across: 5, shelves: 1, pitch: 6};
const HEIGHTS = {shelf: 8, legs: 2};

export function drawSigns(canvas: Canvas, at: Locate, moment: ArenaMoment): void {
	const {beat} = moment;
	const view = beat.after;
	if (view.bout.outcome || view.bout.health.includes(0) || beat.event.type === 'enter') return;
	if (view.step === 'place') drawRolls(canvas, view);
	if (view.step === 'draft') drawStall(canvas, gearOn(canvas, view), GEAR_STALL, moment);
	if (view.step === 'arm' && view.phase === 'bare') drawStall(canvas, weaponsOn(canvas, view), WEAPON_STALL, moment);
	for (const side of SIDES) drawStance(canvas, at, side, moment);
	const overhead = at(view.turn, 0, 21);
	const {x, y} = overhead.y < 0 ? at(view.turn, -12, 15) : overhead;
	if (view.step !== 'swing') canvas.label(' turn ', x, y, PAINTS.k, PAINTS.Y);
	drawNews(canvas, at, moment);
}

/** The numbers that are still to be placed, with the next one lit. */
function drawRolls(canvas: Canvas, view: SeatedArenaView): void {
	const {middle, ground, zoom} = ringOn(canvas);
	const rolls = rollsLeft(view, view.turn);
	for (const [place, value] of rolls.entries()) {
		const x = middle + (place - (rolls.length - 1) / 2) * 6 * zoom;
		canvas.label(` ${value} `, x, ground - 9 * zoom, PAINTS.k, place === 0 ? PAINTS.Y : PAINTS.S);
	}
}

function gearOn(canvas: Canvas, {table}: SeatedArenaView): Ware[] {
	return table.map((item, place) => ({
		choice: String(place + 1),
		art: prop(canvas, gearArt(item)),
		harmful: diminishes(item),
	}));
}

function weaponsOn(canvas: Canvas, view: SeatedArenaView): Ware[] {
	return weaponsLeft(view).flatMap(choice => {
		const part = spinningWeapon(canvas, choice, 0);
		return part ? {choice, art: part[0]} : [];
	});
}

function drawStall(canvas: Canvas, wares: readonly Ware[], stall: Stall, {highlighted}: ArenaMoment): void {
	const {middle, ground, zoom} = ringOn(canvas);
	const {across, shelves} = stall;
	const pitch = zoom * stall.pitch;
	const [left, width] = [middle - (across * pitch) / 2, across * pitch];
	const topOf = (shelf: number): number => ground - zoom * (HEIGHTS.legs + HEIGHTS.shelf * shelf);
	for (const x of [left, left + width - zoom])
		canvas.rect(x, topOf(shelves - 1), zoom, ground - topOf(shelves - 1), PAINTS.n);
	for (let shelf = 0; shelf < shelves; shelf++)
		canvas.rect(left - zoom, topOf(shelf), width + 2 * zoom, zoom, PAINTS.N);
	const placed = wares.map((ware, place) => ({
		ware,
		x: left + pitch * ((place % across) + 0.5),
		y: topOf(shelves - 1 - Math.floor(place / across)),
	}));
	// Each has its part of the shelf, and over that whatever of it reaches into a neighbour's.
	for (const {ware, x, y} of placed) {
		canvas.mark(x - pitch / 2, y - ware.art.height, pitch, ware.art.height + zoom, {choice: ware.choice});
	}
	for (const {ware, x, y} of placed) {
		const {choice, art, harmful} = ware;
		const isLit = choice === highlighted;
		const foot = y - (isLit ? zoom : 0);
		if (isLit || harmful) canvas.rect(x - pitch / 2, y, pitch, zoom, isLit ? PAINTS.Y : PAINTS.R);
		canvas.stand(art, x, foot);
		markFigure(canvas, [art, -Math.floor(art.width / 2), -art.height], x, foot, {choice});
	}
}

function drawStance(canvas: Canvas, at: Locate, side: Side, {beat, clock, palette}: ArenaMoment): void {
	const {stances, turn, step} = beat.after;
	// A stance is spent when its player's turn comes round.
	if (side === turn && step === 'fight') return;
	const {move, cheered} = stances[side];
	if (cheered) drawRising(canvas, at(side, -2, 2), clock, PAINTS.Y, 4, 14);
	if (move === 'cover') {
		const {x, y} = at(side, 6, 3);
		canvas.stand(prop(canvas, SHIELD), x, y, {flip: side === 1, paints: shaded('X', sideColour(palette, side))});
	}
	if (move === 'strike' || side === turn) return;
	const {x, y} = at(side, -13, 12);
	canvas.label(move === 'cover' ? ' covered ' : ' open ', x, y, PAINTS.W, move === 'cover' ? PAINTS.b : PAINTS.r);
}

function drawNews(canvas: Canvas, at: Locate, {beat: {event}, elapsed}: ArenaMoment): void {
	if (event.type === 'place') {
		floatText(canvas, `${SHORT_LABELS[event.ability]} ${event.value}`, 'gold', at(event.player, 0, 14), elapsed);
	}
	if (event.type !== 'move') return;
	const {player, stance, drink} = event;
	if (drink) {
		const {x, y} = at(player, 6, 9);
		canvas.stand(prop(canvas, gearArt(drink.item)), x, y);
		floatText(canvas, describeEffects(drink.item.effects, SHORT_LABELS).join(' '), 'heal', at(player, 0, 17), elapsed);
	} else if (stance.move !== 'strike') {
		floatText(canvas, stance.move === 'press' ? 'Press!' : 'Cover', 'power', at(player, 0, 17), elapsed);
	}
}
