import {uncertain} from '../analysis/certainty.js';
import {type Pair, sumOf} from '../domain/lists.js';
import {spelledOut} from './spelled-out.js';

/** A whole percentage. Only what is certain reads 0% or 100%. */
export function percent(chance: number): string {
	if (chance === 0 || chance === 1) return `${chance * 100}%`;
	const rounded = Math.round(chance * 100);
	if (rounded < 1) return '<1%';
	return rounded > 99 ? '>99%' : `${rounded}%`;
}

/** The same for a sentence, which may be read aloud. */
export function chanceInWords(chance: number): string {
	return spelledOut(percent(chance));
}

/** Rounds the chances of all outcomes so that their percentages add up to 100: the largest remainders go up. */
export function roundedTogether(chances: readonly number[]): number[] {
	const parts = chances.map(chance => ({chance, whole: Math.floor(chance * 100), rest: (chance * 100) % 1}));
	const spare = 100 - sumOf(parts, ({whole}) => whole);
	const raised = parts
		.filter(({rest}) => rest > 0)
		.sort((one, other) => other.rest - one.rest)
		.slice(0, spare);
	return parts.map(part => {
		const rounded = (part.whole + Number(raised.includes(part))) / 100;
		// What is still open must not come to read as certain.
		return rounded === part.chance ? rounded : uncertain(rounded);
	});
}

/** A battle's odds, with the two wins and the draw rounded together. */
export function roundedBattle<Odds extends {win: Pair<number>; draw: number}>(odds: Odds): Odds {
	const [first = 0, second = 0, draw = 0] = roundedTogether([...odds.win, odds.draw]);
	return {...odds, win: [first, second], draw};
}

/** A war's odds, with the wins and the chance of no survivor rounded together. */
export function roundedWar<Odds extends {win: readonly number[]; noSurvivor: number}>(odds: Odds): Odds {
	const [noSurvivor = 0, ...win] = roundedTogether([odds.noSurvivor, ...odds.win]);
	return {...odds, win, noSurvivor};
}
