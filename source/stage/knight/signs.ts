// What the player reads off the stage: the foe's intent and the knight's stored power.

import {type MoveId, MOVES} from '../../domain/campaign/content/moves.js';
import type {Intent} from '../../domain/campaign/shapes.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {drawRising} from '../kit/glint.js';
import {figure, PAINTS} from '../kit/palette.js';
import {outlined, type Sprite, sprite} from '../kit/sprite.js';
import type {Target} from '../kit/target.js';
import {above, type Take} from './animation.js';
import type {Pastry} from './pastry.js';

const icon = (art: string): Sprite => outlined(sprite(art));

/** Each has its own shape, so that none depends on colour. */
export const MOVE_ICONS: Readonly<Record<MoveId, Sprite>> = {
	hit: icon('....W ...W. Y.W.. .Y... y.Y..'),
	smash: icon('WSSSs SSSss ssssd ..N.. ..N..'),
	pierce: icon('..W.... .WW...R WWWTTTR .SS...R ..S....'),
	drain: icon('..R.. .RRR. RWRRr RRRRr .Rrr.'),
	explode: icon('O.Y.O .YWY. YWWWY .YWY. O.Y.O'),
	bristle: icon('W..W..W W..W..W Y.YYy.y YYYYyyy'),
	heal: icon('..G.. ..G.. GGWGG ..G.. ..G..'),
	rise: icon('..Y.. .YYO. YYYOO ..O.. ..O..'),
	soak: icon('..C.. ..C.. CCCBB .CBB. ..B..'),
	curl: icon('WSSSs SBBbs SBbbs .Sbs. ..s..'),
	run: icon('Y..Y.. .Y..Y. ..Y..Y .y..y. y..y..'),
	wait: icon('SSSSS .MMM. ..M.. .s.s. SSSSS'),
};

const SPIKES = 9;

/** The words and the icon, side by side, centred on a point. */
export function drawIntent(canvas: Canvas, {move, amount}: Intent, {x, y}: Point, target: Target = {}): void {
	const {label, hurts} = MOVES[move];
	const text = amount > 0 ? ` ${label} ${amount} ` : ` ${label} `;
	const art = MOVE_ICONS[move];
	const textWidth = text.length / canvas.scale;
	const left = Math.floor(Math.min(x - (art.width + textWidth) / 2, canvas.width - art.width - textWidth));
	const top = Math.max(0, y - 3);
	canvas.sprite(art, left + Math.round(textWidth), top);
	canvas.label(text, left + textWidth / 2, top + 3, PAINTS.W, hurts || move === 'bristle' ? PAINTS.r : PAINTS.d);
	canvas.mark(left, top, textWidth + art.width, art.height, target);
}

export function drawStoredPower(take: Take, stored: number, target: Target = {}): void {
	if (stored === 0) return;
	const {x, y} = above(take, 'knight', 20);
	drawRising(take.canvas, above(take, 'knight', 1), take.clock, PAINTS.C, Math.min(8, 2 + stored), 22);
	take.canvas.label(` ${stored} stored `, x, y, PAINTS.W, PAINTS.b);
	take.canvas.markLabel(target);
}

/** A fan of spikes from behind a foe. They start `gap` from its skin, so that they can also be shot. */
export function drawSpikes(take: Take, foe: Pastry, gap = 0): void {
	const {x, y} = above(take, 'foe', foe.height / 2 - 1);
	for (let spike = 0; spike < SPIKES; spike++) {
		const angle = (Math.PI * spike) / (SPIKES - 1);
		for (const [out, colour] of [PAINTS.y, PAINTS.y, PAINTS.Y, PAINTS.Y, PAINTS.W].entries()) {
			const [across, up] = [
				(foe.width / 2 + gap + out) * Math.cos(angle),
				(foe.height / 2 - 1 + gap + out) * Math.sin(angle),
			];
			take.canvas.dot(Math.round(x + across), Math.round(y - up), figure(colour));
		}
	}
}
