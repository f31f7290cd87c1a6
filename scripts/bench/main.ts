// Measures the real game against its targets: npm run bench [-- SECTION...]

import {cpus} from 'node:os';
import {quoted} from '../../source/domain/text.js';
import {benchFrames} from './frames.js';
import {benchHeap} from './heap.js';
import {benchKeys} from './keys.js';
import type {Row} from './row.js';
import {benchSimulation} from './simulation.js';
import {benchStart} from './start.js';

const SECTIONS = new Map<string, () => Promise<Row[]>>([
	['start', benchStart],
	['frames', benchFrames],
	['keys', benchKeys],
	['simulation', benchSimulation],
	['heap', benchHeap],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
const stranger = names.find(name => !SECTIONS.has(name));
if (stranger !== undefined) {
	console.error(`There is no section ${quoted(stranger)}; use ${[...SECTIONS.keys()].join(', ')}.`);
	process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`);
for (const name of names) {
	for (const {measure, target, measured, met} of (await SECTIONS.get(name)?.()) ?? []) {
		console.log(`\n${met ? 'met   ' : 'MISSED'} ${measure} (${target})\n       ${measured}`);
		if (!met) process.exitCode = 1;
	}
}
