import {utimesSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {attempt, isCheckout, rememberedBundle, userCache} from './bundles.js';
import {loadGame} from './load.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The folder of a bundle that matches the sources as they are now. Most starts load nothing more to find it.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function currentBundle(root) {
	return (
		rememberedBundle(root, join(root, 'dist')) ??
		// A checkout may not have installed the library that finds the user's cache yet.
		(isCheckout(root) ? undefined : rememberedBundle(root, await userCache())) ??
		(await import('./prepare.js')).prepareBundle(root)
	);
}

/**
 * Does all that can fail because of the install, and resolves to the way to start the game.
 * @returns {Promise<(commandLine: string[]) => Promise<void>>}
 */
export async function prepareGame() {
	const bundle = await currentBundle(ROOT);
	// This keeps it from being pruned while it is read.
	attempt(() => utimesSync(bundle, new Date(), new Date()));
	const {main, keepCompiledCode} = await loadGame(bundle);
	return commandLine => main(commandLine, keepCompiledCode);
}
