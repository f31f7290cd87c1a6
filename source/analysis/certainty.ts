const ALMOST_ONE = 1 - Number.EPSILON;

/** Keeps rounding from turning a chance that is known to be open into 0 or 1. */
export function uncertain(chance: number): number {
	return Math.min(Math.max(chance, Number.MIN_VALUE), ALMOST_ONE);
}

/** The chance of one of several outcomes that exclude each other: it is certain exactly when the rest are impossible. */
export function chanceAmong(chance: number, rest: readonly number[]): number {
	if (chance === 0) return 0;
	return rest.every(other => other === 0) ? 1 : uncertain(chance);
}

export function logistic(value: number): number {
	return 1 / (1 + Math.exp(-value));
}
