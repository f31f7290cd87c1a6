// What saves and replays share: a recording, with the facts that sum it up.

import * as z from 'zod';
import {type GameName, type ResultOf, RULES} from '../domain/catalogue.js';
import type {Recording} from '../domain/recording.js';
import {checked, type Fields} from './format.js';
import {gameShape, perGame, recordingShape, setupShape, type Summary, ticketShape, timeShape} from './shapes.js';

export type Recorded = {readonly recording: Recording; readonly result: ResultOf<GameName>};

const namesItsGame = z.object({recording: z.object({game: gameShape})});

const summed = perGame(game =>
	z.object({ticket: ticketShape, time: timeShape, result: RULES[game].shapes.result, recording: setupShape(game)}),
);

const recorded = perGame(game => z.object({recording: recordingShape(game), result: RULES[game].shapes.result}));

function gameOf(file: Fields): GameName {
	return checked(namesItsGame, file).recording.game;
}

/** Looks at no event, so it costs little however long the game was. */
export function summaryIn(file: Fields): Summary {
	const {ticket, time, result, recording} = checked(summed(gameOf(file)), file);
	return {...ticket, ...recording, time, result};
}

export function recordedIn(file: Fields): Recorded {
	return checked(recorded(gameOf(file)), file);
}
