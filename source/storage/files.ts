import {mkdirSync, readFileSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import writeFileAtomic from 'write-file-atomic';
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

/** Nothing is written that could not be read back. */
export function assertWithinLimit(bytes: number): void {
	if (bytes > MAX_FILE_BYTES) throw new RangeError(`the file would be larger than ${MAX_MEGABYTES} MB`);
}

/** Writes all or nothing, and makes the folder if need be. */
export function writeText(path: string, text: string): void {
	assertWithinLimit(Buffer.byteLength(text));
	mkdirSync(dirname(path), {recursive: true});
	writeFileAtomic.sync(path, text);
}
