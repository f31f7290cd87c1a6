// A host is a clan as it stands on the stage.

import type {ClanState} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp, lerp} from '../kit/motion.js';
import {figure, mix, PAINTS} from '../kit/palette.js';
import {place, shaded} from '../kit/puppet.js';
import {sprite} from '../kit/sprite.js';
import {drawBanner} from './banner.js';
import type {Drill} from './drill.js';
import {footOf, type Ground, horizonOf, roomOn, type Slot, slotsFor, SPACING} from './formation.js';
import {type Hat, rankerPart} from './troop-art.js';
import {type Troop, troopsOf} from './troops.js';

export type Livery = {
	readonly place: number;
	readonly colour: Colour;
	readonly hat?: Hat;
	/** Citizens from this place in the clan on are cloaked. */
	readonly firstStranger?: number;
};

export type Host = Livery & {
	readonly ground: Ground;
	readonly troops: readonly Troop[];
	readonly slots: readonly Slot[];
};

export type Figure = Drill & {
	readonly host: Host;
	readonly troop: Troop;
	readonly slot: Slot;
	readonly flashing?: boolean;
};

/** A host in one frame. `toppled` and `ahead` say how far its banner has fallen, and how far it has been carried. */
export type Troupe = {
	readonly host: Host;
	readonly figures: readonly Figure[];
	readonly toppled?: number;
	readonly ahead?: number;
};

/** From the heads of the furthest rank to the top of the pole. */
const BANNER_RISE = 6;
const POWER = sprite('.M. Y.Y');
const DEAD = {colour: PAINTS.k, amount: 0.2};

/** Counting a thousand citizens in every frame would cost more than drawing them. */
const counted = new WeakMap<ClanState, Map<number, Troop[]>>();

export function hostOf(canvas: Canvas, clan: ClanState, ground: Ground, livery: Livery): Host {
	const room = roomOn(canvas, ground);
	const byRoom = counted.get(clan) ?? new Map<number, Troop[]>();
	const troops = byRoom.get(room) ?? troopsOf(clan, room);
	counted.set(clan, byRoom.set(room, troops));
	return {...livery, ground, troops, slots: slotsFor(canvas, ground, troops.length)};
}

export function figuresOf(
	host: Host,
	drillOf: (troop: Troop, index: number) => Omit<Figure, 'host' | 'troop' | 'slot'>,
): Figure[] {
	return host.troops.map((troop, index) => ({...drillOf(troop, index), host, troop, slot: itemAt(host.slots, index)}));
}

function drawStandard(canvas: Canvas, {host, toppled = 0, ahead = 0}: Troupe, clock: number): void {
	const {place, colour, ground, slots} = host;
	const {behind, ranks} = SPACING[ground.distance];
	const rear = ground.facing * Math.min(...slots.map(slot => ground.facing * slot.x));
	const x = clamp(rear - ground.facing * behind, 0, canvas.width - 1) + ground.facing * ahead;
	const y = Math.round(lerp(footOf(canvas), horizonOf(canvas), 0.55));
	const height = y - Math.max(0, Math.min(...slots.map(slot => slot.y)) - ranks - BANNER_RISE);
	const options = {flip: ground.facing < 0, paints: shaded('X', colour)};
	drawBanner(canvas, {place, foot: {x: Math.round(x), y}, height, toppled}, clock, options);
}

/** The fallen, then the banners, and then the living from the far rank to the near one. */
export function drawTroupes(canvas: Canvas, troupes: readonly Troupe[], clock: number): void {
	const figures = troupes.flatMap(troupe => troupe.figures).sort((one, other) => one.slot.y - other.slot.y);
	for (const each of figures) if (each.pose === 'fallen') drawFigure(canvas, each);
	for (const troupe of troupes) drawStandard(canvas, troupe, clock);
	for (const each of figures) if (each.pose !== 'fallen') drawFigure(canvas, each);
}

function drawFigure(canvas: Canvas, {host, troop, slot, pose, ahead = 0, lift = 0, glow = 0, flashing}: Figure): void {
	const {facing, distance} = host.ground;
	const kind = troop.citizen >= (host.firstStranger ?? Infinity) ? 'stranger' : troop.kind;
	const [x, y] = [slot.x + facing * Math.round(ahead), slot.y - Math.round(lift)];
	const colour = flashing ? PAINTS.W : mix(host.colour, PAINTS.M, glow > 0.5 ? 0.55 : 0);
	const options = {flip: facing < 0, paints: shaded('X', colour), tint: pose === 'fallen' ? DEAD : undefined};
	place(canvas, rankerPart(kind, pose, distance, host.hat), x, y, options);
	if (glow > 0 && distance === 'near') canvas.stand(POWER, x, y - 8 - Math.round(2 * glow));
	else if (glow > 0) canvas.dot(x, y - 6, figure(PAINTS.Y));
}
