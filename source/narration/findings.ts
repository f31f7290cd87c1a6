import type {Report} from '../analysis/simulation/simulate.js';
import type {Estimate, Histogram} from '../analysis/simulation/statistics.js';
import {RULES} from '../domain/catalogue.js';
import {sumOf} from '../domain/lists.js';
import {columns} from './columns.js';
import {counted, figure, fromTo} from './words.js';

const LONGEST_BAR = 40;

/** A simulation's report as plain ASCII, apart from names and the seed. */
export function reportInWords({game, runs, seed, bot, interrupted, shares, averages, histogram}: Report): string[] {
	const heading = `${RULES[game].title}: ${counted(runs, 'run')}, bot ${bot}, seed ${seed}`;
	const estimates = [...shares.map(share => rowOf(share, 100, '%')), ...averages.map(average => rowOf(average, 1, ''))];
	return [
		heading,
		...(interrupted ? ['Interrupted: these figures are of the runs that were done.'] : []),
		'',
		...columns(estimates),
		'The truth is within each margin 95 times in 100.',
		...chartOf(histogram),
	];
}

function rowOf({label, value, margin}: Estimate, scale: number, unit: string): string[] {
	if (value === null) return ['none', '', label];
	if (margin === null) return [figure(value * scale) + unit, '', label];
	// Two digits of the margin mean something, and as many places of the value.
	const places = margin === 0 ? 0 : Math.min(Math.max(1 - Math.floor(Math.log10(margin * scale)), 0), 3);
	return [(value * scale).toFixed(places) + unit, `+/- ${(margin * scale).toFixed(places)}`, label];
}

function chartOf({label, bins}: Histogram): string[] {
	if (bins.length === 0) return [];
	const total = sumOf(bins, bin => bin.count);
	const tallest = Math.max(...bins.map(bin => bin.count));
	const rows = bins.map(({from, to, count}) => [
		fromTo({min: from, max: to}),
		figure(count),
		count > 0 && count < total / 1000 ? '<0.1%' : `${((100 * count) / total).toFixed(1)}%`,
		'#'.repeat(Math.ceil((LONGEST_BAR * count) / tallest)),
	]);
	return ['', `${label}:`, ...columns(rows)];
}
