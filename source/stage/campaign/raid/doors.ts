import {MINIONS} from '../../../domain/campaign/content/foes.js';
import {RELICS} from '../../../domain/campaign/content/relics.js';
import {DOOR_IDS} from '../../../domain/campaign/raid.js';
import type {Door} from '../../../domain/campaign/shapes.js';
import {pastryOf} from '../../cast/cast.js';
import type {Canvas} from '../../kit/canvas.js';
import {clamp} from '../../kit/motion.js';
import {figure, mix, PAINTS} from '../../kit/palette.js';
import type {Target} from '../../kit/target.js';
import {drawPastry, type Take} from '../../knight/animation.js';
import {doorTooltip} from '../tooltips.js';

const ARCH = {half: 11, height: 20, shoulder: 7};

/** The middle of a door. The knight stands between the two. */
export function doorX({width}: Canvas, place: number): number {
	return Math.floor(width / 2) + (place === 0 ? -1 : 1) * Math.round(clamp(width * 0.3, 19, 30));
}

/** A gateway of biscuit bricks, which is gilded if a relic lies behind it, and lit from within while it is highlighted. */
function drawArch(canvas: Canvas, x: number, ground: number, gilded: boolean, lit: boolean): void {
	const [light, dark] = gilded ? [PAINTS.Y, PAINTS.y] : [PAINTS.T, PAINTS.N];
	for (let down = 0; down < ARCH.height; down++) {
		const curve = Math.max(0, 1 - (down + 0.7) / ARCH.shoulder);
		const half = Math.round(ARCH.half * Math.sqrt(1 - curve ** 2));
		const y = ground - ARCH.height + down;
		canvas.rect(x - half, y, 2 * half, 1, figure(down % 3 === 2 ? dark : light));
		const inner = down < 2 ? 0 : half - (down < 4 ? 3 : 2);
		canvas.rect(
			x - inner,
			y,
			2 * inner,
			1,
			mix(PAINTS.k, gilded ? PAINTS.y : PAINTS.v, Math.floor(down / 5) * 0.12 + (lit ? 0.4 : 0)),
		);
	}
}

function prizeOf({reward}: Door): string {
	return reward.relic ? RELICS[reward.relic].name : `${reward.gold} gold`;
}

/** `across` slides them along the road; they are captioned only when they are in place. */
export function drawDoors({canvas, marks, clock, highlighted}: Take, doors: readonly Door[], across = 0): void {
	for (const [place, door] of doors.entries()) {
		const x = doorX(canvas, place) + Math.round(across);
		const choice = DOOR_IDS[place];
		const lit = choice === highlighted;
		drawArch(canvas, x, marks.ground, door.reward.relic !== null, lit);
		drawPastry(canvas, pastryOf(door.kind), {x, y: marks.ground - 1}, clock + 230 * place, {flip: place === 0});
		if (across !== 0) continue;
		canvas.label(
			` ${MINIONS[door.kind].name} `,
			x,
			marks.ground - ARCH.height - 1,
			lit ? PAINTS.k : PAINTS.W,
			lit ? PAINTS.Y : PAINTS.k,
		);
		const target: Target = {choice, tooltip: () => doorTooltip(door)};
		canvas.markStanding({width: 2 * ARCH.half, height: ARCH.height + 4}, x, marks.ground + 2, target);
		canvas.label(` Lv ${door.level} · ${prizeOf(door)} `, x, marks.ground + 1, PAINTS.Y, PAINTS.k);
		// A relic's name can be wider than the arch.
		canvas.markLabel(target);
	}
}
