// What a boss's first form foretells of its second.

import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {isBlow} from '../../domain/uprising/fight/preview.js';
import {effectsOfFall, nextFormOf} from '../../domain/uprising/forms.js';
import {listed} from '../../domain/words.js';

/** Such as `Form 2 rises with no status, and hits at once`. Only a pack's boss gives its second form any. */
export function risingText(content: Content, boss: string): string {
	const given = effectsOfFall(content, boss).flatMap(effect =>
		effect.verb === 'give' && (effect.to ?? usualTarget(content, effect.status)) === 'self'
			? entryOf(content.statuses, effect.status)
			: [],
	);
	const names = listed(given.map(({name}) => name.toLowerCase()));
	const next = nextFormOf(content, boss);
	const hits = next !== undefined && foeOf(content, next).moves[0]?.do.some(isBlow);
	return `Form 2 rises with no status${given.length > 0 ? ` but ${names}` : ''}${hits ? ', and hits at once' : ''}`;
}
