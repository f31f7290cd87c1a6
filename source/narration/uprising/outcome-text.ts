// What happens on the road, into words.

import {ABILITY_LABELS} from '../../domain/arena/abilities.js';
import {type Content, entryOf} from '../../domain/uprising/entries.js';
import type {Outcome} from '../../domain/uprising/vocabulary.js';
import {capitalised} from '../../domain/words.js';
import {timesInWords} from './amount-text.js';

export function describeOutcomes(outcomes: readonly Outcome[], content: Content): string {
	const phrases = outcomes.map(outcome => outcomeInWords(outcome, content));
	const times = (phrase: string): number => phrases.filter(each => each === phrase).length;
	const once = [...new Set(phrases)].map(phrase => repeated(phrase, times(phrase)));
	return capitalised(once.join('; '));
}

/** "Promote a follower twice" would promise both stars to one, who may have room for only one. */
function repeated(phrase: string, times: number): string {
	if (times === 1) return phrase;
	return phrase.endsWith(' a follower')
		? phrase.replace('a follower', `${times} followers`)
		: `${phrase} ${timesInWords(times)}`;
}

function outcomeInWords(outcome: Outcome, content: Content): string {
	switch (outcome.verb) {
		case 'earn':
			return `gain ${outcome.amount} gold`;
		case 'spend':
			return `pay ${outcome.amount} gold`;
		case 'heal':
			return `heal ${outcome.amount}`;
		case 'bleed':
			return `pay ${outcome.amount} health`;
		case 'toughen':
			return `gain ${outcome.amount} greatest health`;
		case 'weaken':
			return `pay ${outcome.amount} greatest health`;
		case 'train':
			return `your champion gains ${outcome.amount} ${ABILITY_LABELS[outcome.ability]}`;
		case 'recruit':
			return `the ${entryOf(content.trades, outcome.trade).name} joins`;
		case 'find':
			return `gain ${entryOf(content.relics, outcome.relic).name}`;
		case 'offerFollowers':
			return `pick one of 3 ${outcome.rarity} followers`;
		case 'offerRelics':
			return `pick one of 2 ${outcome.rarity} relics`;
		case 'promote':
		case 'dismiss':
		case 'copy':
			return `${outcome.verb} a follower`;
		case 'relight':
			return 'relight a candle';
		case 'snuff':
			return 'put out a candle';
	}
}
