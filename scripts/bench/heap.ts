import {setTimeout} from 'node:timers/promises';
import {MOST_MEMORY, ProbedGame, type Reading, USUAL_SIZE} from './probed-game.js';
import type {Row} from './row.js';

const FRAMES = 20_000;
/** Until then code is still being compiled and pictures cached. */
const WARM_UP_FRAMES = 4000;
const MOST_GROWTH = 2e6;

/** One war after another, each on a fresh seed, with the mouse moving. A full collection comes before each reading of the heap. */
export async function benchHeap(): Promise<Row[]> {
	const game = new ProbedGame(['clans', '--bot', 'best', '--speed', 'fast'], USUAL_SIZE, ['--expose-gc']);
	game.keepMouseMoving();
	const readingAfter = async (frames: number): Promise<Reading> => {
		for (;;) {
			await game.waitFor('Play again', 120_000);
			await setTimeout(1000);
			const reading = await game.reading();
			game.forgetOutput();
			game.press('r');
			await game.waitFor(screen => !screen.includes('Play again'));
			if (reading.frames >= frames) return reading;
		}
	};
	const from = await readingAfter(WARM_UP_FRAMES);
	const to = await readingAfter(from.frames + FRAMES);
	await game.close();
	const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
	return [
		{
			measure: 'Heap over 20,000 frames',
			target: `grows by under ${MOST_GROWTH / 1e6} MB`,
			measured: `${megabytes(from.heap)} to ${megabytes(to.heap)}; peak memory ${megabytes(to.peakMemory)}`,
			met: to.heap - from.heap < MOST_GROWTH && to.peakMemory < MOST_MEMORY,
		},
	];
}
