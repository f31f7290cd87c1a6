// What saves and replays share: a recording, with the facts that sum it up.

import * as z from 'zod';
import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import {sumOf} from '../domain/lists.js';
import type {Recording} from '../domain/recording.js';
import {count, textShape} from '../domain/shapes.js';
import {checked, type Fields, listAt} from './format.js';
import {isObject} from './json.js';
import {gameRecordShape, gameShape, perGame, setupShape, type Summary, summaryOptionsOf, timeShape} from './shapes.js';
import {assertSensible} from './validation.js';

export type Recorded = {readonly recording: Recording; readonly result: ResultOf<GameName>};

const summed = perGame(game =>
	z.object({ticket: gameRecordShape, time: timeShape, result: RULES[game].shapes.result, recording: setupShape(game)}),
);

const headed = perGame(game => {
	const {view, result} = RULES[game].shapes;
	return z.object({recording: setupShape(game).extend({rulesVersion: count, opening: view}), result});
});

/** The two lists that grow with a game are checked apart from the rest, an item at a time. */
function partsOf(file: Fields): {game: GameName; rest: Fields; choices: unknown; events: unknown} {
	const {choices, events, ...recording} = isObject(file['recording']) ? file['recording'] : {};
	return {game: checked(gameShape, recording['game'], 'recording.game'), rest: {...file, recording}, choices, events};
}

/** Looks at no event, so it costs little however long the game was. */
export function summaryIn(file: Fields): Summary {
	const {game, rest} = partsOf(file);
	const {ticket, time, result, recording} = checked(summed(game), rest);
	return {...ticket, ...recording, options: summaryOptionsOf(game, recording.options), time, result};
}

export function recordedIn(file: Fields): Recorded {
	const {game, rest, ...course} = partsOf(file);
	const {recording: head, result} = checked(headed(game), rest);
	const steps = stepsIn(course.events, game);
	const ids = listAt(course.choices, 'recording.choices');
	if (steps.length !== ids.length + 1) {
		throw new Error('it needs one list of events for the opening and one for each choice');
	}
	const shape: z.ZodType<Recording['events'][number][number]> = RULES[game].shapes.event;
	const recording = {
		...head,
		choices: ids.map((id, step) => checked(textShape, id, `recording.choices.${step}`)),
		events: steps.map((events, step) =>
			events.map((event, place) => checked(shape, event, `recording.events.${step}.${place}`)),
		),
	};
	assertSensible(recording, result);
	return {recording, result};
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
