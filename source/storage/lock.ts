import {randomUUID} from 'node:crypto';
import {mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname} from 'node:path';
import * as z from 'zod';
import {checked, readStored, textOf} from './format.js';
import {codeOf, quietly} from './problems.js';

/** Where a process id may have been reused, or is of another machine, a lock lapses this long after the last choice. */
export const LAPSE_MS = 30 * 60_000;

const holderShape = z.object({
	pid: z.int32().min(1),
	host: z.string(),
	started: z.string().optional(),
	token: z.string(),
});
const tokensHeldHere = new Set<string>();

/** The right to write one game's save. Two copies may both clear a stale lock, so `renew` it before each write. */
export class Lock {
	readonly #path: string;
	readonly #token = randomUUID();
	readonly #text = textOf('lock', {
		pid: process.pid,
		host: hostname(),
		started: statusOf(process.pid)?.started,
		token: this.#token,
	});

	constructor(path: string) {
		this.#path = path;
	}

	/** False if a running copy has the lock. Throws if the disk refuses. */
	take(): boolean {
		mkdirSync(dirname(this.#path), {recursive: true});
		if (this.isAnothers()) return false;
		rmSync(this.#path, {force: true});
		try {
			writeFileSync(this.#path, this.#text, {flag: 'wx'});
		} catch (error) {
			if (codeOf(error) === 'EEXIST') return false;
			throw error;
		}
		tokensHeldHere.add(this.#token);
		return true;
	}

	/** False if the lock is no longer ours. */
	renew(): boolean {
		if (!this.isOurs()) return false;
		quietly(() => utimesSync(this.#path, new Date(), new Date()));
		return true;
	}

	isAnothers(): boolean {
		const touched = quietly(() => statSync(this.#path).mtimeMs);
		if (touched === undefined) return false;
		const isRecent = Math.abs(Date.now() - touched) <= LAPSE_MS;
		const holder = readStored(this.#path, 'lock', file => checked(holderShape, file));
		if (!holder.ok) return isRecent && holder.fault === 'newer';
		const {pid, host, started, token} = holder.value;
		if (token === this.#token) return false;
		if (host !== hostname()) return isRecent;
		if (pid === process.pid) return isRecent && tokensHeldHere.has(token);
		const startedNow = statusOf(pid)?.started;
		return isRunning(pid) && (started === undefined || startedNow === undefined ? isRecent : started === startedNow);
	}

	release(): void {
		tokensHeldHere.delete(this.#token);
		if (this.isOurs()) quietly(() => rmSync(this.#path));
	}

	private isOurs(): boolean {
		return quietly(() => readFileSync(this.#path, 'utf8')) === this.#text;
	}
}

function isRunning(pid: number): boolean {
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
function statusOf(pid: number): {readonly state?: string; readonly started?: string} | undefined {
	const fields = quietly(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
		?.replace(/^.*\) /s, '')
		.split(' ');
	return fields && {state: fields[0], started: fields[19]};
}
