/** A whole percentage. Only what is certain reads 0% or 100%; a sampled chance never is. */
export function percent(chance: number, {sampled = false}: {readonly sampled?: boolean} = {}): string {
	if (!sampled && (chance === 0 || chance === 1)) return `${chance * 100}%`;
	const rounded = Math.round(chance * 100);
	if (rounded < 1) return '<1%';
	return rounded > 99 ? '>99%' : `${rounded}%`;
}
