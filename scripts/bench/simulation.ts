// The speed of `crumbfall simulate`, measured on the bundled worker that the game itself runs.

import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {simulate} from '../../source/analysis/simulation/simulate.js';
import {type GameName, RULES} from '../../source/domain/catalogue.js';
import {SeededDice} from '../../source/domain/dice.js';
import {bareWar} from './bare-war.js';

type Row = {readonly measure: string; readonly target: string; readonly measured: string; readonly met: boolean};

const LEAST_SHARE_OF_BARE = 0.5;
const LEAST_BATTLES_A_SECOND = 40_000;

const WARS = 500_000;
const BATTLES = 150_000;
/** The clock is read this many times a run, and the best stretch counts: other work can only slow one down. */
const STRETCHES = 25;
const TRIALS = 3;

export async function benchSimulation(workerUrl: URL = bundledWorker()): Promise<Row[]> {
	let [bare, wars] = [0, 0];
	for (let trial = 0; trial < TRIALS; trial++) {
		bare = Math.max(bare, barePace());
		wars = Math.max(wars, await simulatedPace('clans', WARS, workerUrl));
	}
	const battles = await simulatedPace('arena', BATTLES, workerUrl);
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

/** Runs a second of this process's CPU time, in the best stretch. */
class Pace {
	best = 0;
	readonly #stretch: number;
	#done = 0;
	#usage = process.cpuUsage();

	constructor(runs: number) {
		this.#stretch = runs / STRETCHES;
	}

	note(done: number): void {
		if (done - this.#done < this.#stretch) return;
		const {user, system} = process.cpuUsage(this.#usage);
		this.best = Math.max(this.best, (done - this.#done) / ((user + system) / 1e6));
		this.#done = done;
		this.#usage = process.cpuUsage();
	}
}

function barePace(): number {
	const dice = new SeededDice('bench');
	const pace = new Pace(WARS);
	for (let done = 1; done <= WARS; done++) {
		bareWar(dice);
		pace.note(done);
	}
	return pace.best;
}

async function simulatedPace(game: GameName, runs: number, workerUrl: URL): Promise<number> {
	const pace = new Pace(runs);
	const onProgress = (done: number): void => pace.note(done);
	await simulate({game, seed: 'bench', options: RULES[game].defaults, runs, workerUrl, workers: 1, onProgress});
	return pace.best;
}

function whole(value: number): string {
	return Math.round(value).toLocaleString('en-GB');
}
