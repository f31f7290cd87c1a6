// What the panels tell of the difficulties that act in a fight.

import {scaleOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Rule} from '../../../domain/uprising/vocabulary.js';
import {describeRules} from '../../../narration/uprising/rule-text.js';
import {tersestText} from '../../../narration/uprising/terse-text.js';
import {type Part, quiet, type Row, row} from '../../text/row.js';
import {type Block, shortening, vital, withLine, type Wordings} from './block.js';
import {actsIn, rulesCard} from './in-force.js';
import {readable} from './parts.js';

type Acting = {readonly name: string; readonly you: readonly string[]; readonly foes: readonly string[]};

/** The difficulties' rules, the fullest wording first: all of them, and then ever fewer. With no row of their own they go `inStrip`, or get only a `mention`. */
export type Band = {
	readonly whole: readonly Row[];
	readonly cut: readonly Row[];
	readonly inStrip: readonly Row[];
	readonly mention: readonly Row[];
};

export const NO_BAND: Band = {whole: [], cut: [], inStrip: [], mention: []};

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
