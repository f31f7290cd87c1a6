// The speed of `crumbfall simulate`, measured on the bundled worker that the game itself runs.

import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {simulate} from '../../source/analysis/simulation/simulate.js';
import {type GameName, RULES} from '../../source/domain/catalogue.js';
import {SeededDice} from '../../source/domain/dice.js';
import {cpuMilliseconds} from '../support/cpu.js';
import {bareWar} from './bare-war.js';
import type {Row} from './row.js';

const LEAST_SHARE_OF_BARE = 0.5;
const LEAST_BATTLES_A_SECOND = 40_000;

const WARS = 400_000;
const BATTLES = 80_000;
const WARM_UP_RUNS = 10_000;
/** The best trial counts, since other work on the machine can only slow one down. */
const TRIALS = 4;

export async function benchSimulation(): Promise<Row[]> {
	const workerUrl = bundledWorker();
	let [bare, wars, battles] = [0, 0, 0];
	for (let trial = 0; trial < TRIALS; trial++) {
		bare = Math.max(bare, WARS / (await cpuSeconds(fightBareWars)));
		wars = Math.max(wars, await simulatedPace('clans', WARS, workerUrl));
		battles = Math.max(battles, await simulatedPace('arena', BATTLES, workerUrl));
	}
	return [
		{
			measure: 'Default clan war, beside a bare loop of the same rules',
			target: `at least ${LEAST_SHARE_OF_BARE} of its speed`,
			measured: `${(wars / bare).toFixed(2)} (${whole(wars)} against ${whole(bare)} wars a second)`,
			met: wars / bare >= LEAST_SHARE_OF_BARE,
		},
		{
			measure: 'Arena battles a second on one core',
			target: `at least ${whole(LEAST_BATTLES_A_SECOND)}`,
			measured: whole(battles),
			met: battles >= LEAST_BATTLES_A_SECOND,
		},
	];
}

function bundledWorker(): URL {
	const script = fileURLToPath(new URL('../bundle.js', import.meta.url));
	const folder = execFileSync(process.execPath, [script], {encoding: 'utf8'}).trim();
	return pathToFileURL(join(folder, 'worker.js'));
}

async function cpuSeconds(work: () => unknown): Promise<number> {
	const start = cpuMilliseconds();
	await work();
	return (cpuMilliseconds() - start) / 1000;
}

function fightBareWars(): void {
	const dice = new SeededDice('bench');
	for (let war = 0; war < WARS; war++) bareWar(dice);
}

/** Runs a second in one worker, once it has started and warmed up, as the bare loop has. */
async function simulatedPace(game: GameName, runs: number, workerUrl: URL): Promise<number> {
	const request = {game, seed: 'bench', options: RULES[game].defaults, workerUrl, workers: 1};
	const warmUp = await cpuSeconds(() => simulate({...request, runs: WARM_UP_RUNS}));
	return runs / ((await cpuSeconds(() => simulate({...request, runs: WARM_UP_RUNS + runs}))) - warmUp);
}

function whole(value: number): string {
	return Math.round(value).toLocaleString('en-GB');
}
