import {chmodSync, lstatSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import type {Variables} from './environment.js';

const NOBODY = 65_534;
const ANYONE_READS = 0o444;
const ANYONE_WRITES = 0o222;
const ANYONE_RUNS = 0o111;

/** Windows has no mode that closes a folder to writing. */
export const CAN_FORBID_WRITING = process.platform !== 'win32';

/**
 * Root may write anywhere, so under root these variables have Node become another user before it runs the program.
 * It starts as root, because Node itself may be installed where only root can reach it.
 */
export const UNPRIVILEGED: Variables =
	process.getuid?.() === 0
		? {NODE_OPTIONS: `--import=data:text/javascript,process.setgid(${NOBODY});process.setuid(${NOBODY})`}
		: {};

/** Lets any user read a folder and all within it, and lets either any user or none write there. */
export function share(path: string, access: 'read-only' | 'writable'): void {
	const stats = lstatSync(path);
	if (stats.isSymbolicLink()) return;
	const runs = stats.isDirectory() || stats.mode & ANYONE_RUNS ? ANYONE_RUNS : 0;
	chmodSync(path, ANYONE_READS | runs | (access === 'writable' ? ANYONE_WRITES : 0));
	if (stats.isDirectory()) for (const name of readdirSync(path)) share(join(path, name), access);
}

/** Gives write access back afterwards, or the folder could not be removed. */
export async function whileReadOnly<Result>(folder: string, action: () => Promise<Result>): Promise<Result> {
	share(folder, 'read-only');
	try {
		return await action();
	} finally {
		share(folder, 'writable');
	}
}
