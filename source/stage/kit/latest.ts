export type LatestMemo<Value> = (causes: readonly unknown[], work: () => Value) => Value;

/** Remembers one result for as long as its `causes` stay the same, as they mostly do from one frame to the next. */
export function latestMemo<Value>(): LatestMemo<Value> {
	let known: {readonly causes: readonly unknown[]; readonly value: Value} | undefined;
	return (causes, work) => {
		if (!known || !areSame(causes, known.causes)) known = {causes, value: work()};
		return known.value;
	};
}

export function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
	for (let place = 0; place < one.length; place++) if (one[place] !== other[place]) return false;
	return one.length === other.length;
}
