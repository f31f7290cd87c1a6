// Sends seeded random keys, pastes, resizes and signals to the real game; docs/terminal.md says what is checked.
import {parseArgs} from 'node:util';
import {freshSeed} from '../../source/domain/seed.js';
import {makeTemporaryFolder, removeFolder} from '../support/environment.js';
import {soak} from './soak.js';

const USAGE = 'Usage: npm run soak -- [--seed WORD] [--inputs COUNT]';

function readFlags(): {seed: string; inputs: number} {
	const options = {seed: {type: 'string', default: freshSeed()}, inputs: {type: 'string', default: '10000'}} as const;
	const {seed, inputs} = parseArgs({options}).values;
	if (!/^[1-9]\d*$/.test(inputs) || !/^[\w-]+$/.test(seed)) throw new Error(USAGE);
	return {seed, inputs: Number(inputs)};
}

async function main(): Promise<void> {
	const {seed, inputs} = readFlags();
	const home = makeTemporaryFolder();
	console.log(`Seed ${seed}. The home, which is kept after a failure, is ${home}`);
	const tally = await soak({
		seed,
		inputs,
		home,
		afterEachRun: ({runs, total}) => console.log(`Run ${runs}: ${total} of ${inputs} inputs`),
	});
	removeFolder(home);
	console.log(`No faults. ${tally.toString()}`);
}

await main().catch((error: unknown) => {
	console.error(error instanceof Error ? error.message : error);
	process.exitCode = 1;
});
