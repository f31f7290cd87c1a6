import {LAUNCHER} from '../support/environment.js';
import {END_OF_FRAME} from '../support/screen.js';
import {Terminal} from '../support/terminal.js';
import {BENCH_ENV} from './probed-game.js';
import {percentile, type Row} from './row.js';

const STARTS = 15;
const MOST_TIMES_NODE = 6;

const highlighted = (screen: string): string | undefined => /❯[\w ]+/.exec(screen)?.[0];

export async function benchStart(): Promise<Row[]> {
	const [bare, first, menu]: [number[], number[], number[]] = [[], [], []];
	for (let start = 0; start < STARTS; start++) {
		const nodeBegan = performance.now();
		const node = new Terminal(process.execPath, ['-e', '0'], {env: BENCH_ENV});
		await node.exited();
		bare.push(performance.now() - nodeBegan);
		await node.close();

		const began = performance.now();
		const game = new Terminal(process.execPath, [LAUNCHER], {env: BENCH_ENV});
		await new Promise<void>(resolve => game.onOutput(() => game.output().includes(END_OF_FRAME) && resolve()));
		first.push(performance.now() - began);
		await game.waitFor('enter confirm');
		const before = highlighted(game.text());
		game.press('down');
		await game.waitFor(screen => highlighted(screen) !== before);
		menu.push(performance.now() - began);
		await game.close();
	}
	const median = (times: readonly number[]): number => percentile(times, 0.5);
	const ratio = median(menu) / median(bare);
	const times = `${median(menu).toFixed(0)} ms against ${median(bare).toFixed(0)} ms; the title art is up at ${median(first).toFixed(0)} ms`;
	return [
		{
			measure: 'Start until the menu takes a key, beside node -e 0',
			target: `at most ${MOST_TIMES_NODE} times`,
			measured: `${ratio.toFixed(1)} times (${times})`,
			met: ratio <= MOST_TIMES_NODE,
		},
	];
}
