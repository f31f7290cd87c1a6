/** A table's ids, in the order of its entries. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): readonly Id[] {
	return Object.keys(table) as Id[];
}

/** Keeps the ids of a table as a union, and gives every entry the one type. */
export function tableOf<Entry>(): <Id extends string>(table: Record<Id, Entry>) => Readonly<Record<Id, Entry>> {
	return table => table;
}
