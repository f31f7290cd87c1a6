import {sumOf} from '../../domain/lists.js';

/** All that is kept of one run: which of its game's endings it had, and one whole number such as its length. */
export type RunSummary = {
	readonly ending: number;
	readonly measure: number;
	/** Anything else that happened in it, to be counted by name. */
	readonly marks?: readonly string[];
};

/** How many runs had each measure. */
export type Counts = ReadonlyMap<number, number>;

/** Counts by ending, and by mark, whose runs are measured by their ending. They are whole numbers, so tallies add up to the same in any order. */
export type RunCounts = Map<number | string, Map<number, number>>;

export function record(tally: RunCounts, {ending, measure, marks}: RunSummary, times = 1): void {
	add(tally, ending, measure, times);
	if (marks) for (const mark of marks) add(tally, mark, ending, times);
}

export function merge(tally: RunCounts, more: RunCounts): void {
	for (const [key, counts] of more) for (const [measure, times] of counts) add(tally, key, measure, times);
}

function add(tally: RunCounts, key: number | string, measure: number, times: number): void {
	let counts = tally.get(key);
	if (!counts) tally.set(key, (counts = new Map<number, number>()));
	counts.set(measure, (counts.get(measure) ?? 0) + times);
}

/** How many of the runs with a mark had each ending. */
export function endingsWith(tally: RunCounts, mark: string): Counts {
	return tally.get(mark) ?? new Map();
}

/** The runs that had one of these endings, or any, in rising order of measure. */
export function countsOf(
	tally: RunCounts,
	endings: readonly number[] = [...tally.keys()].filter(key => typeof key === 'number'),
): Counts {
	const counts = new Map<number, number>();
	for (const ending of endings) {
		for (const [measure, times] of tally.get(ending) ?? []) counts.set(measure, (counts.get(measure) ?? 0) + times);
	}
	return new Map([...counts].sort(([one], [other]) => one - other));
}

export function runsIn(tally: RunCounts, endings?: readonly number[]): number {
	return totalOf(countsOf(tally, endings));
}

export function totalOf(counts: Counts): number {
	return sumOf([...counts.values()], times => times);
}
