import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {playerEnvironment} from '../support/environment.js';
import {END_OF_FRAME, Screen, type Size} from '../support/screen.js';

type Cell = ReturnType<Screen['cells']>[number][number];

const FRAMES = 130;

/** What the last frames of this output cost when Ink draws them, in milliseconds of CPU each. */
export async function costAsInkRows(output: string, size: Size): Promise<number> {
	const changes = output.split(END_OF_FRAME).slice(0, -1);
	const screen = new Screen(size);
	await screen.write(changes.slice(0, -FRAMES).join(END_OF_FRAME));
	const frames: string[][] = [];
	for (const change of changes.slice(-FRAMES)) {
		await screen.write(change + END_OF_FRAME);
		frames.push(screen.cells().map(rowOf));
	}
	const script = fileURLToPath(new URL('ink-rows.ts', import.meta.url));
	const env = playerEnvironment({NODE_ENV: 'production', FORCE_COLOR: '3'});
	const input = JSON.stringify({columns: size.columns, frames});
	return Number(execFileSync(process.execPath, ['--import', 'tsx', script], {env, input, encoding: 'utf8'}));
}

/** A colour is set only where it changes, which is the cheapest form for Ink. */
function rowOf(cells: readonly Cell[]): string {
	const pieces = cells.map(({text, foreground, background}, column) => {
		const left = cells[column - 1];
		const ink = left?.foreground === foreground ? '' : codeOf(38, foreground);
		return ink + (left?.background === background ? '' : codeOf(48, background)) + text;
	});
	return `${pieces.join('')}\u001B[39m\u001B[49m`;
}

function codeOf(layer: number, colour: Cell['foreground']): string {
	if (typeof colour !== 'string') return `\u001B[${layer + 1}m`;
	return `\u001B[${layer};2;${Buffer.from(colour.slice(1), 'hex').join(';')}m`;
}
