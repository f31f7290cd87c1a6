import {sumOf} from '../../domain/lists.js';

/** All that is kept of one run: which of its game's endings it had, and one whole number such as its length. */
export type Run = {readonly ending: number; readonly measure: number};

/** How many runs had each measure. */
export type Counts = ReadonlyMap<number, number>;

/** Counts by ending. They are whole numbers, so tallies add up to the same in any order. */
export type Tally = Map<number, Map<number, number>>;

export function record(tally: Tally, {ending, measure}: Run, times = 1): void {
	let counts = tally.get(ending);
	if (!counts) tally.set(ending, (counts = new Map<number, number>()));
	counts.set(measure, (counts.get(measure) ?? 0) + times);
}

export function merge(tally: Tally, more: Tally): void {
	for (const [ending, counts] of more) for (const [measure, times] of counts) record(tally, {ending, measure}, times);
}

/** The runs that had one of these endings, or any, in rising order of measure. */
export function countsOf(tally: Tally, endings: readonly number[] = [...tally.keys()]): Counts {
	const counts = new Map<number, number>();
	for (const ending of endings) {
		for (const [measure, times] of tally.get(ending) ?? []) counts.set(measure, (counts.get(measure) ?? 0) + times);
	}
	return new Map([...counts].sort(([one], [other]) => one - other));
}

export function runsIn(tally: Tally, endings?: readonly number[]): number {
	return totalOf(countsOf(tally, endings));
}

export function totalOf(counts: Counts): number {
	return sumOf([...counts.values()], times => times);
}
