import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {AdvisedError, attempt, isCheckout, makeFolder} from './bundles.js';

/** With its own retries, npm is silent for over a minute before it says that there is no network. */
const NPM_FLAGS =
	'--no-audit --no-fund --ignore-scripts --loglevel=error --prefer-offline --fetch-retries=1 --fetch-retry-mintimeout=1000';
const POLL_MS = 200;
const PATIENT_POLLS = 5;
/** How long a lock may stand empty, between its creation and the writing of its owner's id. */
const UNSIGNED_MS = 2000;
/** A lock older than any install is abandoned, even if its owner's id has since gone to another process. */
const LONGEST_INSTALL_MS = 15 * 60 * 1000;

/**
 * @param {string} lockfile
 * @returns {Record<string, {version: string, dev?: true, optional?: true, devOptional?: true}>}
 */
function packagesIn(lockfile) {
	try {
		return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
	} catch (error) {
		throw new AdvisedError(`cannot read ${lockfile}; run "git restore package-lock.json"`, {cause: error});
	}
}

/**
 * @param {string} root
 * @param {boolean} forDevelopment
 */
function isInstalled(root, forDevelopment) {
	// npm writes this last, so an install that was cut short lacks it.
	const installed = attempt(() => packagesIn(join(root, 'node_modules', '.package-lock.json')));
	if (!installed) return false;
	return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, locked]) => {
		const isNeeded = path !== '' && !locked.optional && !locked.devOptional && (forDevelopment || !locked.dev);
		return !isNeeded || (installed[path]?.version === locked.version && existsSync(join(root, path, 'package.json')));
	});
}

/** @param {number} pid */
function isRunning(pid) {
	try {
		// Signal 0 only asks.
		return process.kill(pid, 0);
	} catch (error) {
		return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
	}
}

/** @param {string} lock */
function isAbandoned(lock) {
	return attempt(() => {
		const owner = Number(readFileSync(lock, 'utf8'));
		const age = Date.now() - statSync(lock).mtimeMs;
		if (owner > 0) return owner === process.pid || !isRunning(owner) || age > LONGEST_INSTALL_MS;
		return age > UNSIGNED_MS;
	});
}

/**
 * `npm ci` begins by emptying node_modules, so copies that start together take turns.
 * @param {string} lock
 */
async function acquire(lock) {
	makeFolder(dirname(lock));
	for (let polls = 0; ; polls++) {
		if (polls === PATIENT_POLLS)
			process.stderr.write('Waiting for another copy of Crumbfall to finish installing...\n');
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
	const command = `npm ci ${NPM_FLAGS} --${withTools ? 'include' : 'omit'}=dev`;
	process.stderr.write('Installing the libraries that Crumbfall needs, with npm. This needs the network...\n');
	// npm's output goes to stderr, so that a piped game stays clean. Windows needs a shell to find npm.
	const {status} = spawnSync(command, {cwd: root, shell: true, stdio: ['ignore', 2, 2]});
	if (status !== 0)
		throw new AdvisedError(
			`"npm ci" failed in ${root}; check the network, or fix what npm reports above, and start again`,
		);
}

/**
 * Installs the locked dependencies of a checkout that lacks them.
 * @param {string} root
 * @param {{forDevelopment: boolean}} purpose
 */
export async function installDependencies(root, {forDevelopment}) {
	if (!isCheckout(root) || isInstalled(root, forDevelopment)) return;
	const lock = join(root, 'dist', '.installing');
	await acquire(lock).catch(error => {
		throw new AdvisedError(
			`cannot install dependencies in ${root} (${error.code}); copy it to a folder that you can write to`,
		);
	});
	try {
		if (!isInstalled(root, forDevelopment)) runNpm(root, forDevelopment);
	} finally {
		rmSync(lock, {force: true});
	}
}
