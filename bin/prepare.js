import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {chooseForPacking, rememberBundle, storeBundle} from './bundle-cache.js';
import {AdvisedError, attempt, isIntact, userCache} from './bundles.js';
import {installDependencies} from './dependencies.js';
import {hashOf, listSources, readSources, surveySources} from './sources.js';

/** The last resort, which only this process uses. */
function temporaryCache() {
	const cache = mkdtempSync(join(tmpdir(), 'crumbfall-'));
	process.once('exit', () => attempt(() => rmSync(cache, {recursive: true})));
	return cache;
}

/**
 * @param {string[]} caches
 * @param {string} hash
 * @param {Parameters<typeof storeBundle>[1]} files
 */
function storeOnFirstWritable(caches, hash, files) {
	const failures = [];
	for (const cache of [...caches, undefined]) {
		try {
			const bundle = join(cache ?? temporaryCache(), hash);
			storeBundle(bundle, files);
			return bundle;
		} catch (error) {
			failures.push(`${cache ?? tmpdir()} (${/** @type {NodeJS.ErrnoException} */ (error).code})`);
		}
	}
	throw new AdvisedError(
		`cannot write to ${failures.join(' or ')}; set CRUMBFALL_HOME to a folder that you can write to`,
	);
}

/**
 * Finds the bundle of the sources by their contents, or makes it: in dist/, or failing that in the user's cache.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function prepareBundle(root) {
	await installDependencies(root, {forDevelopment: false});
	const paths = listSources(root);
	// The survey comes first, so that an edit made during the reading outdates the stamp.
	const survey = surveySources(root, paths);
	const sources = readSources(root, paths);
	const hash = hashOf(sources);
	const caches = [join(root, 'dist'), await userCache()].filter(cache => cache !== undefined);
	const bundle =
		caches.map(cache => join(cache, hash)).find(isIntact) ??
		storeOnFirstWritable(caches, hash, await (await import('./compile.js')).compile(root, sources));
	if (survey) rememberBundle(caches, {bundle, sources: survey});
	chooseForPacking(bundle);
	return bundle;
}
