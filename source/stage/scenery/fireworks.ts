import type {Canvas} from '../kit/canvas.js';
import {easeOut, noise} from '../kit/motion.js';
import {figure, PAINTS, speck} from '../kit/palette.js';

/** Rockets that burst in the upper sky, for as long as they are drawn. */
export function drawFireworks(canvas: Canvas, ground: number, clock: number): void {
	for (const [rocket, colour] of [PAINTS.Y, PAINTS.P, PAINTS.C].entries()) {
		const cycle = clock / 1700 + rocket / 3;
		const [round, age] = [Math.floor(cycle), cycle % 1];
		const x = Math.round(canvas.width * (0.08 + 0.84 * noise(round, rocket)));
		const y = Math.round(ground * (0.15 + 0.25 * noise(round, rocket + 3)));
		const radius = (3 + ground / 7) * easeOut(age);
		for (let ray = 0; ray < 12 && age < 0.85; ray++) {
			const [across, down] = [Math.cos((ray * Math.PI) / 6), Math.sin((ray * Math.PI) / 6)];
			const droop = 3 * age ** 2;
			canvas.grain(
				x + Math.round(radius * across),
				y + Math.round(radius * down + droop),
				speck(colour),
				age < 0.6 ? 1 : 0.5,
			);
			if (age < 0.5 && ray % 2 === 0)
				canvas.grain(x + Math.round(0.55 * radius * across), y + Math.round(0.55 * radius * down), speck(PAINTS.W));
		}
	}
}

/** What is left of the Singularity, coming down for as long as it is drawn. */
export function drawCrumbfall(canvas: Canvas, ground: number, clock: number): void {
	const colours = [PAINTS.T, PAINTS.P, PAINTS.M, PAINTS.C];
	for (let crumb = 0; crumb < canvas.width / 4; crumb++) {
		const cycle = clock / (2600 + 1500 * noise(crumb, 1)) + noise(crumb, 2);
		const x = Math.floor(canvas.width * noise(crumb, Math.floor(cycle)));
		canvas.dot(x, Math.floor((cycle % 1) * ground), figure(colours[crumb % colours.length] ?? PAINTS.T));
	}
}
