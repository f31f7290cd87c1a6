// The rules that are on nobody's card in a fight: the knight's, the difficulty's, those of duels and wars, and the relics that are due.

import {entryOf} from '../../../domain/uprising/entries.js';
import {WAR_SCALE} from '../../../domain/uprising/numbers.js';
import {appliesIn, scaleOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Rule} from '../../../domain/uprising/vocabulary.js';
import type {Card} from '../../../narration/uprising/card.js';
import {CALL_LIMITS, difficultyText, RALLY, relicCard} from '../../../narration/uprising/entry-text.js';
import {describeRules, isDue} from '../../../narration/uprising/rule-text.js';
import {tersestText} from '../../../narration/uprising/terse-text.js';
import {type Row, tint} from '../../text/row.js';
import {vital, type Wordings} from './block.js';
import {readable, RELIC_SHADE} from './parts.js';

const TURNS_OF_WARNING = 2;

type Named = {readonly name: string; readonly text: string};

/** The first line of each is the note of the act that it explains, so it fits the smallest screen. */
export const DUEL_CARD: Card = {
	title: 'A duel',
	lines: [
		'Both swings are rolled already. Yours lands first, unless you Guard',
		'Strength hits and harms, Dexterity dodges, Constitution softens a blow',
		'The prize shrinks with the health that you lose',
		'A potion does not use up the call, and counts for the swings that are rolled',
	],
};
export const WAR_CARD: Card = {
	title: 'A war',
	lines: [
		'A charge rolls about half your attack. Survivors gain attack each round',
		'A call hits the front fighter, and what is too much for that one is wasted',
		'A charge is spread over all who stand, and neither it nor burn is wasted',
		'The fighter you called last is your leader, whom the rival singles out. Some blows pierce shields',
		'The blows for your leader are not attacks, so chill and daze do not weaken them',
		'Whoever falls while leading is lost for good. A win promotes all who led and live',
		`The numbers of calls, relics and statuses count ${WAR_SCALE} times over`,
		'Others who fall are only down for this war, and get up afterwards',
	],
};

export function knightRule({content, run, fight}: UprisingView): Named {
	const {name, rules} = entryOf(content.knights, run.knight);
	return {name, text: describeRules(rules, {content, bearer: 'you', scale: scaleOf(fight)}).join('. ')};
}

/** The relics that act only in some turns, and will in this one. */
export function relicsDue({content, run}: UprisingView, fight: Fight): Wordings[] {
	const [scale, {turn}] = [scaleOf(fight), fight];
	return (fight.outcome ? [] : run.relics).flatMap(({id, growth}) => {
		const {name, rules = []} = entryOf(content.relics, id);
		const due = rules.filter(
			rule => rule.on !== 'turnStart' && isDue(rule.if ?? {}, turn) && appliesIn(rule, fight.kind),
		);
		if (due.length === 0) return [];
		const text = describeRules(due, {content, bearer: 'you', scale, turn, known: {growth}}).join('. ');
		const told = (wording: string): Row =>
			readable(tint(RELIC_SHADE, wording), () => relicCard(content, id, growth, scale));
		const wordings = [`${text} (${name})`, text, tersestText(text)].map(told);
		// In a war's crowd, the leader and the rival's rule come first.
		return {...vital(...wordings), firm: fight.kind !== 'war'};
	});
}

export function rulesCard(view: UprisingView): Card {
	const rules = [knightRule(view), ...difficultyRules(view)].filter(({text}) => text !== '');
	return {
		title: 'Rules in force',
		lines: [...rules.map(({name, text}) => `${name}: ${text}`), `Calls: ${CALL_LIMITS}`, RALLY],
	};
}

/** Whether a rule can act in this fight, by this turn or soon after it. */
export function actsIn(rule: Rule, {kind}: Fight, turn = Infinity): boolean {
	const {if: condition} = rule;
	const isNear = condition?.count !== 'turn' || (condition.atLeast ?? 0) <= turn + TURNS_OF_WARNING;
	return isNear && appliesIn(rule, kind);
}

/** In a fight, only those that can act in it. */
function difficultyRules({content, run, fight}: UprisingView): Named[] {
	return content.difficulties.slice(0, run.difficulty).flatMap(({name, you = [], foes = []}, place) => {
		const applies = !fight || [...you, ...foes].some(rule => actsIn(rule, fight));
		return applies ? {name, text: difficultyText(content, place + 1, run.act, scaleOf(fight))} : [];
	});
}
