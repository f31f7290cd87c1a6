import type {Dice} from '../../source/domain/dice.js';

/** A number, or whichever face is the lowest or the highest of the die that is rolled. */
export type Face = number | 'lowest' | 'highest';

export const lowestDice: Dice = {between: min => min};
export const highestDice: Dice = {between: (_, max) => max};

/** Dice that show these faces in turn. A face that the die lacks, or one roll too many, fails the test. */
export function loadedDice(...faces: Face[]) {
	const ranges: [min: number, max: number][] = [];
	return {
		/** The dice rolled so far. */
		ranges,
		between(min: number, max: number) {
			const face = faces[ranges.push([min, max]) - 1];
			if (face === undefined) throw new Error(`Roll ${ranges.length}, of ${min} to ${max}, was not expected.`);
			const rolled = typeof face === 'number' ? face : {lowest: min, highest: max}[face];
			if (rolled < min || rolled > max) throw new Error(`A die of ${min} to ${max} cannot show ${rolled}.`);
			return rolled;
		},
	};
}
