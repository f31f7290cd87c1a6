// A foe's rules, its moves and what it will do next, in words.

import {itemAt} from '../../domain/lists.js';
import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {foeUnit} from '../../domain/uprising/fight/effects.js';
import {type Intent, intentOf, isBlow} from '../../domain/uprising/fight/preview.js';
import {appliesIn, scaleOf, unitOf} from '../../domain/uprising/queries.js';
import type {Door, RunView, Unit, UprisingView} from '../../domain/uprising/shapes.js';
import type {Effect, Rule} from '../../domain/uprising/vocabulary.js';
import type {Voice} from './amount-text.js';
import type {Card} from './card.js';
import {describeEffects, describeRules} from './rule-text.js';
import {glossary} from './status-text.js';

const PLACES_IN_AN_ARMY = {foe: 'to your leader', back: 'to your rear', all: 'over all'} as const;

export function foeRules(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1): string[] {
	return describeRules(foeOf(content, unit.kind).rules, foeVoice(content, unit, scale));
}

/** Without the rule that only brings on a boss's second form, for a place that tells of the forms itself. Given a `turn`, it says what is due in it. */
export function rulesOfForm(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1, turn?: number): string[] {
	const {rules = []} = foeOf(content, unit.kind);
	const bringsNextForm = ({on, if: condition, do: effects}: Rule): boolean =>
		unit.kind in content.bosses && on === 'fell' && !condition && effects.some(({verb}) => verb === 'summon');
	const own = rules.filter(rule => !bringsNextForm(rule));
	return describeRules(own, {...foeVoice(content, unit, scale), turn});
}

/** What each of its moves does, in their order and without their names. */
export function foeMoves(
	content: Content,
	unit: Pick<Unit, 'kind' | 'power'>,
	scale = 1,
	known: Voice['known'] = {},
): string[] {
	const voice = foeVoice(content, unit, scale, known);
	return foeOf(content, unit.kind).moves.map(move => describeEffects(move.do, voice));
}

/** Its rules, its moves in their order, and whatever it summons. */
export function foeCard(content: Content, unit: Pick<Unit, 'kind' | 'power'>, scale = 1): Card {
	const {name, moves, rules = []} = foeOf(content, unit.kind);
	const told = foeMoves(content, unit, scale).map((does, place) => `${itemAt(moves, place).name}: ${does}`);
	const all = [...rules, ...moves.map((move): Rule => ({on: 'call', do: move.do}))];
	return {
		title: name,
		lines: [
			...foeRules(content, unit, scale),
			...told,
			...summonsOf(content, unit, all),
			...glossary(content, all, scale, 'it'),
		],
	};
}

function summonsOf(content: Content, {power}: Pick<Unit, 'power'>, rules: readonly Rule[]): string[] {
	const kinds = rules.flatMap(rule => rule.do).flatMap(effect => (effect.verb === 'summon' ? effect.minion : []));
	return [...new Set(kinds)].map(kind => {
		const {name, health} = entryOf(content.minions, kind);
		const summoned = foeUnit(kind, health, power);
		const moves = `${name} has ${summoned.health} health: ${foeMoves(content, summoned).join('; then ')}`;
		return [moves, ...foeRules(content, summoned)].join('. ');
	});
}

/** What the difficulty gives the foes behind a door as their fight starts, which the numbers of their moves leave out. */
export function headStartText({content, run}: RunView, door: Door): string {
	if (!('foes' in door)) return '';
	const effects = content.difficulties
		.slice(0, run.difficulty)
		.flatMap(({foes = []}) => foes)
		.filter(rule => rule.on === 'fightStart' && appliesIn(rule, door.kind))
		.flatMap(rule => rule.do)
		.filter(effect => run.relics.length > 0 || !isPerRelic(effect));
	const voice: Voice = {content, bearer: 'it', known: {act: run.act}, present: {relics: run.relics.length}};
	return effects.length > 0 ? `Foes start with ${describeEffects(effects, voice)}` : '';
}

function isPerRelic(effect: Effect): boolean {
	const amount = 'amount' in effect ? effect.amount : undefined;
	return typeof amount === 'object' && amount.per === 'relics' && !amount.plus;
}

/** A standing foe's next move, exactly: such as `4 + 4 damage, burn 3`. */
export function intentText(view: UprisingView, who: number): string {
	const {content, fight} = view;
	if (!fight) return '';
	const intent = intentOf(view, who);
	const {hits, pierces, effects} = intent;
	const voice = foeVoice(content, unitOf(fight, who), scaleOf(fight));
	const landing = hits.filter(hit => hit !== null);
	const blows = landing.length > 0 ? `${landing.join(' + ')} damage${pierces ? ' through any shield' : ''}` : 'a miss';
	const harm = fight.kind === 'war' ? ordersOf(intent) : hits.length > 0 && blows;
	const parts = [
		...[harm].flat(),
		...growthOf(content, unitOf(fight, who)),
		effects.length > 0 && describeEffects(effects, voice),
	];
	return parts.filter(part => part !== false).join(', ') || 'nothing';
}

/** Such as `more with your stored`, for a blow that what you do before it can make worse. */
function growthOf(content: Content, {kind, move}: Unit): string[] {
	return itemAt(foeOf(content, kind).moves, move)
		.do.filter(isBlow)
		.flatMap(({amount}) => {
			const status = typeof amount === 'object' && amount.of === 'foe' && content.statuses[amount.per];
			return status && (amount.times ?? 1) > 0 ? `more with your ${status.name.toLowerCase()}` : [];
		});
}

/** A rival clan's blows by where they fall. One that does nothing is left out, unless it is for your leader. */
function ordersOf({hits, aims, pierces}: Intent): string[] {
	return Object.entries(PLACES_IN_AN_ARMY).flatMap(([aim, place]) => {
		const amounts = hits.filter((hit, number) => aims[number] === aim && (aim === 'foe' || hit !== 0));
		return amounts.length > 0
			? `${amounts.join(' + ')} ${place}${pierces && aim === 'foe' ? ' through any shield' : ''}`
			: [];
	});
}

function foeVoice(content: Content, {power}: Pick<Unit, 'power'>, scale: number, known: Voice['known'] = {}): Voice {
	return {content, bearer: 'it', power: power / 100, scale, known};
}
