// The rules that are on nobody's card in a fight: the knight's, the difficulty's, and those of duels and wars.

import {entryOf} from '../../../domain/uprising/entries.js';
import {WAR_SCALE} from '../../../domain/uprising/numbers.js';
import {scaleOf} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import type {Rule} from '../../../domain/uprising/vocabulary.js';
import {type Card, difficultyText} from '../../../narration/uprising/entry-text.js';
import {describeRules} from '../../../narration/uprising/rule-text.js';
import {quiet, type Row} from '../../text/row.js';
import {readable} from './parts.js';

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
		'A call hits one fighter, and what is too much for that one is wasted',
		'A charge is spread over all who stand. A call hits the front fighter',
		'The fighter you called last is your leader, whom the rival singles out',
		`The numbers of calls, relics and statuses count ${WAR_SCALE} times over`,
		'† counts who would fall. They get up afterwards. A win promotes those who led and survive',
	],
};

export function knightRule({content, run, fight}: UprisingView): Named {
	const {name, rules} = entryOf(content.knights, run.knight);
	return {name, text: describeRules(rules, {content, bearer: 'you', scale: fight ? scaleOf(fight) : 1}).join('. ')};
}

export function rulesCard(view: UprisingView): Card {
	const rules = [knightRule(view), ...difficultyRules(view)].filter(({text}) => text !== '');
	return {title: 'Rules in force', lines: rules.map(({name, text}) => `${name}: ${text}`)};
}

/** All their names, and then each in full, for as far as there is room. */
export function difficultyLines(view: UprisingView): Row[] {
	const rules = difficultyRules(view, view.fight?.turn);
	const names =
		rules.length > 1 ? [`Difficulty ${view.run.difficulty}: ${rules.map(({name}) => name).join(', ')}`] : [];
	const lines = [...names, ...rules.map(({name, text}) => `${name}: ${text}`)];
	return lines.map(line => readable(quiet(line), () => rulesCard(view)));
}

/** In a fight, only those that can act in it, and that are about to if a `turn` is given. */
function difficultyRules({content, run, fight}: UprisingView, turn = Infinity): Named[] {
	const isNear = ({if: condition}: Rule): boolean =>
		condition?.count !== 'turn' || (condition.atLeast ?? 0) <= turn + TURNS_OF_WARNING;
	return content.difficulties.slice(0, run.difficulty).flatMap(({name, you = [], foes = []}, place) => {
		const applies =
			!fight || [...you, ...foes].some(rule => isNear(rule) && (rule.if?.fight?.includes(fight.kind) ?? true));
		return applies ? {name, text: difficultyText(content, place + 1, run.act, fight ? scaleOf(fight) : 1)} : [];
	});
}
