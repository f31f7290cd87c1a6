// Measures the real game against its targets: npm run bench [-- SECTION...]

import {cpus} from 'node:os';
import {sectionsNamed} from '../support/command.js';
import {benchFrames} from './frames.js';
import {benchHeap} from './heap.js';
import {benchKeys} from './keys.js';
import type {Row} from './row.js';
import {benchSimulation} from './simulation.js';
import {benchStart} from './start.js';

const SECTIONS: Readonly<Record<string, () => Promise<Row[]>>> = {
	start: benchStart,
	frames: benchFrames,
	keys: benchKeys,
	simulation: benchSimulation,
	heap: benchHeap,
};

const sections = sectionsNamed(SECTIONS, process.argv.slice(2));

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`);
for (const [, bench] of sections) {
	for (const {measure, target, measured, met} of await bench()) {
		const heading = target === undefined ? `       ${measure}` : `${met ? 'met   ' : 'MISSED'} ${measure} (${target})`;
		console.log(`\n${heading}\n       ${measured}`);
		if (met === false) process.exitCode = 1;
	}
}
