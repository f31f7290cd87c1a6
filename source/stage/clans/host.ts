// A host is a clan as it stands on the stage.

import type {ClanState} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import {mix, PAINTS} from '../kit/palette.js';
import {place, shaded} from '../kit/puppet.js';
import {drawBanner} from './banner.js';
import type {Drill} from './drill.js';
import {footOf, type Ground, roomOn, type Slot, slotsFor, type Troop, troopsOf} from './formation.js';
import {type Hat, troopPart} from './troop-art.js';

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
	readonly tint?: SpriteOptions['tint'];
};

const TALLEST_BANNER = 22;
const DEAD = {colour: PAINTS.k, amount: 0.3};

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

/** `ahead` is how far the host is from where it belongs, as it marches. */
export function drawStandard(canvas: Canvas, host: Host, toppled: number, ahead: number, clock: number): void {
	const {place, colour, ground, slots} = host;
	const crowded = ground.depth < 4;
	const rear = itemAt(slots, slots.length - 1).x;
	const x = rear + ground.facing * (ahead - (crowded ? 4 : 2));
	const y = footOf(canvas) - (crowded ? 2 : 5);
	const lowered = crowded && place % 2 === 1 ? Math.min(6, y - 13) : 0;
	const height = Math.min(TALLEST_BANNER, y) - Math.max(0, lowered);
	const options = {flip: ground.facing < 0, paints: shaded('X', colour)};
	drawBanner(canvas, {place, foot: {x: Math.round(x), y}, height, toppled}, clock, options);
}

/** The fallen first, and then from the far rank to the near one. */
export function drawFigures(canvas: Canvas, figures: readonly Figure[]): void {
	const nearness = ({pose, slot}: Figure): number => slot.y - (pose === 'fallen' ? canvas.height : 0);
	for (const figure of figures.toSorted((one, other) => nearness(one) - nearness(other))) {
		const {host, troop, slot, pose, ahead = 0, lift = 0, glow = 0} = figure;
		const kind = troop.citizen >= (host.firstStranger ?? Infinity) ? 'stranger' : troop.kind;
		const rim = glow > 0.3 ? mix(PAINTS.y, PAINTS.Y, Math.round(glow)) : PAINTS.k;
		place(
			canvas,
			troopPart(kind, pose, host.hat),
			slot.x + host.ground.facing * Math.round(ahead),
			slot.y - Math.round(lift),
			{
				flip: host.ground.facing < 0,
				paints: {...shaded('X', host.colour), e: PAINTS.k, k: rim},
				tint: pose === 'fallen' ? DEAD : figure.tint,
			},
		);
	}
}
