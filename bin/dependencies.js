import {spawnSync} from 'node:child_process';
import {existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {isRunning} from './processes.js';

const POLL_MS = 200;
/** How long a lock may stand empty, between its creation and the writing of its owner's id. */
const UNSIGNED_MS = 2000;

/** @param {string} path */
const readJson = path => JSON.parse(readFileSync(path, 'utf8'));

/**
 * @param {string} root
 * @param {boolean} forDevelopment
 */
function isInstalled(root, forDevelopment) {
	// npm writes this last, so an install that was cut short lacks it.
	if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false;
	const {dependencies, devDependencies} = readJson(join(root, 'package.json'));
	return Object.entries({...dependencies, ...(forDevelopment && devDependencies)}).every(([name, version]) => {
		const manifest = join(root, 'node_modules', name, 'package.json');
		return existsSync(manifest) && readJson(manifest).version === version;
	});
}

/** @param {string} lock */
function isAbandoned(lock) {
	try {
		const owner = Number(readFileSync(lock, 'utf8'));
		return owner > 0 ? !isRunning(owner) : Date.now() - statSync(lock).mtimeMs > UNSIGNED_MS;
	} catch {
		return false;
	}
}

/**
 * `npm ci` begins by emptying node_modules, so copies that start together take turns.
 * @param {string} lock
 */
async function acquire(lock) {
	mkdirSync(dirname(lock), {recursive: true});
	for (;;) {
		try {
			return writeFileSync(lock, String(process.pid), {flag: 'wx'});
		} catch (error) {
			if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
		}
		if (isAbandoned(lock)) rmSync(lock, {force: true});
		else await setTimeout(POLL_MS);
	}
}

/**
 * @param {string} root
 * @param {boolean} forDevelopment
 */
function runNpm(root, forDevelopment) {
	// A player's first start skips the development tools, but never removes ones that are there.
	const withTools = forDevelopment || existsSync(join(root, 'node_modules', 'jest'));
	const command = `npm ci --no-audit --no-fund --ignore-scripts --loglevel=error --${withTools ? 'include' : 'omit'}=dev`;
	process.stderr.write('Installing what Crumbfall needs...\n');
	// npm's output goes to stderr, so that a piped game stays clean. Windows needs a shell to find npm.
	const {status} = spawnSync(command, {cwd: root, shell: true, stdio: ['ignore', 2, 2]});
	if (status !== 0) throw new Error(`"npm ci" failed in ${root}; mend what it reports, then start again`);
}

/**
 * Installs the locked dependencies of a checkout that lacks them. An installed package has no lockfile.
 * @param {string} root
 * @param {{forDevelopment: boolean}} purpose
 */
export async function installDependencies(root, {forDevelopment}) {
	if (!existsSync(join(root, 'package-lock.json')) || isInstalled(root, forDevelopment)) return;
	const lock = join(root, 'dist', '.installing');
	await acquire(lock).catch(error => {
		throw new Error(
			`cannot install dependencies in ${root} (${error.code}); copy it to a folder that you can write to`,
		);
	});
	try {
		if (!isInstalled(root, forDevelopment)) runNpm(root, forDevelopment);
	} finally {
		rmSync(lock, {force: true});
	}
}
