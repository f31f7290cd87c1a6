// A host is a clan as it stands on the stage.

import type {ClanState} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import type {Colour, Label} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {clamp, lerp} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import {place, shaded} from '../kit/puppet.js';
import {cellAt, stroke, strokesOf} from '../kit/sketch.js';
import {sprite} from '../kit/sprite.js';
import {type Banner, drawBanner, sketchBanner} from './banner.js';
import type {Drill} from './drill.js';
import {footOf, type Ground, horizonOf, type Position, roomOn, slotsFor, SPACING} from './formation.js';
import {type Hat, rankerPart, type TroopKind} from './troop-art.js';
import {troopSketch} from './troop-sketches.js';
import {type Troop, troopsOf} from './troops.js';

export type Livery = {
	readonly place: number;
	readonly colour: Colour;
	readonly hat?: Hat;
	/** Citizens from this place in the clan on are cloaked. */
	readonly firstStranger?: number;
};

export type StagedClan = Livery & {
	readonly name: string;
	readonly ground: Ground;
	readonly troops: readonly Troop[];
	readonly slots: readonly Position[];
};

export type Figure = {
	readonly host: StagedClan;
	readonly troop: Troop;
	readonly slot: Position;
	readonly drill: Drill;
	readonly flashing: boolean;
};

/** A host in one frame. `toppled` and `ahead` say how far its banner has fallen, and how far it has been carried. */
export type Troupe = {
	readonly host: StagedClan;
	readonly figures: readonly Figure[];
	readonly toppled?: number;
	readonly ahead?: number;
};

/** From the heads of the furthest rank to the top of the pole. */
const BANNER_RISE = 6;
const MOST_HOSTS_OF_A_CLAN = 8;
const POWER = sprite('.M. Y.Y');
const FAR_POWER = sprite('Y');
const DEAD = {colour: PAINTS.k, amount: 0.2};

/** Counting and placing a thousand citizens in every frame would cost more than drawing them. */
const hostsOfClan = weakMemo<Memo<string, StagedClan>>();

export function stagedClan(canvas: Canvas, clan: ClanState, ground: Ground, livery: Livery): StagedClan {
	const {front, depth, facing, distance} = ground;
	const {place, colour, hat, firstStranger} = livery;
	const key = [canvas.height, front, depth, facing, distance, place, colour, hat?.letter, firstStranger].join();
	return hostsOfClan(clan, () => memo(MOST_HOSTS_OF_A_CLAN))(key, () => {
		const troops = troopsOf(clan, roomOn(canvas, ground));
		return {...livery, name: clan.name, ground, troops, slots: slotsFor(canvas, ground, troops.length)};
	});
}

export function figuresOf(
	host: StagedClan,
	drillOf: (troop: Troop, index: number) => Drill,
	isFlashing: (troop: Troop, index: number) => boolean = () => false,
): Figure[] {
	return host.troops.map((troop, index) => ({
		host,
		troop,
		slot: itemAt(host.slots, index),
		drill: drillOf(troop, index),
		flashing: isFlashing(troop, index),
	}));
}

function bannerOf(canvas: Canvas, {host, toppled = 0, ahead = 0}: Troupe): Banner {
	const {place, ground, slots} = host;
	const {behind, ranks} = SPACING[ground.distance];
	const rear = ground.facing * Math.min(...slots.map(slot => ground.facing * slot.x));
	const x = clamp(rear - ground.facing * behind, 0, canvas.width - 1) + ground.facing * ahead;
	const y = Math.round(lerp(footOf(canvas), horizonOf(canvas), 0.55));
	const height = y - Math.max(0, Math.min(...slots.map(slot => slot.y)) - ranks - BANNER_RISE);
	return {place, foot: {x: Math.round(x), y}, height, toppled};
}

/** The fallen, then the banners, and then the living from the far rank to the near one. */
export function drawTroupes(canvas: Canvas, troupes: readonly Troupe[], clock: number): void {
	const figures = troupes.flatMap(troupe => troupe.figures).sort((one, other) => one.slot.y - other.slot.y);
	for (const each of figures) if (each.drill.pose === 'fallen') drawFigure(canvas, each);
	for (const troupe of troupes) {
		const {ground, colour} = troupe.host;
		const options = {flip: ground.facing < 0, paints: shaded('X', colour), sketched: true};
		drawBanner(canvas, bannerOf(canvas, troupe), clock, options);
	}
	for (const each of figures) if (each.drill.pose !== 'fallen') drawFigure(canvas, each);
	canvas.sketches.push(() => [
		...figures.filter(each => each.drill.pose === 'fallen').flatMap(each => sketchFigure(canvas, each)),
		...troupes.flatMap(troupe =>
			sketchBanner(
				canvas,
				bannerOf(canvas, troupe),
				troupe.host.name,
				troupe.host.ground.facing,
				canvas.columns / troupes.length,
			),
		),
		...figures.filter(each => each.drill.pose !== 'fallen').flatMap(each => sketchFigure(canvas, each)),
	]);
}

function kindOf({host, troop}: Figure): TroopKind {
	return troop.citizen >= (host.firstStranger ?? Infinity) ? 'stranger' : troop.kind;
}

function feetOf({host, slot, drill: {ahead = 0, lift = 0}}: Figure): Point {
	const {facing, distance} = host.ground;
	const headroom = Math.max(0, slot.y - SPACING[distance].ranks);
	return {x: slot.x + facing * Math.round(ahead), y: slot.y - Math.min(headroom, Math.round(lift))};
}

function drawFigure(canvas: Canvas, figure: Figure): void {
	const {host, flashing} = figure;
	const {pose, glow = 0} = figure.drill;
	const {facing, distance} = host.ground;
	const {x, y} = feetOf(figure);
	const colour = mix(host.colour, PAINTS.M, glow > 0.5 ? 0.55 : 0);
	// The shade keeps the clan's colour, or the sides would be one white in the thick of a fight.
	const paints = flashing ? {X: PAINTS.W, x: host.colour} : shaded('X', colour);
	const tint = pose === 'fallen' ? DEAD : undefined;
	const options = {flip: facing < 0, paints, tint, sketched: true};
	place(canvas, rankerPart(kindOf(figure), pose, distance, host.hat), x, y, options);
	if (glow > 0 && distance === 'near') canvas.stand(POWER, x, y - 8 - Math.round(2 * glow), {sketched: true});
	else if (glow > 0) canvas.sprite(FAR_POWER, x, y - 6, {sketched: true});
}

/** Those who face right have solid tunics, and those who face left hollow ones. */
function sketchFigure(canvas: Canvas, figure: Figure): Label[] {
	const {pose, glow = 0} = figure.drill;
	const {facing, distance} = figure.host.ground;
	const {closest, ranks} = SPACING[distance];
	const part = troopSketch(kindOf(figure), pose, canvas.scale * closest, (canvas.scale * ranks) / 2);
	const feet = cellAt(canvas, feetOf(figure));
	const power = glow > 0 ? [stroke('+', {column: feet.column - 2 * facing, row: feet.row + part[2]})] : [];
	return [...strokesOf(part, feet, {flip: facing < 0, solid: facing > 0}), ...power];
}
