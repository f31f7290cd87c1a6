// For pure results that are costly to work out, and come in too many kinds to work out beforehand.

export type Memo<Key, Value> = (key: Key, work: () => Value) => Value;

/** Forgets everything when it is full, so that a long game or simulation stays small. */
export function memo<Value>(capacity = 400): Memo<string | number, Value> {
	const known = new Map<string | number, Value>();
	return (key, work) => {
		let value = known.get(key);
		if (value === undefined) {
			if (known.size >= capacity) known.clear();
			known.set(key, (value = work()));
		}
		return value;
	};
}

/** Remembers a result for as long as the object that it is about lives. */
export function weakMemo<Value>(): Memo<object, Value> {
	const known = new WeakMap<object, Value>();
	return (key, work) => {
		let value = known.get(key);
		if (value === undefined) known.set(key, (value = work()));
		return value;
	};
}
