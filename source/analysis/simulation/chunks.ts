// Runs are played in fixed chunks, each with dice of its own, so it cannot matter who plays which, or when.

import type {GameName} from '../../domain/catalogue.js';
import {SeededDice} from '../../domain/dice.js';
import type {Setup} from '../../domain/recording.js';
import {botNamed} from '../bots.js';
import {EXPERIMENTS} from './experiments.js';
import {record, type RunCounts} from './tally.js';

export type SimulationJob<Name extends GameName = GameName> = Setup<Name> & {
	readonly bot: string;
	readonly runs: number;
};

/** The number of the next chunk, in memory that threads share. */
export type ChunkCounter = Int32Array;

export function newChunkCounter(): ChunkCounter {
	return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** Plays chunks that nobody else has taken, until none is left. */
export function* playChunks<Name extends GameName>(
	job: SimulationJob<Name>,
	counter: ChunkCounter,
): Generator<RunCounts> {
	const size = EXPERIMENTS[job.game].runsPerChunk(job.options);
	for (let chunk = Atomics.add(counter, 0, 1); chunk * size < job.runs; chunk = Atomics.add(counter, 0, 1)) {
		yield playChunk(job, chunk, Math.min(size, job.runs - chunk * size));
	}
}

function playChunk<Name extends GameName>(job: SimulationJob<Name>, chunk: number, runs: number): RunCounts {
	const experiment = EXPERIMENTS[job.game];
	const dice = new SeededDice(`${job.seed} game ${chunk}`);
	const contestant = {bot: botNamed(job.game, job.bot), dice: new SeededDice(`${job.seed} bot ${chunk}`)};
	const tally: RunCounts = new Map();
	for (let run = 0; run < runs; run++) record(tally, experiment.run(job.options, dice, contestant));
	return tally;
}
