import {itemAt} from '../domain/lists.js';

/** The least change in a chance that is worth a name. */
const LEAST_TURN = 0.15;

/**
 * Finds the point that did most for an outcome while it was not the favourite, and whose gain was never all lost
 * again. A story in which the favourite simply won has none. `rivals` are the chances of the other outcomes, and
 * `noise` is how far two sampled chances may differ by luck alone.
 */
export function turnTowards(
	outcome: readonly number[],
	rivals: readonly (readonly number[])[],
	noise = 0,
): number | undefined {
	let turn: number | undefined;
	let greatestGain = LEAST_TURN + noise;
	let lowestSince = 1;
	for (let point = outcome.length - 1; point > 0; point--) {
		const from = itemAt(outcome, point - 1);
		const to = itemAt(outcome, point);
		lowestSince = Math.min(lowestSince, to);
		const wasFavourite = rivals.every(rival => itemAt(rival, point - 1) < from);
		if (wasFavourite || lowestSince <= from || to - from < greatestGain) continue;
		turn = point;
		greatestGain = to - from;
	}
	return turn;
}
