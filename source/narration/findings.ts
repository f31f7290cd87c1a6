import type {Report} from '../analysis/simulation/simulate.js';
import type {Estimate, Histogram} from '../analysis/simulation/statistics.js';
import type {EntryFigures} from '../analysis/uprising/pack-entries.js';
import {isSeated, RULES} from '../domain/catalogue.js';
import {sumOf} from '../domain/lists.js';
import {counted, formatNumber, fromTo} from '../domain/words.js';
import {columns} from './columns.js';
import {spelledOut} from './spelled-out.js';

const LONGEST_BAR = 40;

/** How the figures of a report are set out. */
type Layout = {
	estimates(figures: readonly Figure[]): string[];
	bins(bins: readonly Bin[]): string[];
	entries(entries: readonly EntryFigures[]): string[];
};

type Figure = {readonly label: string; readonly value: string; readonly margin?: string};
type Bin = {readonly range: string; readonly count: number; readonly share: string};

const TABLES: Layout = {
	estimates: figures => columns(figures.map(({label, value, margin}) => [value, margin ? `+/- ${margin}` : '', label])),
	bins(bins) {
		const tallest = Math.max(...bins.map(bin => bin.count));
		const bar = (count: number): string => '#'.repeat(Math.ceil((LONGEST_BAR * count) / tallest));
		return columns(bins.map(({range, count, share}) => [range, formatNumber(count), share, bar(count)]));
	},
	entries: entries =>
		columns([
			['Offered', 'Taken or met', 'Then won', ''],
			...entries.map(({name, kind, offered, taken, won}) => [
				offered === null ? '' : formatNumber(offered),
				formatNumber(taken),
				formatNumber(won),
				`${name} (${kind})`,
			]),
		]),
};

const SENTENCES: Layout = {
	estimates: figures =>
		figures.map(({label, value, margin}) => `${label}: ${value}${margin ? `, give or take ${margin}` : ''}.`),
	bins: bins => bins.map(({range, count, share}) => spelledOut(`  ${range}: ${counted(count, 'run')}, ${share}.`)),
	entries: entries =>
		entries.map(({name, kind, offered, taken, won}) => {
			const dealt = offered === null ? 'met' : `offered in ${formatNumber(offered)}, taken`;
			return `  ${name}, ${kind}: ${dealt} in ${formatNumber(taken)}, of which ${formatNumber(won)} won.`;
		}),
};

/** A simulation's report as plain ASCII, apart from names and the seed. If `spoken`, it has no columns or bars. */
export function reportInWords(report: Report, {spoken = false}: {readonly spoken?: boolean} = {}): string[] {
	const {game, runs, seed, bot, interrupted, shares, averages, histogram} = report;
	const entries = 'entries' in report ? report.entries : [];
	const layout = spoken ? SENTENCES : TABLES;
	const figures = [
		...shares.map(share => figureOf(share, 100, '%')),
		...averages.map(average => figureOf(average, 1, '')),
	];
	return [
		`${RULES[game].title}: ${counted(runs, 'run')}, ${isSeated(game) ? '' : `bot ${bot}, `}seed ${seed}`,
		...(interrupted ? ['Interrupted: these figures are of the runs that were done.'] : []),
		'',
		...layout.estimates(figures),
		'The truth is within each margin 95 times in 100.',
		...(histogram.bins.length > 0 ? ['', `${histogram.label}:`, ...layout.bins(binsOf(histogram))] : []),
		...(entries.length > 0 ? ['', 'What the packs add or change, in runs:', ...layout.entries(entries)] : []),
	];
}

function figureOf({label, value, margin}: Estimate, scale: number, unit: string): Figure {
	if (value === null) return {label, value: 'none'};
	if (margin === null) return {label, value: formatNumber(value * scale) + unit};
	// Two digits of the margin mean something, and as many places of the value.
	const places = margin === 0 ? 0 : Math.min(Math.max(1 - Math.floor(Math.log10(margin * scale)), 0), 3);
	return {label, value: (value * scale).toFixed(places) + unit, margin: (margin * scale).toFixed(places)};
}

function binsOf({bins}: Histogram): Bin[] {
	const total = sumOf(bins, bin => bin.count);
	return bins.map(({from, to, count}) => ({
		range: fromTo({min: from, max: to}),
		count,
		share: count > 0 && count < total / 1000 ? '<0.1%' : `${((100 * count) / total).toFixed(1)}%`,
	}));
}
