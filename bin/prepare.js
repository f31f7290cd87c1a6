import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {chooseForPacking, rememberBundle, storeBundle} from './bundle-cache.js';
import {attempt, cacheShelf, isBundle} from './bundles.js';
import {installDependencies} from './dependencies.js';
import {hashOf, listSources, readSources, surveySources} from './sources.js';

/** The last resort, which only this process uses. */
function temporaryShelf() {
	const shelf = mkdtempSync(join(tmpdir(), 'crumbfall-'));
	process.once('exit', () => attempt(() => rmSync(shelf, {recursive: true})));
	return shelf;
}

/**
 * @param {string[]} shelves
 * @param {string} hash
 * @param {Parameters<typeof storeBundle>[1]} files
 */
function storeOnFirstWritable(shelves, hash, files) {
	const failures = [];
	for (const shelf of [...shelves, undefined]) {
		try {
			const bundle = join(shelf ?? temporaryShelf(), hash);
			storeBundle(bundle, files);
			return bundle;
		} catch (error) {
			failures.push(`${shelf ?? tmpdir()} (${/** @type {NodeJS.ErrnoException} */ (error).code})`);
		}
	}
	throw new Error(`cannot write to ${failures.join(' or ')}; set CRUMBFALL_HOME to a folder that you can write to`);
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
	const shelves = [join(root, 'dist'), await cacheShelf()];
	const bundle =
		shelves.map(shelf => join(shelf, hash)).find(isBundle) ??
		storeOnFirstWritable(shelves, hash, await (await import('./compile.js')).compile(root, sources));
	if (survey) rememberBundle(shelves, {bundle, sources: survey});
	chooseForPacking(bundle);
	return bundle;
}
