import {easeIn, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import type {Take} from './animation.js';

export const IRIS_TIME = 320;

/** A cut from one place to another: the dark closes on `from` until `shut`, and then opens from the middle. */
export function drawIris({canvas, marks, elapsed}: Take, shut: number, from = canvas.width / 2): void {
	const open = progress(Math.abs(elapsed - shut), 0, IRIS_TIME);
	if (open >= 1) return;
	const centre = {x: elapsed < shut ? from : canvas.width / 2, y: marks.ground - 8};
	const radius = (Math.hypot(canvas.width, canvas.height) * (open + easeIn(open))) / 2.4;
	canvas.clearAllButPixels();
	for (let y = 0; y < canvas.height; y++) {
		const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (y - centre.y) ** 2)));
		canvas.rect(0, y, centre.x - half, 1, PAINTS.k);
		canvas.rect(centre.x + half, y, canvas.width, 1, PAINTS.k);
	}
}
