import {createHash} from 'node:crypto';
import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';

/** @typedef {ReadonlyMap<string, Buffer>} Sources The contents of each source file, by its path from the root. */

/** The coarsest clock of any common file system, which is FAT's. */
const CLOCK_TICK_MS = 2000;

/**
 * A folder and all within it. The paths of folders end in a slash.
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function walk(root, folder) {
	const entries = readdirSync(join(root, folder), {withFileTypes: true}).filter(({name}) => !name.startsWith('.'));
	return [
		folder,
		...entries.flatMap(entry => (entry.isDirectory() ? walk(root, `${folder}${entry.name}/`) : folder + entry.name)),
	];
}

/**
 * All that decides what the bundle holds, relative to the root. package.json pins the libraries.
 * @param {string} root
 */
export function listSources(root) {
	return ['package.json', 'bin/compile.js', ...walk(root, 'source/').sort()];
}

/**
 * How the sources stand, for a stamp; or nothing while a further edit could fall in the same tick of the clock as the
 * last one, and so go unseen. A folder's time tells of files that come and go.
 * @param {string} root
 * @param {string[]} paths
 */
export function surveySources(root, paths) {
	const settled = Date.now() - CLOCK_TICK_MS;
	const survey = paths.map(path => {
		const stats = statSync(join(root, path), {throwIfNoEntry: false});
		return {path, changed: stats?.ctimeMs, size: stats?.size, inode: stats?.ino};
	});
	return survey.every(({changed = Infinity}) => changed < settled) ? survey : undefined;
}

/**
 * @param {string} root
 * @param {string[]} paths
 * @returns {Sources}
 */
export function readSources(root, paths) {
	const sources = new Map();
	for (const path of paths.filter(path => !path.endsWith('/'))) {
		try {
			sources.set(path, readFileSync(join(root, path)));
		} catch (error) {
			// An editor's temporary file can go between the listing and the reading.
			if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
		}
	}
	return sources;
}

/** @param {Sources} sources */
export function hashOf(sources) {
	const hash = createHash('sha256');
	for (const [path, contents] of sources) hash.update(`${path}\0${contents.length}\0`).update(contents);
	return hash.digest('hex').slice(0, 16);
}
