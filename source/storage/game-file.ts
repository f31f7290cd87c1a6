// What saves and replays share: a recording, with the facts that sum it up.

import * as z from 'zod';
import {type GameName, RULES} from '../domain/catalogue.js';
import type {Recording} from '../domain/recording.js';
import {checked, type Fields} from './format.js';
import {gameShape, perGame, recordingShape, setupShape, type Summary, ticketShape, timeShape} from './shapes.js';

const namesItsGame = z.object({recording: z.object({game: gameShape})});

const summed = perGame(game =>
	z.object({ticket: ticketShape, time: timeShape, result: RULES[game].shapes.result, recording: setupShape(game)}),
);

const recorded = perGame(game => z.object({recording: recordingShape(game)}));

function gameOf(file: Fields): GameName {
	return checked(namesItsGame, file).recording.game;
}

/** Looks at no event, so it costs little however long the game was. */
export function summaryIn(file: Fields): Summary {
	const {ticket, time, result, recording} = checked(summed(gameOf(file)), file);
	return {...ticket, ...recording, time, result};
}

export function recordingIn(file: Fields): Recording {
	return checked(recorded(gameOf(file)), file).recording;
}
