// The speed of `crumbfall simulate`, measured on the bundled worker that the game itself runs.

import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {simulate} from '../../source/analysis/simulation/simulate.js';
import {type GameName, RULES} from '../../source/domain/catalogue.js';
import {SeededDice} from '../../source/domain/dice.js';
import {cpuMilliseconds} from '../support/cpu.js';
import {bareWar} from './bare-war.js';
import {percentile, type Row} from './row.js';

const LEAST_SHARE_OF_BARE = 0.7;
const LEAST_BATTLES_A_SECOND = 40_000;

const LEAST_RUNS_A_SECOND = {greedy: 50, best: 1};

const WARS = 200_000;
const BATTLES = 40_000;
const WARM_UP_RUNS = 20_000;
const UPRISINGS = {greedy: 600, best: 12};
const UPRISING_TRIALS = 3;
/** Each trial runs the bare loop and the game in turn, so that both meet the machine in the same mood. */
const TRIALS = 9;

export async function benchSimulation(): Promise<Row[]> {
	const workerUrl = bundledWorker();
	await cpuSeconds(fightBareWars);
	const trials: Record<'bare' | 'wars' | 'battles', number>[] = [];
	while (trials.length < TRIALS) {
		trials.push({
			bare: WARS / (await cpuSeconds(fightBareWars)),
			wars: await simulatedPace('clans', WARS, workerUrl),
			battles: await simulatedPace('arena', BATTLES, workerUrl),
		});
	}
	const shares = trials.map(({wars, bare}) => wars / bare);
	const [least, share, most] = [Math.min(...shares), percentile(shares, 0.5), Math.max(...shares)];
	const median = (pace: keyof (typeof trials)[number]): number =>
		percentile(
			trials.map(trial => trial[pace]),
			0.5,
		);
	return [
		{
			measure: 'Default clan war, beside a bare loop of the same rules',
			target: `at least ${LEAST_SHARE_OF_BARE} of its speed`,
			measured: `${share.toFixed(2)}, from ${least.toFixed(2)} to ${most.toFixed(2)} (${whole(median('wars'))} against ${whole(median('bare'))} wars a second)`,
			met: share >= LEAST_SHARE_OF_BARE,
		},
		{
			measure: 'Arena battles a second on one core',
			target: `at least ${whole(LEAST_BATTLES_A_SECOND)}`,
			measured: whole(median('battles')),
			met: median('battles') >= LEAST_BATTLES_A_SECOND,
		},
		await benchUprising('greedy', workerUrl),
		await benchUprising('best', workerUrl),
	];
}

async function benchUprising(bot: keyof typeof UPRISINGS, workerUrl: URL): Promise<Row> {
	const runs = UPRISINGS[bot];
	const paces: number[] = [];
	while (paces.length < UPRISING_TRIALS)
		paces.push(await simulatedPace('uprising', runs, workerUrl, {bot, warmUp: runs / 2}));
	const pace = percentile(paces, 0.5);
	return {
		measure: `Runs of the Uprising a second by ${bot}, on one core`,
		target: `at least ${LEAST_RUNS_A_SECOND[bot]}`,
		measured: pace.toFixed(1),
		met: pace >= LEAST_RUNS_A_SECOND[bot],
	};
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
async function simulatedPace(
	game: GameName,
	runs: number,
	workerUrl: URL,
	{bot = 'best', warmUp = WARM_UP_RUNS} = {},
): Promise<number> {
	const request = {game, bot, seed: 'bench', options: RULES[game].defaults, workerUrl, workers: 1};
	const warming = await cpuSeconds(() => simulate({...request, runs: warmUp}));
	return runs / ((await cpuSeconds(() => simulate({...request, runs: warmUp + runs}))) - warming);
}

function whole(value: number): string {
	return Math.round(value).toLocaleString('en-GB');
}
