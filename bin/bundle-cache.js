import {existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {basename, dirname, join, relative} from 'node:path';
import {attempt, isBundle, STAMP} from './bundles.js';
import {isRunning} from './processes.js';

/** @import {Stamp} from './bundles.js' */

const BUNDLE_OR_SCRAP = /^([\da-f]{16}|\.scrap-.*)$/;
const GRACE_MS = 10 * 60 * 1000;

/** @param {string} shelf */
const scrapPath = shelf => join(shelf, `.scrap-${process.pid}-${process.hrtime.bigint()}`);

/**
 * Renames first, so that half a bundle is never taken for a whole one.
 * @param {string} folder
 */
function discard(folder) {
	const scrap = scrapPath(dirname(folder));
	renameSync(folder, scrap);
	rmSync(scrap, {recursive: true});
}

/** @param {string} folder */
function isInUse(folder) {
	if (Date.now() - statSync(folder).mtimeMs < GRACE_MS) return true;
	return readdirSync(folder).some(name => name.endsWith('.pid') && isRunning(Number.parseInt(name, 10)));
}

/**
 * Removes the bundles that no game holds or has lately held.
 * @param {string} shelf
 */
function prune(shelf) {
	for (const name of attempt(() => readdirSync(shelf)) ?? []) {
		const folder = join(shelf, name);
		if (BUNDLE_OR_SCRAP.test(name)) attempt(() => isInUse(folder) || discard(folder));
	}
}

/**
 * @param {string} bundle
 * @param {ReadonlyMap<string, string | Uint8Array>} files
 */
export function storeBundle(bundle, files) {
	const scrap = scrapPath(dirname(bundle));
	prune(dirname(bundle));
	try {
		mkdirSync(scrap, {recursive: true});
		for (const [name, contents] of files) writeFileSync(join(scrap, name), contents);
		// Asked in this order, a bundle that another copy stores meanwhile is never taken for a damaged one.
		if (existsSync(bundle) && !isBundle(bundle)) discard(bundle);
		renameSync(scrap, bundle);
	} catch (error) {
		attempt(() => rmSync(scrap, {recursive: true}));
		// Another copy may have stored the same bundle first.
		if (!isBundle(bundle)) throw error;
	}
}

/**
 * Stamps the first of the shelves that can be written to. A torn stamp does not parse, so it needs no atomic write.
 * @param {string[]} shelves
 * @param {Stamp} stamp
 */
export function rememberBundle(shelves, {bundle, sources}) {
	shelves.some(shelf =>
		attempt(() => {
			mkdirSync(shelf, {recursive: true});
			writeFileSync(join(shelf, STAMP), JSON.stringify({bundle: relative(shelf, bundle), sources}));
			return true;
		}),
	);
}

/**
 * Has `npm pack` take this bundle and nothing else from its shelf.
 * @param {string} bundle
 */
export function chooseForPacking(bundle) {
	attempt(() => writeFileSync(join(dirname(bundle), '.npmignore'), `/*\n!/${basename(bundle)}\n*.pid\n`));
}
