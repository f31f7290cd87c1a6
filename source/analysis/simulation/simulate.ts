import {availableParallelism} from 'node:os';
import {setImmediate} from 'node:timers/promises';
import type {GameName} from '../../domain/catalogue.js';
import type {Setup} from '../../domain/recording.js';
import {newChunkCounter, playChunks, type SimulationJob} from './chunks.js';
import type {Findings} from './experiment.js';
import {EXPERIMENTS, type FiguresOf} from './experiments.js';
import {merge, type RunCounts, runsIn} from './tally.js';
import {playInWorkers} from './workers.js';

export const MAX_RUNS = 10_000_000;

/** The pace is judged after this long, and threads are started only if enough is left to repay them. */
const TRIAL_MILLISECONDS = 250;
const LONG_MILLISECONDS = 1500;

export type SimulationRequest<Name extends GameName = GameName> = Setup<Name> & {
	/** `best` unless another is named. */
	readonly bot?: string;
	/** The game's `defaultRuns` unless given. */
	readonly runs?: number;
	/** Ends the simulation early, with a report of the runs that are done. */
	readonly signal?: AbortSignal;
	/** Called many times a second. */
	readonly onProgress?: (done: number, runs: number) => void;
	/** The bundle of worker.ts. Without it, everything runs in this thread. */
	readonly workerUrl?: URL;
	/** Starts this many threads at once, instead of one for each core when the run proves long. */
	readonly workers?: number;
};

/** Plain data, fit to print as JSON. `runs` counts those that were played. */
export type Report<Name extends GameName = GameName> = {
	readonly game: Name;
	readonly runs: number;
	readonly seed: string;
	readonly bot: string;
	readonly interrupted: boolean;
} & FiguresOf<Name> &
	Findings;

export async function simulate<Name extends GameName>(request: SimulationRequest<Name>): Promise<Report<Name>> {
	const {game, options, seed, bot = 'best', runs = EXPERIMENTS[game].defaultRuns} = request;
	if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS) {
		throw new RangeError(`A simulation needs 1 to ${MAX_RUNS} runs, not ${runs}.`);
	}
	const tally = await play({game, options, seed, bot, runs}, request);
	const done = runsIn(tally);
	return {game, runs: done, seed, bot, interrupted: done < runs, ...EXPERIMENTS[game].conclude(tally, options)};
}

async function play(
	job: SimulationJob,
	{signal, onProgress, workerUrl, workers}: SimulationRequest,
): Promise<RunCounts> {
	const tally: RunCounts = new Map();
	let done = 0;
	const onTally = (more: RunCounts): void => {
		merge(tally, more);
		done += runsIn(more);
		onProgress?.(done, job.runs);
	};
	const counter = newChunkCounter();
	const chunks = playChunks(job, counter);
	const size = workers ?? availableParallelism();
	const start = performance.now();
	while (done < job.runs && !signal?.aborted) {
		if (workerUrl && (workers ?? (size > 1 && provesLong(performance.now() - start, done / job.runs)))) {
			await playInWorkers({job, counter}, {url: workerUrl, size, signal, onTally});
			break;
		}
		const next = chunks.next();
		if (!next.done) onTally(next.value);
		// Lets a signal be heard.
		await setImmediate();
	}
	return tally;
}

function provesLong(elapsed: number, shareDone: number): boolean {
	return elapsed > TRIAL_MILLISECONDS && elapsed / shareDone - elapsed > LONG_MILLISECONDS;
}
