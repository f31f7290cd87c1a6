import {spelledOut} from './spelled-out.js';

type Certainty = {readonly sampled?: boolean};

/** A whole percentage. Only what is certain reads 0% or 100%; a sampled chance never is. */
export function percent(chance: number, {sampled = false}: Certainty = {}): string {
	if (!sampled && (chance === 0 || chance === 1)) return `${chance * 100}%`;
	const rounded = Math.round(chance * 100);
	if (rounded < 1) return '<1%';
	return rounded > 99 ? '>99%' : `${rounded}%`;
}

/** The same for a sentence, which may be read aloud. */
export function chanceInWords(chance: number, certainty?: Certainty): string {
	return spelledOut(percent(chance, certainty));
}
