/**
 * Tells which fields of an object hold something new since it last looked. It keeps them by place, which is far quicker
 * than by name, so every object that it is shown must have the same fields in the same order.
 */
export class ChangeWatcher<Value extends object> {
	readonly #seen: unknown[];

	constructor(value: Value) {
		this.#seen = Object.values(value);
	}

	changesIn(value: Value): Partial<Value> | undefined {
		let changes: Partial<Value> | undefined;
		let place = 0;
		for (const key in value) {
			const held = value[key];
			if (held !== this.#seen[place]) this.#seen[place] = (changes ??= {} as Partial<Value>)[key] = held;
			place++;
		}
		return changes;
	}
}
