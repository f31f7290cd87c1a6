import {type Estimate, meanOf, shareOf} from '../../source/analysis/simulation/statistics.js';
import {itemAt} from '../../source/domain/lists.js';

export type Figure = {readonly value: number; readonly margin: number};

/** The least and the most that a figure should be. A row without one is only for information. */
export type Target = readonly [least: number, most: number];

export type Row = {readonly label: string; readonly figure: Figure; readonly target?: Target};

type Run = {readonly won: boolean};

function figureOf({value, margin}: Estimate, scale: number): Figure {
	return {value: scale * (value ?? NaN), margin: scale * (margin ?? NaN)};
}

export function percentOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): Figure {
	return figureOf(shareOf('', items.filter(holds).length, items.length), 100);
}

export function winsOf(runs: readonly Run[]): Figure {
	return percentOf(runs, run => run.won);
}

export function averageOf<Item>(items: readonly Item[], measure: (item: Item) => number): Figure {
	const counts = new Map<number, number>();
	for (const value of items.map(measure)) counts.set(value, (counts.get(value) ?? 0) + 1);
	return figureOf(meanOf('', counts), 1);
}

/** Treats the two as independent, which overstates the margin of trials that share their seeds. */
export function difference(one: Figure, other: Figure): Figure {
	return {value: one.value - other.value, margin: Math.hypot(one.margin, other.margin)};
}

/** The points by which the other trial wins less, seed for seed. What the two share then drops out of the margin. */
export function winsLost(runs: readonly Run[], others: readonly Run[]): Figure {
	return averageOf([...others.entries()], ([seed, {won}]) => 100 * (Number(itemAt(runs, seed).won) - Number(won)));
}

export function isMissed({figure: {value}, target}: Row): boolean {
	return target !== undefined && !(value >= target[0] && value <= target[1]);
}

export function lineOf(row: Row): string {
	const {value, margin} = row.figure;
	const figure = `${value.toFixed(1).padStart(6)} ${margin > 0 ? `± ${margin.toFixed(1)}` : ''}`;
	const verdict = row.target ? `${wordsFor(row.target).padEnd(12)} ${isMissed(row) ? 'MISSED' : 'met'}` : '';
	return `${row.label.padEnd(52)}${figure.padEnd(15)}${verdict}`.trimEnd();
}

function wordsFor([least, most]: Target): string {
	if (least === -Infinity) return `at most ${most}`;
	return most === Infinity ? `at least ${least}` : `${least} to ${most}`;
}
