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
