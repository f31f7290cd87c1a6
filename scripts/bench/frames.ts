import {setTimeout} from 'node:timers/promises';
import {bestBy, itemAt} from '../../source/domain/lists.js';
import type {Size} from '../support/screen.js';
import {costAsInkRows} from './as-ink.js';
import {MOST_MEMORY, USUAL_SIZE} from './probed-game.js';
import type {Row} from './row.js';
import {type BenchScene, SCENES, withMouse} from './scenes.js';

const WARM_UP = 5000;
const MEASURED = 15_000;
const TRIALS = 3;
const SIZES: readonly Size[] = [
	{columns: 80, rows: 24},
	USUAL_SIZE,
	{columns: 200, rows: 60},
	{columns: 300, rows: 80},
];

/** The clock aims at exactly 60, so one late frame in a hundred is allowed. */
const LEAST_RATE = 59.4;
const LEAST_SAVING = 40;
const MOST_BYTES = 8000;

type Watched = Readonly<Record<'rate' | 'changedRate' | 'cpuPerFrame' | 'core' | 'bytes' | 'memory', number>> & {
	readonly scene: BenchScene;
	readonly output: string;
};

/** With the milliseconds of CPU that Ink takes for a frame of it, and how many times as much that is. */
type Compared = Watched & {readonly asInk: number; readonly saving: number};

/** Every scene is watched, and each must meet the targets. The busiest is watched again under the mouse. */
export async function benchFrames(): Promise<Row[]> {
	const compared = await compareWithInk();
	const all: Watched[] = [...compared];
	const worstIn = (measure: 'core' | 'bytes' | 'memory'): Watched => bestBy(all, watched => watched[measure]);
	const busiest = worstIn('core');
	const pointed = withMouse(busiest.scene);
	all.push(await watch(pointed, USUAL_SIZE));
	const [wordiest, largest] = [worstIn('bytes'), worstIn('memory')];

	const rates: Row[] = [];
	for (const size of SIZES) {
		const {rate, changedRate} = await watch(pointed, size);
		rates.push({
			measure: `Frames a second at ${size.columns}x${size.rows}`,
			target: '60',
			measured: `${rate.toFixed(1)}, of which ${changedRate.toFixed(1)} change a cell (${pointed.name})`,
			met: rate >= LEAST_RATE,
		});
	}
	const each = (measure: (watched: Watched) => string): string =>
		all.map(one => `${one.scene.name} ${measure(one)}`).join('; ');
	return [
		...rates,
		{
			measure: 'CPU a frame at 120x40, beside Ink <Text> rows',
			target: `at least ${LEAST_SAVING} times less`,
			measured: compared
				.map(
					({scene, cpuPerFrame, asInk, saving}) =>
						`${scene.name} ${saving.toFixed(0)} times (${cpuPerFrame.toFixed(2)} ms against ${asInk.toFixed(0)} ms)`,
				)
				.join('; '),
			met: compared.every(({saving}) => saving >= LEAST_SAVING),
		},
		{
			measure: 'Share of a core at 120x40',
			measured: each(({core}) => `${(100 * core).toFixed(1)}%`),
		},
		{
			measure: 'Output at 120x40, for each frame that changes a cell',
			target: `under ${MOST_BYTES / 1000} kB`,
			measured: each(({bytes}) => `${(bytes / 1000).toFixed(1)} kB`),
			met: wordiest.bytes < MOST_BYTES,
		},
		{
			measure: 'Peak memory at 120x40',
			target: `under ${MOST_MEMORY / 1e6} MB`,
			measured: each(({memory}) => `${(memory / 1e6).toFixed(0)} MB`),
			met: largest.memory < MOST_MEMORY,
		},
	];
}

/** Each scene's median trial. The machine's speed drifts, so Ink follows each trial at once, and the scenes take turns. */
async function compareWithInk(): Promise<Compared[]> {
	const trials: Compared[] = [];
	for (let trial = 0; trial < TRIALS; trial++) {
		for (const scene of SCENES) {
			const watched = await watch(scene, USUAL_SIZE);
			const asInk = await costAsInkRows(watched.output, USUAL_SIZE);
			trials.push({...watched, asInk, saving: asInk / watched.cpuPerFrame});
		}
	}
	return SCENES.map(scene => {
		const own = trials.filter(each => each.scene === scene).sort((one, other) => one.saving - other.saving);
		return itemAt(own, Math.floor(TRIALS / 2));
	});
}

async function watch(scene: BenchScene, size: Size): Promise<Watched> {
	const game = await scene.start(size);
	try {
		await setTimeout(WARM_UP);
		const from = await game.reading();
		await setTimeout(MEASURED);
		const to = await game.reading();
		if (/(Play|Watch) again/.test(game.text()))
			throw new Error(`The scene "${scene.name}" ended while it was measured.`);
		const [time, frames, changed, cpu] = [
			to.time - from.time,
			to.frames - from.frames,
			to.changed - from.changed,
			to.cpu - from.cpu,
		];
		return {
			scene,
			output: game.output(),
			rate: (1000 * frames) / time,
			changedRate: (1000 * changed) / time,
			cpuPerFrame: cpu / frames,
			core: cpu / time,
			bytes: (to.bytes - from.bytes) / changed,
			memory: to.peakMemory,
		};
	} finally {
		await game.close();
	}
}
