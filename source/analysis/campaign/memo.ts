/** Remembers pure results by a key, and forgets them all when it is full, so that long simulations stay small. */
export function memo<Value>(capacity: number): (key: string, work: () => Value) => Value {
	const known = new Map<string, Value>();
	return (key, work) => {
		let value = known.get(key);
		if (value === undefined) {
			if (known.size >= capacity) known.clear();
			known.set(key, (value = work()));
		}
		return value;
	};
}
