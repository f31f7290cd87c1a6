// What a player may answer instead of a choice, to learn what the panels of the full screen would show.

import {finish} from '../analysis/computation.js';
import {courseOf} from '../analysis/course.js';
import {hasOdds, oddsFor, type OddsOf} from '../analysis/odds.js';
import type {GameName, ViewOf} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import type {Session} from '../domain/session.js';
import {folded} from '../domain/text.js';
import {NARRATORS} from '../narration/narrators.js';
import {seedLine} from '../narration/parting.js';
import {spelledOut} from '../narration/spelled-out.js';
import {courseInWords, turningPointInWords} from '../narration/turning-point.js';
import {InputEnded} from './dialogue.js';

type Question<Name extends GameName> = {
	readonly session: Session<Name>;
	readonly prompt: Prompt;
	readonly showsOdds: boolean;
};

type Inquiry = {
	/** The help lists the first. */
	readonly words: readonly [string, ...string[]];
	readonly help: string;
	readonly needsOdds?: true;
	/** Changes nothing, and rolls none of the game's dice. */
	reply<Name extends GameName>(question: Question<Name>): readonly string[];
};

/** Speech skips a lone question mark, so this names the word. */
export const HELP_HINT = 'Type help for more.';

const NO_ODDS = 'This game tells no odds. Type status for the facts.';

export const HELP_WORDS: Inquiry['words'] = ['help', '?'];
export const QUIT_WORDS: Inquiry['words'] = ['quit', 'q', 'exit'];

const INQUIRIES: readonly Inquiry[] = [
	{
		words: ['status'],
		help: 'how everyone stands',
		reply: ({session}) => NARRATORS[session.setup.game].status(session.view()),
	},
	{words: ['odds'], help: 'the chances from here', needsOdds: true, reply: oddsOf},
	{words: ['trend'], help: 'how the odds have moved, and where they turned', needsOdds: true, reply: trendOf},
	{
		words: ['rules'],
		help: 'how this game works',
		reply: ({session}) => NARRATORS[session.setup.game].rules.map(spelledOut),
	},
	{words: ['seed'], help: 'the seed of this game', reply: ({session}) => [seedLine(session.setup)]},
	{
		words: QUIT_WORDS,
		help: 'leave the game unfinished',
		reply() {
			throw new InputEnded();
		},
	},
	{words: HELP_WORDS, help: 'this list', reply: helpFor},
];

export function inquiryMeant(answer: string): Inquiry | undefined {
	return INQUIRIES.find(inquiry => inquiry.words.includes(folded(answer)));
}

function oddsOf<Name extends GameName>({session}: Question<Name>): string[] {
	const {game} = session.setup;
	const view = session.view();
	return NARRATORS[game].odds?.(finish(oddsFor(game, view)), view) ?? [NO_ODDS];
}

function trendOf<Name extends GameName>({session}: Question<Name>): string[] {
	const {
		setup: {game},
		beats,
	} = session;
	return hasOdds(game) ? courseInWords(game, finish(courseOf(game, beats)), beats) : [NO_ODDS];
}

export function turningPointOf<Name extends GameName>({setup: {game}, beats}: Session<Name>): string | undefined {
	return turningPointInWords(game, finish(courseOf(game, beats)), beats);
}

/** `again` is whether the last question was of the same kind. */
export function choicesInWords<Name extends GameName>(question: Question<Name>, again = false): string[] {
	const {choices, default: usual} = question.prompt;
	return (
		briefingOn(question, again) ??
		choices.map(({id, label}) => `  ${id}: ${label}${id === usual ? ', or just Enter' : ''}.`)
	);
}

function briefingOn<Name extends GameName>(
	{session, prompt, showsOdds}: Question<Name>,
	again: boolean,
): string[] | undefined {
	if (prompt.default !== undefined) return undefined;
	const {game} = session.setup;
	const forecast = (view: ViewOf<Name>): OddsOf<Name> => finish(oddsFor(game, view));
	return NARRATORS[game].briefing?.({view: session.view(), forecast: showsOdds ? forecast : undefined, again});
}

function helpFor<Name extends GameName>(question: Question<Name>): string[] {
	const {game} = question.session.setup;
	const useful = INQUIRIES.filter(({needsOdds}) => hasOdds(game) || !needsOdds);
	const inquiries = useful.map(({words, help}) => `  ${words[0]}: ${help}.`);
	return ['At any question:', ...inquiries, 'At this one:', ...choicesInWords(question)];
}
