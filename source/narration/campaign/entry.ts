/** A choice by the id that takes it, and a sentence for each fact. */
export function entry(id: string, ...facts: readonly (string | false | undefined)[]): string {
	return `  ${id}: ${facts.flatMap(fact => (fact ? fact.replace(/\.?$/, '.') : [])).join(' ')}`;
}
