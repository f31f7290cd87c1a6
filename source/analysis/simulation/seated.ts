import type {Dice} from '../../domain/dice.js';
import {Play} from '../../domain/open-game.js';
import type {Seat} from '../../domain/seats.js';
import {finish} from '../computation.js';
import {playOn, type SeatedTypes, type Trials} from '../trials.js';
import {type Estimate, shareOf} from './statistics.js';
import {type RunCounts, runsIn} from './tally.js';

/** Every other ending is the winner's seat. */
export const NO_WINNER = -1;

/** One battle or war from its first choice, and the view that it ends on. */
export function playSeated<Types extends SeatedTypes>(
	trials: Trials<Types>,
	options: Types['options'],
	dice: Dice,
	botDice: Dice,
): {readonly ending: number; readonly view: Types['view']} {
	const play = new Play(trials.rules, trials.rules.opening(options), dice);
	trials.rules.start(play);
	const ending = finish(playOn(trials, play, botDice)) ?? NO_WINNER;
	return {ending, view: play.view};
}

/** Each is a share of all runs, decided or not. */
export function winsOfSeats(tally: RunCounts, names: readonly string[], seats: readonly Seat[]): Estimate[] {
	return seats.map((seat, place) =>
		shareOf(`Wins of ${names[place] ?? ''} (${seat})`, runsIn(tally, [place]), runsIn(tally)),
	);
}
