import {readFileSync} from 'node:fs';
import {codeOf, quietly} from './problems.js';

export function isRunning(pid: number): boolean {
	try {
		// Signal 0 only asks.
		process.kill(pid, 0);
		// A killed process answers until its parent collects it, which in a container may be never.
		return statusOf(pid)?.state !== 'Z';
	} catch (error) {
		return codeOf(error) === 'EPERM';
	}
}

/** Only Linux tells. The moment at which a process started sets it apart from a later one with its id. */
export function statusOf(pid: number): {readonly state?: string; readonly started?: string} | undefined {
	const fields = quietly(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
		?.replace(/^.*\) /s, '')
		.split(' ');
	return fields && {state: fields[0], started: fields[19]};
}
