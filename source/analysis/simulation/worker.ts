// The entry of a worker thread, bundled on its own.

import {parentPort, workerData} from 'node:worker_threads';
import {playChunks} from './chunks.js';
import type {Assignment} from './workers.js';

const {job, counter} = workerData as Assignment;
for (const tally of playChunks(job, counter)) parentPort?.postMessage(tally);
