// A bundle is a folder named by the hash of its sources, on a shelf: dist/, or the user's cache. It appears whole, by a
// rename, and its code never changes, so any number of copies can start at once and a running game outlives an edit.
// Every start loads this file, so it holds only what finding a bundle needs.
import {existsSync, readFileSync, statSync, unlinkSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';

/**
 * A shelf's note of the bundle last used and of how its sources stood, which is far quicker to check than their hash.
 * @typedef {{bundle: string, sources: {path: string, changed?: number, size?: number, inode?: number}[]}} Stamp
 */
export const STAMP = '.stamp';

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

/** @param {string} folder */
export const isBundle = folder => existsSync(join(folder, 'main.js'));

/**
 * An installed package has no lockfile.
 * @param {string} root
 */
export const isCheckout = root => existsSync(join(root, 'package-lock.json'));

export async function cacheShelf() {
	const home = process.env.CRUMBFALL_HOME;
	if (home) return resolve(home, 'cache');
	const {default: envPaths} = await import('env-paths');
	return envPaths('crumbfall', {suffix: ''}).cache;
}

/**
 * The bundle on a shelf's stamp, if no source has been touched since. It goes by each file's change time, which,
 * unlike the modification time, no tool can set back.
 * @param {string} root
 * @param {string} shelf
 */
export function rememberedBundle(root, shelf) {
	return attempt(() => {
		/** @type {Stamp} */
		const {bundle, sources} = JSON.parse(readFileSync(join(shelf, STAMP), 'utf8'));
		const isUntouched = sources.every(({path, changed, size, inode}) => {
			const stats = statSync(`${root}/${path}`);
			return stats.ctimeMs === changed && stats.size === size && stats.ino === inode;
		});
		const folder = resolve(shelf, bundle);
		return isUntouched && isBundle(folder) ? folder : undefined;
	});
}

/**
 * Keeps a bundle from being pruned while this process may still load parts of it.
 * @param {string} bundle
 */
export function holdBundle(bundle) {
	const hold = join(bundle, `${process.pid}.pid`);
	attempt(() => writeFileSync(hold, ''));
	process.once('exit', () => attempt(() => unlinkSync(hold)));
}
