/**
 * `{...object, ...more}`, for work that is done on every frame. In Node 20 a spread that is followed by a new field gets
 * a hidden class of its own each time, which is slow to make and slows all the code that reads it.
 */
export function extended<Base extends object, const More extends object>(
	object: Base,
	more: More,
): Omit<Base, keyof More> & More {
	return Object.assign({}, object, more);
}
