// The Singularity, as it rises behind the mountains and peers over the menu.

import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {noise, wave} from '../kit/motion.js';
import {faint, figure, mix, PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';

const FLESH = 0x211636;
const RIM = 0x8a4490;
/** Dark enough to be a hole on a terminal without colour. */
const PUPIL = 0x641028;
const EYE = sprite(`
	YMMYY....
	OYMMMMYO.
	.OYMMMMYO
	..OOYYYO.`);
const FANGS = sprite(`
	MO.....................OM
	.MMO.................OMM.
	.OMkMMOkOOkOOOkOOkOMMkMO.
	..OkkMMkkMkkMkkMkkMMkkO..
	...OOkMOkkOkkkOkkOMkOO...
	.....OOOOMOOMOOMOOOO.....`);
const BLINK = {every: 4700, lasts: 160};

export function paintHalo(canvas: Canvas, {x, y}: Point, radius: number): void {
	canvas.ellipse(x, y + 3, radius * 1.35, radius * 1.1, PAINTS.p, 0.2);
}

/** It is placed by the point between its eyes. */
export function paintLooming(canvas: Canvas, {x, y}: Point, radius: number): void {
	for (let down = 0; down < canvas.height - y; down++) {
		const half = Math.round(radius * 0.92 - down / 5);
		canvas.rect(x - half, y + radius * 0.35 + down, 2 * half, 1, mix(FLESH, PAINTS.k, 0.4));
		for (let pleat = -3; pleat <= 3; pleat++)
			canvas.dot(x + Math.round((pleat * half) / 3.3), Math.round(y + radius * 0.35) + down, RIM, 0.25);
	}
	for (const [tier, size] of [0.28, 0.52, 0.78, 1].entries()) {
		const centre = Math.round(y + radius * (0.12 - 0.26 * (3 - tier)));
		const [wide, tall] = [radius * size, radius * (0.16 + 0.2 * size)];
		canvas.ellipse(x, centre - 1, wide + 1, tall, faint(RIM));
		canvas.ellipse(x, centre, wide, tall, FLESH);
	}
	for (let sprinkle = 0; sprinkle < radius; sprinkle++) {
		const [across, down] = [(noise(sprinkle, 1) - 0.5) * radius * 1.6, (noise(sprinkle, 2) - 0.3) * radius * 0.4];
		if (Math.abs(across) > FANGS.width / 2 + 1)
			canvas.dot(Math.round(x + across), Math.round(y + down), sprinkle % 2 === 0 ? PAINTS.C : PAINTS.P, 0.3);
	}
	canvas.stand(FANGS, x, y + 12);
}

export function drawLoomingEyes(canvas: Canvas, {x, y}: Point, clock: number): void {
	const shut = clock % BLINK.every > BLINK.every - BLINK.lasts;
	const glance = Math.round(1.4 * wave(clock, 9000));
	for (const side of [-1, 1]) {
		const middle = x + 8 * side - (side < 0 ? 1 : 0);
		canvas.stand(EYE, middle, y + 3, {flip: side > 0, height: shut ? 1 : EYE.height});
		if (!shut) canvas.rect(middle + glance, y, 1, 2, figure(PUPIL));
	}
}
