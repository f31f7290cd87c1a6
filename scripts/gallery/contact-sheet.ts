import {canvasFor} from '../../source/stage/kit/scene.js';
import type {ScreenSize} from '../../source/terminal/layer.js';
import type {Look} from '../../source/terminal/look.js';
import {stillLines} from '../../source/terminal/still.js';
import type {Exhibit} from './exhibit.js';

/** Without a size, each exhibit has the least that it needs. */
export type Viewing = {readonly look: Look; readonly size?: ScreenSize | undefined};

export type Sheet = Viewing & {readonly frames: number; readonly across: number};

export function cellsFor({size: least}: Exhibit, {size}: Viewing): ScreenSize {
	return size ?? {columns: least.width, rows: Math.ceil(least.height / 2)};
}

function captionedFrame(exhibit: Exhibit, time: number, viewing: Viewing): string[] {
	const {columns, rows} = cellsFor(exhibit, viewing);
	const canvas = canvasFor(exhibit.size, columns, rows);
	exhibit.draw(canvas, time);
	const caption = exhibit.duration > 0 ? `${exhibit.name}, ${time} ms` : exhibit.name;
	return [caption.padEnd(columns).slice(0, columns), ...stillLines(canvas, viewing.look)];
}

/** Frames from the middles of equal parts of each exhibit, so many to a row. */
export function contactSheet(exhibits: readonly Exhibit[], sheet: Sheet): string[] {
	const frames = exhibits.flatMap(exhibit => {
		const count = exhibit.duration > 0 ? sheet.frames : 1;
		const times = Array.from({length: count}, (_, frame) => Math.round(((frame + 0.5) * exhibit.duration) / count));
		return times.map(time => captionedFrame(exhibit, time, sheet));
	});
	const lines: string[] = [];
	for (let first = 0; first < frames.length; first += sheet.across) {
		const row = frames.slice(first, first + sheet.across);
		for (let line = 0; row.some(frame => line < frame.length); line++) {
			lines.push(row.map(frame => frame[line] ?? ' '.repeat(frame[0]?.length ?? 0)).join(' '));
		}
	}
	return lines;
}
