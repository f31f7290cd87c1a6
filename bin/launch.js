import module from 'node:module';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {cacheShelf, holdBundle, isCheckout, rememberedBundle} from './bundles.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The folder of a bundle that matches the sources as they are now. Most starts load nothing more to find it.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function currentBundle(root) {
	return (
		rememberedBundle(root, join(root, 'dist')) ??
		// Only an installed package is sure to have the library that finds the cache.
		(isCheckout(root) ? undefined : rememberedBundle(root, await cacheShelf())) ??
		(await import('./prepare.js')).prepareBundle(root)
	);
}

/** @param {string[]} commandLine */
export async function launch(commandLine) {
	const bundle = await currentBundle(ROOT);
	holdBundle(bundle);
	// From Node 22.8, compiled code is kept between runs.
	if ('enableCompileCache' in module && typeof module.enableCompileCache === 'function') module.enableCompileCache();
	const {main} = await import(pathToFileURL(join(bundle, 'main.js')).href);
	await main(commandLine);
}
