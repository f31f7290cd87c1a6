// The rules that are on nobody's card in a fight: the knight's, the difficulty's, and those of duels and wars.

import {entryOf} from '../../../domain/uprising/entries.js';
import {WAR_SCALE} from '../../../domain/uprising/numbers.js';
import {appliesIn, scaleOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Rule} from '../../../domain/uprising/vocabulary.js';
import type {Card} from '../../../narration/uprising/card.js';
import {CALL_LIMITS, difficultyText, RALLY, relicCard} from '../../../narration/uprising/entry-text.js';
import {describeRules, isDue} from '../../../narration/uprising/rule-text.js';
import {tersestText} from '../../../narration/uprising/terse-text.js';
import {type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {type Block, shortening, vital, withLine, type Wordings} from './block.js';
import {readable, RELIC_SHADE} from './parts.js';

const TURNS_OF_WARNING = 2;

type Acting = {readonly name: string; readonly you: readonly string[]; readonly foes: readonly string[]};
type Named = {readonly name: string; readonly text: string};

/** The difficulties' rules, the fullest wording first: all of them, and then ever fewer. With no row of their own they go `inStrip`, or get only a `mention`. */
export type Band = {
	readonly whole: readonly Row[];
	readonly cut: readonly Row[];
	readonly inStrip: readonly Row[];
	readonly mention: readonly Row[];
};

export const NO_BAND: Band = {whole: [], cut: [], inStrip: [], mention: []};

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
		const text = describeRules(due, {content, bearer: 'you', scale, turn, known: {growth}}).join('. ');
		const told = (wording: string): Row =>
			readable(tint(RELIC_SHADE, wording), () => relicCard(content, id, growth, scale));
		const wordings = [`${text} (${name})`, text, tersestText(text)].map(told);
		// In a war's crowd, the leader and the rival's rule come first.
		return due.length > 0 ? {...vital(...wordings), firm: fight.kind !== 'war'} : [];
	});
}

export function rulesCard(view: UprisingView): Card {
	const rules = [knightRule(view), ...difficultyRules(view)].filter(({text}) => text !== '');
	return {
		title: 'Rules in force',
		lines: [...rules.map(({name, text}) => `${name}: ${text}`), `Calls: ${CALL_LIMITS}`, RALLY],
	};
}

/** What each difficulty does in this fight, now or soon, without the words that say in which fights it does so. */
function difficultiesIn(view: UprisingView, fight: Fight): Acting[] {
	const {content, run} = view;
	const isAhead = view.fight === null;
	const act = fight.kind === 'boss' ? content.acts.length : run.act;
	const told = (rules: readonly Rule[], bearer: 'you' | 'it'): string[] =>
		describeRules(
			rules
				.filter(rule => actsIn(rule, fight, fight.turn) && (rule.on !== 'fightStart' || isAhead))
				.map(rule => ({...rule, if: {...rule.if, fight: undefined}})),
			{content, bearer, known: {act}, scale: scaleOf(fight)},
		);
	return content.difficulties
		.slice(0, run.difficulty)
		.map(({name, you = [], foes = []}) => ({name, you: told(you, 'you'), foes: told(foes, 'it')}))
		.filter(({you, foes}) => you.length + foes.length > 0);
}

/** For the foe's own panel, while only one difficulty acts. It is dim, as it is the same turn after turn. */
export function difficultyLine(view: UprisingView, fight: Fight): Wordings {
	const [only, another] = difficultiesIn(view, fight);
	if (!only || another) return vital();
	const text = [...only.you, ...only.foes].join('. ');
	return vital(
		...[`${text} (${only.name})`, text, tersestText(text)].map(wording =>
			readable(quiet(wording), () => rulesCard(view)),
		),
	);
}

/** What the difficulty adds to a rival's own rule. */
export function addedByDifficulty(view: UprisingView, fight: Fight, worded: (text: string) => string = String): Row {
	const texts = runTogether(difficultiesIn(view, fight).flatMap(({foes}) => foes));
	return texts.length > 0 ? readable(quiet(worded(texts.join('. '))), () => rulesCard(view)) : [];
}

/** Rules that act at the same moment name it once: `After each turn: fury 2, shield 7`. */
function runTogether(texts: readonly string[]): string[] {
	const byMoment = new Map<string, string>();
	for (const text of texts) {
		const [moment = text, deed] = text.split(/: (.*)/);
		const earlier = byMoment.get(moment);
		byMoment.set(moment, earlier === undefined ? text : `${earlier}, ${deed ?? text}`);
	}
	return [...byMoment.values()];
}

/** Several would crowd that panel, so they run under all the panels. The hardest difficulty's come first. */
export function difficultyBand(view: UprisingView, fight: Fight): Band {
	const acting = difficultiesIn(view, fight).reverse();
	if (acting.length < 2) return NO_BAND;
	const name = `Difficulty ${view.run.difficulty}`;
	const [foes, you] = [runTogether(acting.flatMap(({foes}) => foes)), acting.flatMap(({you}) => you)];
	const rulesOf = (texts: readonly string[], worded: (text: string) => string, bearer?: string): Row[] =>
		texts.map((text, place) => row(place === 0 && bearer, quiet(worded(text))));
	const told = (rules: readonly Row[], lead?: Part): Row[] =>
		shortening(rules, lead, quiet('. ')).map(wording => readable(wording, () => rulesCard(view)));
	const inBand = (worded: (text: string) => string): Row[] =>
		told([...rulesOf(foes, worded, 'Foe: '), ...rulesOf(you, worded, 'You: ')], quiet(`${name} `));
	const [[full = []], [terse = [], ...cut]] = [inBand(String), inBand(tersestText)];
	const unnamed = told([...rulesOf(foes, tersestText), ...rulesOf(you, tersestText, 'You: ')]);
	return {whole: [full, terse], cut, inStrip: unnamed, mention: told([row(quiet(`${name} adds rules`))])};
}

/** Your strip mentions the rules, and the last foe's tells as many as it has room for. */
export function withBandIn(blocks: readonly Block[], {inStrip, mention}: Band): Block[] {
	return blocks.map((block, place) =>
		withLine(block, {wordings: place === 0 ? mention : place === blocks.length - 1 ? inStrip : []}),
	);
}

/** Whether a rule can act in this fight, by this turn or soon after it. */
function actsIn(rule: Rule, {kind}: Fight, turn = Infinity): boolean {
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
