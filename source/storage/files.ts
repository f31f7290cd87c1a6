import {
	chmodSync,
	closeSync,
	existsSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readdirSync,
	readFileSync,
	realpathSync,
	renameSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {analyse} from 'chardet';
import {sumOf} from '../domain/lists.js';
import {codeOf, damaged, outOfReach, quietly, type Reading} from './problems.js';
import {isRunning} from './processes.js';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1_000_000;

/** On Windows, a virus scanner that holds a new file open makes its renaming fail with one of these. */
const BUSY_CODES: readonly (string | undefined)[] = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [5, 20, 75, 200];

/** No write takes this long, so an older draft was abandoned, even if its process id is in use again. */
const OLDEST_DRAFT_MS = 60_000;
const DRAFT_NAME = /^(?<target>.+)\.(?<pid>\d+)\.draft$/;

/** The encoding of text that begins with these bytes: UTF-8, unless they are a byte-order mark of UTF-16. */
export function encodingOf(start: Uint8Array): string {
	return analyse(start.subarray(0, 2)).find(({name}) => name.startsWith('UTF-16'))?.name ?? 'UTF-8';
}

export function readText(path: string): Reading<string> {
	try {
		const stats = statSync(path);
		// A pipe or a device might never end.
		if (!stats.isFile()) {
			return {ok: false, fault: 'unreachable', reason: stats.isDirectory() ? 'it is a folder' : 'it is not a file'};
		}
		if (stats.size > MAX_FILE_BYTES) return damaged(`it is larger than ${MAX_MEGABYTES} MB`);
		return decoded(readFileSync(path));
	} catch (error) {
		return outOfReach(error);
	}
}

function decoded(bytes: Buffer): Reading<string> {
	// As a stream, so that a file cut short inside a character is called cut short.
	const text = quietly(() => new TextDecoder(encodingOf(bytes), {fatal: true}).decode(bytes, {stream: true}));
	return text === undefined || text.includes('\0')
		? damaged('it is not text in UTF-8, or in UTF-16 with a byte-order mark')
		: {ok: true, value: text};
}

/**
 * Writes a draft and has `install` rename it, so that a file is whole or not there. Nothing is written that would be
 * too large to read back.
 */
export function writeViaDraft(draft: string, parts: readonly Buffer[], install: () => void, flush = false): void {
	if (sumOf(parts, part => part.length) > MAX_FILE_BYTES) {
		throw new RangeError(`the file would be larger than ${MAX_MEGABYTES} MB`);
	}
	try {
		const file = openSync(draft, 'w');
		try {
			for (const part of parts) writeFileSync(file, part);
			if (flush) fsyncSync(file);
		} finally {
			closeSync(file);
		}
		install();
	} catch (error) {
		quietly(() => unlinkSync(draft));
		throw error;
	}
}

/** Makes the folder if need be, and waits for the disk. A file that is replaced keeps its links and its mode. */
export function writeText(path: string, text: string): void {
	const {target, draft} = prepared(path);
	const install = (): void => {
		quietly(() => chmodSync(draft, statSync(target).mode));
		rename(draft, target);
	};
	writeViaDraft(draft, [Buffer.from(text)], install, true);
}

/** Throws as `writeText` would, and leaves the file as it is. */
export function rehearseWriting(path: string): void {
	const {target, draft} = prepared(path);
	removeStaleDrafts(dirname(target), name => name === basename(target));
	writeViaDraft(draft, [Buffer.from('{}')], () => unlinkSync(draft));
}

function prepared(path: string): {readonly target: string; readonly draft: string} {
	makeFolder(dirname(path));
	const target = quietly(() => realpathSync(path)) ?? path;
	return {target, draft: `${target}.${process.pid}.draft`};
}

/** Waits a little for a file that is busy. */
export function rename(from: string, to: string): void {
	for (const pause of RENAME_PAUSES_MS) {
		try {
			renameSync(from, to);
			return;
		} catch (error) {
			if (!BUSY_CODES.includes(codeOf(error))) throw error;
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
		}
	}
	renameSync(from, to);
}

/** Node's own `recursive` never returns where a folder is said to be missing and cannot be made, as in /proc. */
export function makeFolder(path: string): void {
	if (!existsSync(path) && dirname(path) !== path) makeFolder(dirname(path));
	if (quietly(() => statSync(path).isDirectory())) return;
	try {
		mkdirSync(path);
	} catch (error) {
		// Another copy may have made it meanwhile.
		if (!quietly(() => statSync(path).isDirectory())) throw error;
	}
}

/** Deletes what killed copies left of `writeText` in a folder, for the files whose names `isOurs` accepts. */
export function removeStaleDrafts(folder: string, isOurs: (name: string) => boolean): void {
	for (const name of quietly(() => readdirSync(folder)) ?? []) {
		const {target, pid} = DRAFT_NAME.exec(name)?.groups ?? {};
		if (target === undefined || !isOurs(target)) continue;
		const path = join(folder, name);
		quietly(() => {
			if (!isRunning(Number(pid)) || Date.now() - statSync(path).mtimeMs > OLDEST_DRAFT_MS) unlinkSync(path);
		});
	}
}
