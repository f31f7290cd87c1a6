import {randomUUID} from 'node:crypto';
import {mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname} from 'node:path';
import * as z from 'zod';
import {checked, readStored, textOf} from './format.js';
import {codeOf, quietly} from './problems.js';

const HEARTBEAT_MS = 20_000;
/** A process id can be reused, or belong to another machine, so a lock also lapses when its holder goes quiet. */
export const LAPSE_MS = 5 * 60_000;

const holderShape = z.object({pid: z.int32().min(1), host: z.string(), token: z.string()});
const tokensHeldHere = new Set<string>();

/** The right to write one game's save. Two copies may both clear a stale lock, so ask `isOurs` before each write. */
export class Lock {
	readonly #path: string;
	readonly #token = randomUUID();
	readonly #text = textOf('lock', {pid: process.pid, host: hostname(), token: this.#token});
	#heartbeat: NodeJS.Timeout | undefined;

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
		this.#heartbeat = setInterval(() => this.touch(), HEARTBEAT_MS).unref();
		return true;
	}

	isOurs(): boolean {
		return quietly(() => readFileSync(this.#path, 'utf8')) === this.#text;
	}

	isAnothers(): boolean {
		const touched = quietly(() => statSync(this.#path).mtimeMs);
		if (touched === undefined || Math.abs(Date.now() - touched) > LAPSE_MS) return false;
		const holder = readStored(this.#path, 'lock', file => checked(holderShape, file));
		if (!holder.ok) return holder.fault === 'newer';
		const {pid, host, token} = holder.value;
		if (token === this.#token) return false;
		return host !== hostname() || (pid === process.pid ? tokensHeldHere.has(token) : isRunning(pid));
	}

	release(): void {
		clearInterval(this.#heartbeat);
		tokensHeldHere.delete(this.#token);
		if (this.isOurs()) quietly(() => rmSync(this.#path));
	}

	private touch(): void {
		if (this.isOurs()) quietly(() => utimesSync(this.#path, new Date(), new Date()));
	}
}

function isRunning(pid: number): boolean {
	try {
		// Signal 0 only asks.
		process.kill(pid, 0);
		// A killed process answers until its parent collects it, which in a container may be never.
		return !quietly(() => /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
	} catch (error) {
		return codeOf(error) === 'EPERM';
	}
}
