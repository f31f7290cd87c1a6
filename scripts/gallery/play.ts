import {setTimeout as pause} from 'node:timers/promises';
import type {Canvas} from '../../source/stage/kit/canvas.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {stillLines} from '../../source/terminal/still.js';
import {cellsFor, type Viewing} from './contact-sheet.js';
import type {Exhibit} from './exhibit.js';

const FRAME_TIME = 1000 / 30;
const HOLD_TIME = 500;

/** Plays an exhibit below the cursor and leaves its last frame there. It sets no mode, so Ctrl-C has none to undo. */
export async function play(exhibit: Exhibit, viewing: Viewing, speed: number): Promise<void> {
	const wanted = cellsFor(exhibit, viewing);
	const columns = Math.min(wanted.columns, process.stdout.columns);
	// An animation is drawn over itself, so it must fit the window; a still may scroll.
	const rows = exhibit.duration > 0 ? Math.max(1, Math.min(wanted.rows, process.stdout.rows - 2)) : wanted.rows;
	const start = performance.now();
	let canvas: Canvas | undefined;
	let time: number;
	process.stdout.write(`${exhibit.name}\n`);
	do {
		const rewind = canvas ? `\u001B[${rows}A` : '';
		time = Math.min(exhibit.duration, (performance.now() - start) * speed);
		canvas = canvasFor(exhibit.size, columns, rows, canvas);
		exhibit.draw(canvas, time);
		process.stdout.write(`${rewind}${stillLines(canvas, viewing.look).join('\n')}\n`);
		await pause(FRAME_TIME);
	} while (time < exhibit.duration);
	await pause(HOLD_TIME);
}
