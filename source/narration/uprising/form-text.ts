// What a boss's first form foretells of its second.

import {type Content, entryOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {effectsOfFall} from '../../domain/uprising/forms.js';
import {listed} from '../../domain/words.js';

/** Such as `Form 2 rises with no burn or other status`. Only a pack's boss gives its second form any. */
export function risingText(content: Content, boss: string): string {
	const given = effectsOfFall(content, boss).flatMap(effect =>
		effect.verb === 'give' && (effect.to ?? usualTarget(content, effect.status)) === 'self'
			? entryOf(content.statuses, effect.status)
			: [],
	);
	const names = listed(given.map(({name}) => name.toLowerCase()));
	return `Form 2 rises with no ${given.length > 0 ? `status but ${names}` : 'burn or other status'}`;
}
