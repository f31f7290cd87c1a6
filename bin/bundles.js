// A bundle is a folder named by the hash of its sources, in a cache: dist/, or the user's own. It appears whole, by a
// rename, and its code never changes, so any number of copies can start at once.
// Every start loads this file, so it holds only what finding a bundle needs.
import {existsSync, mkdirSync, readFileSync, statSync} from 'node:fs';
import {dirname, isAbsolute, join, resolve} from 'node:path';
import {crc32} from 'node:zlib';

/**
 * A cache's note of the bundle last used and of how its sources stood, which is far quicker to check than their hash.
 * @typedef {{bundle: string, sources: {path: string, changed?: number, size?: number, inode?: number}[]}} Stamp
 */
export const STAMP = '.stamp';
export const GAME = 'game.js';
/** The CRC-32 of each of the bundle's other files, by name. */
export const CHECKSUMS = 'checksums.json';

/**
 * For housekeeping, which a read-only folder or another copy may thwart with no harm done.
 * @template Result
 * @param {() => Result} action
 */
export function attempt(action) {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/**
 * Node's own `recursive` never returns where a folder is said to be missing and cannot be made, as in /proc. The game
 * has its own copy of this, since the launcher runs before any TypeScript can.
 * @param {string} path
 */
export function makeFolder(path) {
	if (existsSync(path)) return;
	if (dirname(path) !== path) makeFolder(dirname(path));
	try {
		mkdirSync(path);
	} catch (error) {
		// Another copy may have made it meanwhile.
		if (!existsSync(path)) throw error;
	}
}

/**
 * A crash or a full disk can leave files empty, short or full of zeroes.
 * @param {string} bundle
 */
export function isIntact(bundle) {
	const matches = () => {
		const checksums = JSON.parse(readFileSync(join(bundle, CHECKSUMS), 'utf8'));
		return (
			GAME in checksums &&
			Object.entries(checksums).every(([name, checksum]) => crc32(readFileSync(join(bundle, name))) === checksum)
		);
	};
	return attempt(matches) === true;
}

/**
 * An installed package has no lockfile.
 * @param {string} root
 */
export const isCheckout = root => existsSync(join(root, 'package-lock.json'));

/** A user who has no home folder has no cache either. */
export async function userCache() {
	const home = process.env.CRUMBFALL_HOME;
	if (home) return resolve(home, 'cache');
	const cache = await import('env-paths').then(
		({default: envPaths}) => envPaths('crumbfall', {suffix: ''}).cache,
		() => undefined,
	);
	return cache && isAbsolute(cache) ? cache : undefined;
}

/**
 * The bundle on a cache's stamp, if no source has been touched since. It goes by each file's change time, which,
 * unlike the modification time, no tool can set back.
 * @param {string} root
 * @param {string | undefined} cache
 */
export function rememberedBundle(root, cache) {
	if (cache === undefined) return undefined;
	return attempt(() => {
		/** @type {Stamp} */
		const {bundle, sources} = JSON.parse(readFileSync(join(cache, STAMP), 'utf8'));
		const isUntouched = sources.every(({path, changed, size, inode}) => {
			const stats = statSync(`${root}/${path}`);
			return stats.ctimeMs === changed && stats.size === size && stats.ino === inode;
		});
		const folder = resolve(cache, bundle);
		return isUntouched && isIntact(folder) ? folder : undefined;
	});
}

/** Its message already says what to do. Any other failure to start is put down to a damaged install. */
export class AdvisedError extends Error {
	hasAdvice = true;
}
