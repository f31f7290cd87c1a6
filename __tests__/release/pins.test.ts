// If one of these fails, the change breaks a release. Undo it: the pins are never recorded again.
import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {describe, expect, test} from '@jest/globals';
import {campaignTablesIn, readPins} from '../../scripts/pin/pins.js';
import {jsonLines, runCommand} from '../support/command.js';
import {temporaryFolder} from '../support/terminal.js';

const {runs, tables} = readPins('1.0.0');

/** Today's value with what a later version is free to change taken back: added fields, and the words of labels. */
function asReleased(today, pinned) {
	if (typeof today !== 'object' || typeof pinned !== 'object' || !today || !pinned) return today;
	if (Array.isArray(today)) return today.map((item, place) => asReleased(item, pinned[place]));
	return Object.fromEntries(
		Object.keys(pinned).map(key => [
			key,
			key === 'label' && typeof today[key] === 'string' ? pinned[key] : asReleased(today[key], pinned[key]),
		]),
	);
}

function homeWith(files: Record<string, string>) {
	const home = temporaryFolder();
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(home, path)), {recursive: true});
		writeFileSync(join(home, path), text);
	}
	return home;
}

describe('as in 1.0.0', () => {
	test.each(runs.map(run => [run.name, run] as const))('%s', async (_name, {args, input, files, stdout}) => {
		const today = await runCommand(args, {input, home: homeWith(files)});
		expect(today.code).toBe(0);
		if (!args.includes('--json')) return expect(today.stdout).toBe(stdout);
		const [lines, pinned] = [jsonLines(today.stdout), jsonLines(stdout)];
		// Line by line, so that a failure shows where the games part.
		for (const [place, line] of pinned.entries()) {
			const now = asReleased(lines[place], line);
			if (JSON.stringify(now) !== JSON.stringify(line)) expect({[place + 1]: now}).toEqual({[place + 1]: line});
		}
		expect(lines).toHaveLength(pinned.length);
	});

	test.each(Object.keys(tables))("the campaign's %s", async name => {
		const today = await campaignTablesIn(fileURLToPath(new URL('../..', import.meta.url)));
		expect(today[name]).toEqual(tables[name]);
	});
});

test.each([
	['an added field', {id: 'y', label: 'Attack', words: [], odds: 1}, true],
	['a reworded label', {id: 'y', label: 'Strike', words: []}, true],
	['a missing label', {id: 'y', words: []}, false],
	['another id', {id: 'a', label: 'Attack', words: []}, false],
	['a longer list', {id: 'y', label: 'Attack', words: ['yes']}, false],
])('whether a pin allows %s', (_name, today, isAllowed) => {
	const pinned = {id: 'y', label: 'Attack', words: []};
	const check = expect(asReleased(today, pinned));
	(isAllowed ? check : check.not).toEqual(pinned);
});
