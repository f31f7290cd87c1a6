import {sumOf} from '../lists.js';
import type {Tally} from './shapes.js';

export function withPlayer(tally: Tally, name: string): Tally {
	return {...tally, players: [...tally.players, {name, wins: 0}]};
}

/** Counts a win for that name, or a draw for none. */
export function withOutcome({players, draws}: Tally, winner: string | undefined): Tally {
	return {
		players: players.map(({name, wins}) => ({name, wins: name === winner ? wins + 1 : wins})),
		draws: winner === undefined ? draws + 1 : draws,
	};
}

export function battlesIn({players, draws}: Tally): number {
	return sumOf(players, player => player.wins) + draws;
}

export function winsOf({players}: Tally, name: string): number {
	return players.find(player => player.name === name)?.wins ?? 0;
}
