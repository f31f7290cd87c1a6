// An outcome in fewer cells, for a table whose head has the words.

import type {Row} from '../../text/row.js';
import {DEAL, DOWN, HEAL, TAKE} from './outcomes.js';

const SLASHES: Readonly<Record<string, string>> = {[TAKE]: '/ ', [HEAL]: `/ ${HEAL}`};
const BAREST: readonly (readonly [words: RegExp, shorter: string])[] = [
	[/^\D.* lost$/, '1 lost'],
	[/ it$/, ''],
	[/^\(1 kill\)$/, 'kill'],
	[/ alone$/, ''],
	[/^\/ heal $/, '/ +'],
];

/** Such as `90 / 70`. It leaves those who would be down to the note. */
export function tersely(outcome: Row): Row {
	const kept = withoutLast(outcome, text => text.endsWith(`${DOWN})`));
	// Only two numbers are known by their order. A kill, or a cost that stands alone, keeps its words.
	return kept[0]?.text === DEAL ? slashed(kept.slice(1)) : kept;
}

/** It also leaves to the note who is lost and what is stored. */
export function barely(outcome: Row): Row {
	return withoutLast(slashed(tersely(outcome)), text => text.startsWith('+')).map(piece => ({
		...piece,
		text: BAREST.reduce((text, [words, shorter]) => text.replace(words, shorter), piece.text),
	}));
}

function slashed(outcome: Row): Row {
	return outcome.map((piece, place) => (place > 0 ? {...piece, text: SLASHES[piece.text] ?? piece.text} : piece));
}

/** The space before it goes too. */
function withoutLast(outcome: Row, isMeant: (text: string) => boolean): Row {
	return isMeant(outcome.at(-1)?.text ?? '') ? outcome.slice(0, -2) : outcome;
}
