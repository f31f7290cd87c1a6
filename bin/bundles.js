// A bundle is a folder named by the hash of its sources. It appears whole, by a rename, and its code never changes,
// so any number of copies can start at once and a running game outlives an edit.
import {existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync} from 'node:fs';
import {rmSync, unlinkSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {isRunning} from './processes.js';
import {fingerprintSources} from './sources.js';

const STAMP = '.stamp';
const BUNDLE_OR_SCRAP = /^([\da-f]{16}|\.scrap-.*)$/;
const GRACE_MS = 10 * 60 * 1000;

/**
 * For housekeeping, which a read-only folder or another copy may thwart with no harm done.
 * @template Result
 * @param {() => Result} action
 */
function attempt(action) {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/** @param {string} shelf */
const scrapPath = shelf => join(shelf, `.scrap-${process.pid}-${process.hrtime.bigint()}`);

/** @param {string} folder */
export const isBundle = folder => existsSync(join(folder, 'main.js'));

/**
 * The bundle last used, if no source has been touched since.
 * @param {string} root
 */
export function rememberedBundle(root) {
	const stamp = attempt(() => readFileSync(join(root, 'dist', STAMP), 'utf8'));
	if (stamp === undefined) return undefined;
	const hash = stamp.slice(0, stamp.indexOf('\n'));
	const bundle = join(root, 'dist', hash);
	return stamp === `${hash}\n${fingerprintSources(root).text}` && isBundle(bundle) ? bundle : undefined;
}

/**
 * @param {string} bundle
 * @param {ReturnType<typeof fingerprintSources>} fingerprint Taken before the sources were read.
 */
export function rememberBundle(bundle, fingerprint) {
	const [shelf, hash] = [dirname(bundle), basename(bundle)];
	// So that `npm pack` takes this bundle and nothing else.
	attempt(() => writeFileSync(join(shelf, '.npmignore'), `/*\n!/${hash}\n*.pid\n`));
	// A torn stamp matches no fingerprint, so it needs no atomic write.
	if (fingerprint.isSettled) attempt(() => writeFileSync(join(shelf, STAMP), `${hash}\n${fingerprint.text}`));
}

/**
 * @param {string} bundle
 * @param {ReadonlyMap<string, string | Uint8Array>} files
 */
export function storeBundle(bundle, files) {
	const scrap = scrapPath(dirname(bundle));
	try {
		mkdirSync(scrap, {recursive: true});
		for (const [name, contents] of files) writeFileSync(join(scrap, name), contents);
		if (existsSync(bundle) && !isBundle(bundle)) discard(bundle);
		renameSync(scrap, bundle);
	} catch (error) {
		attempt(() => rmSync(scrap, {recursive: true}));
		// Another copy may have stored the same bundle first.
		if (!isBundle(bundle)) throw error;
	}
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

/** @param {string} folder */
function isInUse(folder) {
	if (Date.now() - statSync(folder).mtimeMs < GRACE_MS) return true;
	return readdirSync(folder).some(name => name.endsWith('.pid') && isRunning(Number.parseInt(name, 10)));
}

/**
 * Renames first, so that half a bundle is never taken for a whole one.
 * @param {string} folder
 */
function discard(folder) {
	const scrap = scrapPath(dirname(folder));
	renameSync(folder, scrap);
	rmSync(scrap, {recursive: true});
}

/**
 * Removes the bundles beside this one that no game holds or has lately held.
 * @param {string} bundle
 */
export function pruneBeside(bundle) {
	const shelf = dirname(bundle);
	for (const name of attempt(() => readdirSync(shelf)) ?? []) {
		const folder = join(shelf, name);
		if (folder !== bundle && BUNDLE_OR_SCRAP.test(name)) attempt(() => isInUse(folder) || discard(folder));
	}
}
