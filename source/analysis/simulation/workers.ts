import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import type {ChunkCounter, SimulationJob} from './chunks.js';
import type {RunCounts} from './tally.js';

export type Assignment = {readonly job: SimulationJob; readonly counter: ChunkCounter};

type WorkerOptions = {
	readonly url: URL;
	readonly size: number;
	readonly signal: AbortSignal | undefined;
	readonly onTally: (tally: RunCounts) => void;
};

/** Has worker threads play the chunks that are left. However it ends, none of them is left running. */
export async function playInWorkers(
	assignment: Assignment,
	{url, size, signal, onTally}: WorkerOptions,
): Promise<void> {
	const workers = Array.from({length: size}, () => new Worker(url, {workerData: assignment}).on('message', onTally));
	const dismiss = (): Promise<unknown> => Promise.all(workers.map(worker => worker.terminate()));
	// One listener serves them all: Node warns of a leak at the eleventh on a signal.
	const onAbort = (): void => void dismiss();
	signal?.addEventListener('abort', onAbort);
	try {
		await Promise.all(workers.map(worker => once(worker, 'exit')));
	} finally {
		signal?.removeEventListener('abort', onAbort);
		await dismiss();
	}
}
