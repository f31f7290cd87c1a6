import type {Canvas} from './canvas.js';
import {burst, floatText, type Point} from './effects.js';
import {PAINTS} from './palette.js';

/** Gold that changes hands: `amount` is negative when it is spent. */
export function drawPurse(canvas: Canvas, amount: number, at: Point, age: number): void {
	if (amount === 0) return;
	const count = Math.min(16, Math.abs(amount));
	burst(canvas, at, age, {colours: [PAINTS.Y, PAINTS.y, PAINTS.M], count, seed: amount, speed: 20, life: 500});
	floatText(canvas, `${amount > 0 ? '+' : ''}${amount} gold`, 'gold', at, age);
}
