// What a status does, in words.

import {extended} from '../../domain/extended.js';
import {type Content, entryOf} from '../../domain/uprising/entries.js';
import {scaleOf, unitOf} from '../../domain/uprising/queries.js';
import type {UprisingView} from '../../domain/uprising/shapes.js';
import type {Effect, Rule} from '../../domain/uprising/vocabulary.js';
import type {Voice} from './amount-text.js';
import type {Card} from './card.js';
import {describeRules} from './rule-text.js';

/** Without `stacks`, it tells of any number of them. */
export function statusText(content: Content, id: string, {stacks, bearer, scale = 1}: StatusOn = {}): string {
	const {rules, harmful, timed} = entryOf(content.statuses, id);
	const voice: Voice = {content, bearer: bearer ?? (harmful ? 'it' : 'you'), scale: timed ? 1 : scale, ownStatus: id};
	const text = describeRules(rules, stacks === undefined ? voice : extended(voice, {known: {stacks}})).join('. ');
	return text
		.replaceAll(/(add|subtract) its stacks/g, (_, verb) => `do that much ${verb === 'add' ? 'more' : 'less'}`)
		.replaceAll(/(equal to )?its stacks/g, 'that much')
		.replaceAll(', it ends', ', which uses it up');
}

type StatusOn = {readonly stacks?: number; readonly bearer?: Voice['bearer']; readonly scale?: number};

export function statusCard({content, fight}: UprisingView, who: number, id: string): Card {
	const stacks = fight ? (unitOf(fight, who).statuses[id] ?? 0) : 0;
	const text = statusText(content, id, {stacks, bearer: who === 0 ? 'you' : 'it', scale: scaleOf(fight)});
	const kept = fight?.kept[who === 0 ? 0 : 1].includes(id) ? ['In this fight it never fades'] : [];
	return {title: `${entryOf(content.statuses, id).name} ${stacks}`, lines: [text, ...kept]};
}

/** A line for each status that these rules name. */
export function glossary(
	content: Content,
	rules: readonly Rule[],
	scale: number,
	giver: Voice['bearer'] = 'you',
): string[] {
	const namedBy = (effect: Effect): (string | undefined)[] => [
		'status' in effect ? effect.status : undefined,
		'amount' in effect && typeof effect.amount === 'object' ? effect.amount.per : undefined,
	];
	const named = new Set(rules.flatMap(rule => [rule.if?.status, ...rule.do.flatMap(namedBy)]));
	const effects = rules.flatMap(rule => rule.do);
	const statuses = Object.entries(content.statuses).flatMap(([id, {name, harmful = false}]) => {
		const isOwn =
			!harmful || effects.some(effect => 'status' in effect && effect.status === id && effect.to === 'self');
		return named.has(id)
			? `${name}. ${statusText(content, id, {scale, bearer: isOwn === (giver === 'you') ? 'you' : 'it'})}`
			: [];
	});
	const has = (verb: Effect['verb']): boolean => effects.some(effect => effect.verb === verb);
	const bearsOnPrices = has('bleed') || rules.some(({on}) => on === 'wounded');
	return [
		...statuses,
		...(has('swallow') ? ['Whoever is swallowed is out for the rest of the fight'] : []),
		...(bearsOnPrices && giver === 'you' ? ['Paying health counts as losing it, but never takes the last point'] : []),
	];
}
