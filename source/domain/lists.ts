/** The item at an index that must exist. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
	const item = items[index];
	if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
	return item;
}

/** The first item that passes a test, which one must. */
export function itemWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): Item {
	return itemAt(items, items.findIndex(test));
}

/** After the last comes the first. */
export function itemAfter<Item>(items: readonly Item[], item: Item): Item {
	return itemAt(items, (items.indexOf(item) + 1) % items.length);
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
	let sum = 0;
	for (const item of items) sum += valueOf(item);
	return sum;
}

/** The first of the items that are worth most. */
export function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
	const worths = items.map(worthOf);
	return itemAt(items, worths.indexOf(Math.max(...worths)));
}

/** One of two opponents. */
export type Side = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export const SIDES: Pair<Side> = [0, 1];

export function opposite(side: Side): Side {
	return side === 0 ? 1 : 0;
}

export function pairOf<Item>(itemFor: (side: Side) => Item): Pair<Item> {
	return [itemFor(0), itemFor(1)];
}

export function withSide<Item>(pair: Pair<Item>, side: Side, item: Item): Pair<Item> {
	return side === 0 ? [item, pair[1]] : [pair[0], item];
}
