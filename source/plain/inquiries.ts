// What a player may answer instead of a choice, to learn what the panels of the full screen would show.

import {finish} from '../analysis/computation.js';
import {courseOf} from '../analysis/course.js';
import {oddsFor} from '../analysis/odds.js';
import type {GameName} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import type {Session} from '../domain/session.js';
import {folded} from '../domain/text.js';
import {NARRATORS} from '../narration/narrators.js';
import {seedLine} from '../narration/parting.js';
import {courseInWords, turningPointInWords} from '../narration/turning-point.js';
import {InputEnded} from './dialogue.js';

type Inquiry = {
	/** The help lists the first. */
	readonly words: readonly [string, ...string[]];
	readonly help: string;
	/** Changes nothing, and rolls none of the game's dice. */
	reply<Name extends GameName>(session: Session<Name>, prompt: Prompt): readonly string[];
};

export const HELP_HINT = 'Type ? for help.';

const INQUIRIES: readonly Inquiry[] = [
	{
		words: ['status'],
		help: 'how everyone stands',
		reply: session => NARRATORS[session.setup.game].status(session.view()),
	},
	{words: ['odds'], help: 'the chances from here', reply: oddsOf},
	{words: ['trend'], help: 'how the odds have moved, and where they turned', reply: trendOf},
	{words: ['rules'], help: 'how this game works', reply: session => NARRATORS[session.setup.game].rules},
	{words: ['seed'], help: 'the seed of this game', reply: session => [seedLine(session.setup)]},
	{
		words: ['quit', 'q', 'exit'],
		help: 'leave the game unfinished',
		reply() {
			throw new InputEnded();
		},
	},
	{words: ['?', 'help', 'h'], help: 'this list', reply: (_session, prompt) => helpFor(prompt)},
];

export function inquiryMeant(answer: string): Inquiry | undefined {
	return INQUIRIES.find(inquiry => inquiry.words.includes(folded(answer)));
}

function oddsOf<Name extends GameName>(session: Session<Name>): string[] {
	const {game} = session.setup;
	return NARRATORS[game].odds(finish(oddsFor(game, session.view())), session.view());
}

function trendOf<Name extends GameName>({setup: {game}, beats}: Session<Name>): string[] {
	return courseInWords(game, finish(courseOf(game, beats)), beats);
}

export function turningPointOf<Name extends GameName>({setup: {game}, beats}: Session<Name>): string | undefined {
	return turningPointInWords(game, finish(courseOf(game, beats)), beats);
}

export function choicesInWords({choices, default: usual}: Prompt): string[] {
	return choices.map(({id, label}) => `  ${id}: ${label}${id === usual ? ' (or just Enter)' : ''}`);
}

function helpFor(prompt: Prompt): string[] {
	const inquiries = INQUIRIES.map(({words, help}) => `  ${words[0]}: ${help}`);
	return ['Choices:', ...choicesInWords(prompt), 'At any question:', ...inquiries];
}
