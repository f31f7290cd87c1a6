import {nameProblem, quoted, repeatedName} from '../text.js';

export const MIN_CLANS = 2;
export const MAX_CLANS = 10;
export const MAX_CITIZENS = 1000;

/** A clan to be raised: so many random citizens, or a letter for each one. */
export type ClanPlan = {readonly name: string; readonly citizens: number | string};

/** Reads a size or letters as someone typed them; `plansProblem` judges the result. */
export function readCitizens(text: string): ClanPlan['citizens'] {
	const typed = text.normalize('NFKC').trim();
	return /^[+-]?\d+$/.test(typed) ? Number(typed) : typed.toUpperCase();
}

/** Reads `Raiders:5` or `Raiders:BBCAB`. The last colon divides the two, so a name may hold others. */
export function readPlan(text: string): ClanPlan | undefined {
	const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('\uFF1A'));
	return colon === -1 ? undefined : {name: text.slice(0, colon).trim(), citizens: readCitizens(text.slice(colon + 1))};
}

export function plansProblem(plans: readonly ClanPlan[]): string | undefined {
	const ownProblem = plans.map(plan => nameProblem(plan.name) ?? citizensProblem(plan)).find(Boolean);
	if (ownProblem !== undefined) return ownProblem;
	if (plans.length < MIN_CLANS || plans.length > MAX_CLANS) {
		return `a war needs ${MIN_CLANS} to ${MAX_CLANS} clans, not ${plans.length}`;
	}
	const twin = repeatedName(plans.map(plan => plan.name));
	return twin === undefined ? undefined : `two clans are named ${quoted(twin)}; give each its own name`;
}

function citizensProblem({name, citizens}: ClanPlan): string | undefined {
	const clan = `clan ${quoted(name)}`;
	const size = typeof citizens === 'number' ? citizens : citizens.length;
	if (citizens === '' || (typeof citizens === 'string' && /[^ABC]/.test(citizens))) {
		return `${clan} needs a size such as 5 or letters such as BBCAB, not ${quoted(citizens)}`;
	}
	if (size < 1 || size > MAX_CITIZENS) return `${clan} has a size of ${size}; use 1 to ${MAX_CITIZENS}`;
	if (typeof citizens === 'string' && citizens.startsWith('C')) {
		return `${clan} starts with a civilian; put a fighter (A or B) first`;
	}
	return undefined;
}
