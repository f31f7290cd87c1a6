import {readdirSync, statSync} from 'node:fs';

/** The coarsest clock of any common file system, which is FAT's. */
const CLOCK_TICK_MS = 2000;

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(root, folder) {
	return readdirSync(`${root}/${folder}`, {withFileTypes: true}).flatMap(entry => {
		if (entry.name.startsWith('.')) return [];
		const path = `${folder}/${entry.name}`;
		return entry.isDirectory() ? filesIn(root, path) : [path];
	});
}

/**
 * Every file that decides what the bundle holds, relative to the root. package.json pins the libraries.
 * @param {string} root
 */
export function listSources(root) {
	return ['package.json', 'bin/compile.js', ...filesIn(root, 'source').sort()];
}

/**
 * A cheap stand-in for the sources' contents. It includes each file's change time, which, unlike the modification
 * time, no tool can set. It is settled once a further edit could no longer fall in the same tick of the clock.
 * @param {string} root
 */
export function fingerprintSources(root) {
	const now = Date.now();
	let text = '';
	let isSettled = true;
	for (const path of listSources(root)) {
		const stats = statSync(`${root}/${path}`, {throwIfNoEntry: false});
		if (!stats) continue;
		text += `${path} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}\n`;
		isSettled &&= now - stats.ctimeMs > CLOCK_TICK_MS;
	}
	return {text, isSettled};
}
