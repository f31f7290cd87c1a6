import {setTimeout} from 'node:timers/promises';
import {itemAt} from '../../source/domain/lists.js';
import {USUAL_SIZE} from './probed-game.js';
import {percentile, type Row} from './row.js';
import {SCENES, withMouse} from './scenes.js';

const PRESSES = 60;
const MOST_MILLISECONDS = 35;
const SPEED_KEYS = [
	['-', '- slow'],
	['+', '- speed'],
] as const;

/** From writing a key to an emulated screen that shows its effect, while each scene plays and the mouse moves. */
export async function benchKeys(): Promise<Row[]> {
	const delays: {readonly name: string; readonly delay: number}[] = [];
	for (const scene of SCENES) {
		const game = await withMouse(scene).start(USUAL_SIZE);
		const times: number[] = [];
		await setTimeout(2000);
		for (let press = 0; press < PRESSES; press++) {
			const [key, effect] = itemAt(scene.keys ?? SPEED_KEYS, press % 2);
			const start = performance.now();
			game.press(key);
			await game.waitFor(effect);
			times.push(performance.now() - start);
			// Not a multiple of a frame, so that keys meet every part of one.
			await setTimeout(137);
		}
		await game.close();
		delays.push({name: scene.name, delay: percentile(times, 0.95)});
	}
	return [
		{
			measure: 'Key to screen at 120x40 with the mouse moving, 95th percentile',
			target: `under ${MOST_MILLISECONDS} ms`,
			measured: delays.map(({name, delay}) => `${name} ${delay.toFixed(0)} ms`).join('; '),
			met: delays.every(({delay}) => delay < MOST_MILLISECONDS),
		},
	];
}
