import {sumOf} from '../../domain/lists.js';
import {type Counts, totalOf} from './tally.js';

/** Standard errors either side of an estimate that hold the truth 95 times in 100. */
const Z = 1.96;
const MOST_BINS = 16;

/** `value` is null when no run bears on it. `margin` is for 95% confidence, and null where there is none to give. */
export type Estimate = {readonly label: string; readonly value: number | null; readonly margin: number | null};

/** Bins are of one width, without gaps, and include both ends. */
export type Histogram = {
	readonly label: string;
	readonly bins: readonly {readonly from: number; readonly to: number; readonly count: number}[];
};

/** The margin reaches the far end of Wilson's interval, so it stays honest for what was never or always seen. */
export function shareOf(label: string, count: number, total: number): Estimate {
	if (total === 0) return {label, value: null, margin: null};
	const value = count / total;
	const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
	const reach = (Z * Math.sqrt(count * (1 - value) + Z ** 2 / 4)) / (total + Z ** 2);
	return {label, value, margin: reach + Math.abs(centre - value)};
}

export function meanOf(label: string, counts: Counts): Estimate {
	const total = totalOf(counts);
	if (total === 0) return {label, value: null, margin: null};
	const value = sumOf([...counts], ([measure, times]) => measure * times) / total;
	const squares = sumOf([...counts], ([measure, times]) => (measure - value) ** 2 * times);
	return {label, value, margin: total > 1 ? Z * Math.sqrt(squares / (total - 1) / total) : null};
}

/** Of two middle runs it takes the lower, so that the median is a value that occurred. */
export function medianOf(label: string, counts: Counts): Estimate {
	let toPass = totalOf(counts) / 2;
	for (const [measure, times] of counts) {
		toPass -= times;
		if (toPass <= 0) return {label, value: measure, margin: null};
	}
	return {label, value: null, margin: null};
}

export function histogramOf(label: string, counts: Counts): Histogram {
	if (counts.size === 0) return {label, bins: []};
	const lowest = Math.min(...counts.keys());
	const highest = Math.max(...counts.keys());
	const width = roundWidth(lowest, highest);
	const bins = [];
	for (let from = lowest - (lowest % width); from <= highest; from += width) {
		const to = from + width - 1;
		bins.push({
			from,
			to,
			count: sumOf([...counts], ([measure, times]) => (measure >= from && measure <= to ? times : 0)),
		});
	}
	return {label, bins};
}

/** The least of 1, 2, 5, 10, 20, 50 and so on that needs few enough bins. */
function roundWidth(lowest: number, highest: number): number {
	const fits = (width: number): boolean => Math.floor(highest / width) - Math.floor(lowest / width) < MOST_BINS;
	for (let power = 1; ; power *= 10) {
		const width = [power, 2 * power, 5 * power].find(fits);
		if (width !== undefined) return width;
	}
}
