import {setFlagsFromString} from 'node:v8';

/** A V8 that did not know a flag would complain on the screen. */
const LATEST_NODE_TRIED = 26;

const FLAGS = [
	// Nearly all of our objects die within a frame, so more room for new ones only costs memory.
	'--semi-space-growth-factor=1',
	// A frame is many small functions, and compiling them into one another takes longer than it saves.
	'--max-inlined-bytecode-size-cumulative=150',
];

/** V8 is tuned for throughput, and the full screen wants to be light. */
export function setV8Flags(): void {
	if (Number.parseInt(process.versions.node, 10) > LATEST_NODE_TRIED) return;
	for (const flag of FLAGS) setFlagsFromString(flag);
}
