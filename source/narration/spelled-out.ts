import {ABILITY_LABELS} from '../domain/arena/abilities.js';

const ABILITIES = Object.values(ABILITY_LABELS);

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
		.replaceAll(/\b[A-Z][a-z]{2}\b/g, word => ABILITIES.find(ability => ability.startsWith(word)) ?? word);
}
