// Prints the campaign's balance table: npm run balance [-- --runs N SECTION...]

import {parseArgs} from 'node:util';
import {quoted} from '../../source/domain/text.js';
import {refuse, sectionsNamed} from '../support/command.js';
import {isMissed, lineOf} from './rows.js';
import {SECTIONS, yardstickOf} from './sections.js';

const {values, positionals} = parseArgs({options: {runs: {type: 'string', default: '360'}}, allowPositionals: true});
const runs = Number(values.runs);
const sections = sectionsNamed(SECTIONS, positionals);

if (!Number.isInteger(runs) || runs < 1)
	refuse(`--runs needs a whole number of 1 or more, not ${quoted(values.runs)}.`);

const yardstick = yardstickOf(runs);
for (const [name, rowsOf] of sections) {
	console.log(`\n${name}`);
	for (const row of rowsOf(yardstick)) {
		console.log(lineOf(row));
		if (isMissed(row)) process.exitCode = 1;
	}
}
