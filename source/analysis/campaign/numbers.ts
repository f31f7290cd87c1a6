import {itemAt} from '../../domain/lists.js';

export function logistic(value: number): number {
	return 1 / (1 + Math.exp(-value));
}

/** The first of the items that are worth most. */
export function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
	const worths = items.map(worthOf);
	return itemAt(items, worths.indexOf(Math.max(...worths)));
}
