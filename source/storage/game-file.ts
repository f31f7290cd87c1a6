// What saves and replays share: a recording, with the facts that sum it up.

import * as z from 'zod';
import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import {sumOf} from '../domain/lists.js';
import type {Recording, Setup} from '../domain/recording.js';
import {count, seedShape, textShape} from '../domain/shapes.js';
import {checked, listAt} from './format.js';
import {type Fields, firstDifference, isObject} from './json.js';
import {causeOf, NotUnderstood} from './problems.js';
import {gameRecordShape, gameShape, type Summary, summaryOptionsOf, timeShape} from './shapes.js';
import {assertSensible} from './validation.js';

export type Recorded = {readonly recording: Recording; readonly result: ResultOf<GameName>};

const MOST_CONTENT_VALUES = 1_000_000;

/** A game whose options are too large for a summary carries its content in them, and may in its view and state. */
export function contentLimitOf(game: GameName): number | undefined {
	return RULES[game].summaryOptions && MOST_CONTENT_VALUES;
}

function recordingIn(file: Fields): Fields {
	return isObject(file['recording']) ? file['recording'] : {};
}

function gameIn(file: Fields): GameName {
	return checked(gameShape, recordingIn(file)['game'], 'recording.game');
}

export function rulesVersionIn(file: Fields): number {
	return checked(count, recordingIn(file)['rulesVersion'], 'recording.rulesVersion');
}

/** Throws if the game was played under rules that are later than this version's. */
export function assertRulesKnown(file: Fields): void {
	const [played, {title, version}] = [rulesVersionIn(file), RULES[gameIn(file)]];
	if (played <= version) return;
	throw new NotUnderstood(`it is from a newer Crumbfall (version ${played} of ${title}; this one has ${version})`);
}

export function setupIn(file: Fields): Setup {
	const game = gameIn(file);
	const {seed, options} = recordingIn(file);
	return {game, seed: checked(seedShape, seed, 'recording.seed'), options: optionsOf(game, options)};
}

/** Another version may have more options, or allow more in one. Without them it would be another game. */
function optionsOf(game: GameName, stored: unknown): Setup['options'] {
	const shape: z.ZodType<Setup['options']> = RULES[game].shapes.options;
	try {
		const options = checked(shape, stored, 'recording.options', contentLimitOf(game));
		const dropped = firstDifference(stored, options, 'recording.options');
		if (dropped !== undefined) throw new NotUnderstood(`this version does not know ${dropped}`);
		return options;
	} catch (error) {
		throw new NotUnderstood(causeOf(error));
	}
}

const choiceIds = z.array(textShape);

export function choicesIn(file: Fields): string[] {
	return checked(choiceIds, recordingIn(file)['choices'], 'recording.choices');
}

function resultIn(file: Fields): ResultOf<GameName> {
	const shape: z.ZodType<ResultOf<GameName>> = RULES[gameIn(file)].shapes.result;
	return checked(shape, file['result'], 'result');
}

/** Looks at no event, so it costs little however long the game was. */
export function summaryIn(file: Fields, {game, seed, options} = setupIn(file)): Summary {
	return {
		...checked(gameRecordShape, file['record'], 'record'),
		game,
		seed,
		options: summaryOptionsOf(game, options),
		time: checked(timeShape, file['time'], 'time'),
		result: resultIn(file),
	};
}

/** The result is not yet held to the events. */
export function recordedIn(file: Fields, setup = setupIn(file)): Recorded & {readonly lastView: Recording['opening']} {
	const stored = recordingIn(file);
	const {view, event}: {view: z.ZodType<Recording['opening']>; event: z.ZodType<Recording['events'][number][number]>} =
		RULES[setup.game].shapes;
	const steps = stepsIn(stored['events'], setup.game);
	const recording = {
		...setup,
		rulesVersion: rulesVersionIn(file),
		opening: checked(view, stored['opening'], 'recording.opening', contentLimitOf(setup.game)),
		choices: choicesIn(file),
		events: steps.map((events, step) =>
			events.map((each, place) => checked(event, each, `recording.events.${step}.${place}`)),
		),
	};
	if (steps.length !== recording.choices.length + 1) {
		throw new Error('it needs one list of events for the opening and one for each choice');
	}
	return {recording, result: resultIn(file), lastView: assertSensible(recording)};
}

/** Counts the events before it looks at any. */
function stepsIn(events: unknown, game: GameName): (readonly unknown[])[] {
	const most = RULES[game].validation.mostEvents;
	const steps = listAt(events, 'recording.events')
		.slice(0, most + 1)
		.map((step, place) => listAt(step, `recording.events.${place}`));
	if (sumOf(steps, step => step.length || 1) <= most) return steps;
	throw new Error(`it has more than the ${most} events that a game of ${RULES[game].title} may have`);
}
