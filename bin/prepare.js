import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {isBundle, pruneBeside, rememberBundle, storeBundle} from './bundles.js';
import {fingerprintSources, listSources} from './sources.js';

/** @typedef {ReadonlyMap<string, Buffer>} Sources The contents of each source file, by its path from the root. */

/**
 * @param {string} root
 * @returns {Sources}
 */
function readSources(root) {
	const sources = new Map();
	for (const path of listSources(root)) {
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
function hashOf(sources) {
	const hash = createHash('sha256');
	for (const [path, contents] of sources) hash.update(`${path}\0${contents.length}\0`).update(contents);
	return hash.digest('hex').slice(0, 16);
}

async function cacheFolder() {
	const home = process.env.CRUMBFALL_HOME;
	if (home) return resolve(home, 'cache');
	const {default: envPaths} = await import('env-paths');
	return envPaths('crumbfall', {suffix: ''}).cache;
}

/**
 * @param {string[]} places
 * @param {Parameters<typeof storeBundle>[1]} files
 */
function storeInFirstWritable(places, files) {
	const failures = [];
	for (const place of places) {
		try {
			storeBundle(place, files);
			pruneBeside(place);
			return place;
		} catch (error) {
			failures.push(`${place} (${/** @type {NodeJS.ErrnoException} */ (error).code})`);
		}
	}
	throw new Error(`cannot write ${failures.join(' or ')}; set CRUMBFALL_HOME to a folder that you can write to`);
}

/**
 * Finds the bundle of the sources by their contents, or makes it: in dist/, or failing that in the user's cache.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function prepareBundle(root) {
	const fingerprint = fingerprintSources(root);
	const sources = readSources(root);
	const hash = hashOf(sources);
	const inPackage = join(root, 'dist', hash);
	if (!isBundle(inPackage)) {
		const {installDependencies} = await import('./dependencies.js');
		await installDependencies(root, {forDevelopment: false});
		const inCache = join(await cacheFolder(), hash);
		if (isBundle(inCache)) return inCache;
		const {compile} = await import('./compile.js');
		if (storeInFirstWritable([inPackage, inCache], await compile(root, sources)) === inCache) return inCache;
	}
	rememberBundle(inPackage, fingerprint);
	return inPackage;
}
