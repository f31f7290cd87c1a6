import {
	chmodSync,
	closeSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readFileSync,
	realpathSync,
	renameSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import {dirname} from 'node:path';
import {sumOf} from '../domain/lists.js';
import {damaged, outOfReach, quietly, type Reading} from './problems.js';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1_000_000;

/** The text of a file, in UTF-8 or in the UTF-16 that some Windows programs save. */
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
	return text === undefined ? damaged('it is not text in UTF-8 or UTF-16') : {ok: true, value: text};
}

/** JSON begins with a byte-order mark or with ASCII, whose other byte in UTF-16 is zero. */
function encodingOf([first, second]: Buffer): string {
	if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
	return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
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
		renameSync(draft, target);
	};
	writeViaDraft(draft, [Buffer.from(text)], install, true);
}

/** Throws as `writeText` would, and leaves the file as it is. */
export function rehearseWriting(path: string): void {
	const {draft} = prepared(path);
	writeViaDraft(draft, [Buffer.from('{}')], () => unlinkSync(draft));
}

function prepared(path: string): {readonly target: string; readonly draft: string} {
	mkdirSync(dirname(path), {recursive: true});
	const target = quietly(() => realpathSync(path)) ?? path;
	return {target, draft: `${target}.${process.pid}.draft`};
}
