// What a boss's first form foretells of its second.

import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {listed} from '../../domain/words.js';
import {describeRules} from './rule-text.js';

/** Such as `Form 2 rises with no status but glaze: at first, hits on it do nothing`. */
export function risingText(content: Content, boss: string): string {
	const effects = foeOf(content, boss).rules?.flatMap(rule => (rule.on === 'fell' ? rule.do : [])) ?? [];
	const given = effects.flatMap(effect =>
		effect.verb === 'give' && (effect.to ?? usualTarget(content, effect.status)) === 'self'
			? entryOf(content.statuses, effect.status)
			: [],
	);
	if (given.length === 0) return 'Form 2 rises with no burn or other status';
	// The stacks of a timed status only count its turns, so what it does can be told without them.
	const rules = given.flatMap(({timed, rules}) => (timed ? rules : []));
	const does = describeRules(
		rules.filter(rule => rule.do.every(({verb}) => verb !== 'fade')),
		{content, bearer: 'it'},
	);
	const names = listed(given.map(({name}) => name.toLowerCase()));
	return `Form 2 rises with no status but ${names}${does.length > 0 ? `: at first, ${listed(does).toLowerCase()}` : ''}`;
}
