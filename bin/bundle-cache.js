import {existsSync, readdirSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {basename, dirname, join, relative} from 'node:path';
import {crc32} from 'node:zlib';
import {attempt, CHECKSUMS, isIntact, makeFolder, STAMP} from './bundles.js';

/** @import {Stamp} from './bundles.js' */

const BUNDLE_OR_DRAFT = /^([\da-f]{16}|\.draft-.*)$/;
/** A game reads all that it needs of its bundle as it starts. */
const GRACE_MS = 10 * 60 * 1000;

/** @param {string} cache */
const draftPath = cache => join(cache, `.draft-${process.pid}-${process.hrtime.bigint()}`);

/**
 * Renames first, so that half a bundle is never taken for a whole one.
 * @param {string} folder
 */
function discard(folder) {
	const draft = draftPath(dirname(folder));
	renameSync(folder, draft);
	rmSync(draft, {recursive: true});
}

/** @param {string} folder */
const isInUse = folder => Date.now() - statSync(folder).mtimeMs < GRACE_MS;

/**
 * Removes the bundles that have not been started lately.
 * @param {string} cache
 */
function prune(cache) {
	for (const name of attempt(() => readdirSync(cache)) ?? []) {
		const folder = join(cache, name);
		if (BUNDLE_OR_DRAFT.test(name)) attempt(() => isInUse(folder) || discard(folder));
	}
}

/**
 * @param {string} bundle
 * @param {ReadonlyMap<string, string | Uint8Array>} files
 */
export function storeBundle(bundle, files) {
	const draft = draftPath(dirname(bundle));
	prune(dirname(bundle));
	try {
		makeFolder(draft);
		for (const [name, contents] of files) writeFileSync(join(draft, name), contents);
		const checksums = Object.fromEntries([...files].map(([name, contents]) => [name, crc32(contents)]));
		writeFileSync(join(draft, CHECKSUMS), JSON.stringify(checksums));
		// Asked in this order, a bundle that another copy stores meanwhile is never taken for a damaged one.
		if (existsSync(bundle) && !isIntact(bundle)) discard(bundle);
		renameSync(draft, bundle);
	} catch (error) {
		attempt(() => rmSync(draft, {recursive: true}));
		// Another copy may have stored the same bundle first.
		if (!isIntact(bundle)) throw error;
	}
}

/**
 * Stamps the first of the caches that can be written to. A torn stamp does not parse, so it needs no atomic write.
 * @param {string[]} caches
 * @param {Stamp} stamp
 */
export function rememberBundle(caches, {bundle, sources}) {
	caches.some(cache =>
		attempt(() => {
			makeFolder(cache);
			writeFileSync(join(cache, STAMP), JSON.stringify({bundle: relative(cache, bundle), sources}));
			return true;
		}),
	);
}

/**
 * Has `npm pack` take this bundle and nothing else from its cache.
 * @param {string} bundle
 */
export function chooseForPacking(bundle) {
	attempt(() => writeFileSync(join(dirname(bundle), '.npmignore'), `/*\n!/${basename(bundle)}\n*.cache\n`));
}
