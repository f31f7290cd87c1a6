import {randomUUID} from 'node:crypto';
import {readFileSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname} from 'node:path';
import * as z from 'zod';
import {makeFolder} from './files.js';
import {checked, readStored, textOf} from './format.js';
import {codeOf, quietly} from './problems.js';
import {isRunning, statusOf} from './processes.js';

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
	#claim: {readonly token: string; readonly text: string} | undefined;

	constructor(path: string) {
		this.#path = path;
	}

	/** Made at first need: the title looks at every game's slot, and takes no lock. */
	private get claim(): {readonly token: string; readonly text: string} {
		if (!this.#claim) {
			const token = randomUUID();
			const holder = {pid: process.pid, host: hostname(), started: statusOf(process.pid)?.started, token};
			this.#claim = {token, text: textOf('lock', holder)};
		}
		return this.#claim;
	}

	/** False if a running copy has the lock. Throws if the disk refuses. */
	take(): boolean {
		makeFolder(dirname(this.#path));
		if (this.isAnothers()) return false;
		rmSync(this.#path, {force: true});
		try {
			writeFileSync(this.#path, this.claim.text, {flag: 'wx'});
		} catch (error) {
			if (codeOf(error) === 'EEXIST') return false;
			throw error;
		}
		tokensHeldHere.add(this.claim.token);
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
		if (!holder.ok) return isRecent && holder.fault === 'notUnderstood';
		const {pid, host, started, token} = holder.value;
		if (token === this.claim.token) return false;
		if (host !== hostname()) return isRecent;
		if (pid === process.pid) return isRecent && tokensHeldHere.has(token);
		const startedNow = statusOf(pid)?.started;
		return isRunning(pid) && (started === undefined || startedNow === undefined ? isRecent : started === startedNow);
	}

	release(): void {
		tokensHeldHere.delete(this.claim.token);
		if (this.isOurs()) quietly(() => rmSync(this.#path));
	}

	private isOurs(): boolean {
		return quietly(() => readFileSync(this.#path, 'utf8')) === this.claim.text;
	}
}
