import {setFlagsFromString} from 'node:v8';

/** A V8 that did not know a flag would complain on the screen. */
const LATEST_NODE_TRIED = 26;

const FLAGS = [
	// Nearly all of our objects die within a frame, so more room for new ones only costs memory.
	'--semi-space-growth-factor=1',
	// A frame is many small functions, and compiling them into one another takes longer than it saves.
	'--max-inlined-bytecode-size-cumulative=150',
];

/** With no compiler between its quickest and its best, Node 20 spends a quarter of a scene's CPU in the best. */
const NODE_20_FLAGS = [
	// Much of the code is hot for one fight only, which is too short to repay compiling it.
	'--interrupt-budget=400000',
	'--no-turbo-loop-peeling',
	// So little survives a collection that waking other threads for it costs more than they do.
	'--no-parallel-scavenge',
];

/** V8 is tuned for throughput, and the full screen wants to be light. */
export function setV8Flags(): void {
	const node = Number.parseInt(process.versions.node, 10);
	if (node > LATEST_NODE_TRIED) return;
	for (const flag of node === 20 ? [...FLAGS, ...NODE_20_FLAGS] : FLAGS) setFlagsFromString(flag);
}
