#!/usr/bin/env node
// This file keeps to syntax that Node 12 can read, so that an old Node gets a message and not a syntax error.

const [major, minor] = process.versions.node.split('.').map(Number);

/** @param {string} message */
function fail(message) {
	process.stderr.write(`crumbfall: ${message.split('\n')[0]}\n`);
	process.exitCode = 1;
}

if (major < 20 || (major === 20 && minor < 19)) {
	fail(`Node ${process.versions.node} is too old; install Node 20.19 or later from https://nodejs.org`);
} else {
	import('./launch.js')
		.then(({launch}) => launch(process.argv.slice(2)))
		.catch(error => fail(error instanceof Error ? error.message : String(error)));
}
