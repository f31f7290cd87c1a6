import {parseArgs} from 'node:util';
import {quoted} from '../../source/domain/text.js';
import {refuse, sectionsNamed} from '../support/command.js';
import {isMissed, lineOf, type Row} from './rows.js';

/** Prints the sections that the command line names, or all, and fails if a target is missed. */
export function report<Baseline>(
	all: Readonly<Record<string, (baseline: Baseline) => Iterable<Row>>>,
	baselineOf: (runs: number) => Baseline,
	usualRuns: number,
): void {
	const {values, positionals} = parseArgs({
		options: {runs: {type: 'string', default: String(usualRuns)}},
		allowPositionals: true,
	});
	const runs = Number(values.runs);
	const sections = sectionsNamed(all, positionals);

	if (!Number.isInteger(runs) || runs < 1)
		refuse(`--runs needs a whole number of 1 or more, not ${quoted(values.runs)}.`);

	const baseline = baselineOf(runs);
	for (const [name, rowsOf] of sections) {
		console.log(`\n${name}`);
		for (const row of rowsOf(baseline)) {
			console.log(lineOf(row));
			if (isMissed(row)) process.exitCode = 1;
		}
	}
}
