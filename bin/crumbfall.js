#!/usr/bin/env node
// This file keeps to syntax that Node 12 can read, so that an old Node gets a message and not a syntax error. It needs
// no other file of the install to say how to repair one.
import {existsSync} from 'fs';
import {fileURLToPath} from 'url';

const [major, minor] = process.versions.node.split('.').map(Number);

/** @param {unknown} problem */
const firstLineOf = problem => String(problem instanceof Error ? problem.message : problem).split('\n')[0];

/** @param {unknown} problem */
function fail(problem) {
	process.stderr.write(`crumbfall: ${firstLineOf(problem)}\n`);
	process.exitCode = 1;
}

/** @param {Error & {hasAdvice?: boolean}} error */
function failToStart(error) {
	const root = fileURLToPath(new URL('..', import.meta.url));
	const repair = existsSync(`${root}package-lock.json`)
		? `in ${root}, run "git status" to find damaged files, and "npm ci" to replace the libraries`
		: `the install in ${root} is damaged, so delete that folder and install Crumbfall again`;
	fail(error.hasAdvice ? error : `${firstLineOf(error)}; ${repair}`);
}

if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 2)) {
	fail(`Node ${process.versions.node} is too old; install Node 20.19, 22.13, 24 or later from https://nodejs.org`);
} else {
	import('./launch.js')
		.then(({prepareGame}) => prepareGame())
		.then(start => start(process.argv.slice(2)), failToStart)
		.catch(fail);
}
