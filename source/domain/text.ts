const MAX_NAME_LENGTH = 40;
const MAX_SEED_LENGTH = 200;

/** Control codes, line breaks, broken surrogates and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

export function isPrintable(text: string): boolean {
	return text.search(UNPRINTABLE) === -1;
}

/** Makes any text safe to write to a terminal. */
export function printable(text: string): string {
	return text.replaceAll(UNPRINTABLE, '?');
}

/** Someone's text as a message quotes it: safe, and short however long it was. */
export function quoted(text: string): string {
	const characters = Array.from(printable(text.slice(0, 4 * MAX_NAME_LENGTH)));
	const ending = characters.length > MAX_NAME_LENGTH ? '...' : '';
	return `"${characters.slice(0, MAX_NAME_LENGTH).join('')}${ending}"`;
}

/** The form in which two names or answers are compared. */
export function folded(text: string): string {
	return lowerCased(text).trim();
}

/** Also turns full-width letters and the like into plain ones. */
export function lowerCased(text: string): string {
	return text.normalize('NFKC').toLowerCase();
}

export function nameProblem(name: string): string | undefined {
	return textProblem(name, 'name', MAX_NAME_LENGTH);
}

export function seedProblem(seed: string): string | undefined {
	return textProblem(seed, 'seed', MAX_SEED_LENGTH);
}

function textProblem(text: string, noun: string, maxLength: number): string | undefined {
	if (!isPrintable(text)) return `the ${noun} ${quoted(text)} holds a control character; use printable text`;
	if (!VISIBLE.test(text)) return `a ${noun} cannot be empty; use 1 to ${maxLength} characters`;
	const {length} = Array.from(text.normalize('NFC'));
	return length > maxLength ? `a ${noun} of ${length} characters is too long; use at most ${maxLength}` : undefined;
}

/** The first name that repeats an earlier one, whatever its letter case. */
export function repeatedName(names: readonly string[]): string | undefined {
	const comparable = names.map(name => folded(name));
	return names.find((name, index) => comparable.indexOf(folded(name)) !== index);
}
