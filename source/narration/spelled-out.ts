import {ABILITY_LABELS, ABILITY_NAMES, SHORT_LABELS} from '../domain/arena/abilities.js';

const IN_FULL = new Map(ABILITY_NAMES.map(name => [SHORT_LABELS[name], ABILITY_LABELS[name]]));

/**
 * Puts into words the shorthand that suits a narrow panel, which speech skips or garbles: `>99%` is spoken as 99%.
 * It is only for the game's own text, since it would change a name or a seed too.
 */
export function spelledOut(text: string): string {
	return text
		.replaceAll(/>(?=\d)/g, 'over ')
		.replaceAll(/<(?=\d)/g, 'under ')
		.replaceAll(/(?<=\d)-(?=\d)/g, ' to ')
		.replaceAll(/(?<=\d)\+/g, ' or more')
		.replaceAll(' - ', ' minus ')
		.replaceAll(/\b[A-Z][a-z]{2}\b/g, word => IN_FULL.get(word) ?? word);
}
