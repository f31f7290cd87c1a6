/** Long work that yields about every millisecond, so that a caller can fit it between frames or drop it. */
export type Computation<Result> = Generator<undefined, Result, undefined>;

export function* alreadyKnown<Result>(result: Result): Computation<Result> {
	yield;
	return result;
}

export function finish<Result>(computation: Computation<Result>): Result {
	for (;;) {
		const step = computation.next();
		if (step.done) return step.value;
	}
}
