// Prints the campaign's balance table: npm run balance [-- --runs N SECTION...]

import {parseArgs} from 'node:util';
import {quoted} from '../../source/domain/text.js';
import {isMissed, lineOf} from './rows.js';
import {SECTIONS, yardstickOf} from './sections.js';

const {values, positionals} = parseArgs({options: {runs: {type: 'string', default: '360'}}, allowPositionals: true});
const runs = Number(values.runs);
const names = positionals.length > 0 ? positionals : [...SECTIONS.keys()];
const stranger = names.find(name => !SECTIONS.has(name));

if (!Number.isInteger(runs) || runs < 1)
	refuse(`--runs needs a whole number of 1 or more, not ${quoted(values.runs)}.`);
if (stranger !== undefined) refuse(`There is no section ${quoted(stranger)}; use ${[...SECTIONS.keys()].join(', ')}.`);

const yardstick = yardstickOf(runs);
for (const name of names) {
	console.log(`\n${name}`);
	for (const row of SECTIONS.get(name)?.(yardstick) ?? []) {
		console.log(lineOf(row));
		if (isMissed(row)) process.exitCode = 1;
	}
}

function refuse(message: string): never {
	console.error(message);
	process.exit(2);
}
