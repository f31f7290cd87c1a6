import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {noise} from '../kit/motion.js';
import {PAINTS, speck} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';

const FLICKER_TIME = 140;
const LOGS = sprite('.nNNnTNn. sNnn.nNNs');
const FLAMES = [
	sprite('...R... ...O... ..ROR.. ..OYO.R .ROYOR. .OYMYO. ROYMYOR'),
	sprite('....R.. .R..O.. ...OOR. ..OYO.. .OOYYO. ROYMYO. .OYMYOR'),
	sprite('..R.... ..OR... ..OO.R. .ROYO.. .OYYOR. .OYMYOR ROYMMO.'),
];

/** `strength` runs from 0, for nothing at all, to 1. */
export function drawCampFire(canvas: Canvas, {x, y}: Point, clock: number, strength: number): void {
	const flame = FLAMES[Math.floor(clock / FLICKER_TIME) % FLAMES.length];
	if (strength <= 0 || !flame) return;
	for (const radius of [14, 9]) canvas.ellipse(x, y - 2, radius * strength, 0.7 * radius * strength, PAINTS.O, 0.11);
	canvas.stand(flame, x, y - 1, {height: flame.height * strength});
	canvas.stand(LOGS, x, y + 1);
	for (let ember = 0; ember < Math.floor(3 * strength); ember++) {
		const cycle = clock / 1300 + ember / 3;
		const drift = (noise(Math.floor(cycle), ember) - 0.3) * 8 * (cycle % 1);
		canvas.grain(x + drift, y - 7 - 9 * (cycle % 1), speck(cycle % 1 < 0.5 ? PAINTS.Y : PAINTS.o));
	}
}
